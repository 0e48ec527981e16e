"""A log of moves, and the position that it leads to. frontend/static/game/moves.js is its twin."""

from dataclasses import dataclass
from typing import NotRequired, TypedDict

from puzzles.engine.board import Board, Patch
from puzzles.engine.rules import is_solution

KINDS = frozenset({"place", "remove", "mark", "clear", "undo", "redo", "hint", "check", "reveal", "resume"})
EFFECTS = ("add", "remove", "mark", "unmark")


class Move(TypedDict):
    """A move records its effect, so replay needs no solver and no setting."""

    do: str
    at: int
    add: NotRequired[list[list[int]]]
    remove: NotRequired[list[list[int]]]
    mark: NotRequired[list[list[int]]]
    unmark: NotRequired[list[list[int]]]


@dataclass(frozen=True, slots=True)
class Position:
    patches: list[Patch]
    hints: int
    revealed_at: int | None
    solved: bool
    checks: int = 0


def replay(board: Board, moves: list[Move]) -> Position:
    done: list[Move] = []
    undone: list[Move] = []
    for move in moves:
        if move["do"] == "undo" and done:
            undone.append(done.pop())
        elif move["do"] == "redo" and undone:
            done.append(undone.pop())
        elif move["do"] not in ("undo", "redo") and any(move.get(effect) for effect in EFFECTS):
            done.append(move)
            undone.clear()
    placed: set[Patch] = set()
    for move in done:
        placed.difference_update(Patch(*patch) for patch in move.get("remove", ()))
        placed.update(Patch(*patch) for patch in move.get("add", ()))
    revealed_at = next((move["at"] for move in moves if move["do"] == "reveal"), None)
    solved = revealed_at is None and len(placed) == len(board.clues) and is_solution(board, placed)
    hints = sum(move["do"] == "hint" for move in moves)
    return Position(sorted(placed), hints, revealed_at, solved, _count_checks(moves))


def _count_checks(moves: list[Move]) -> int:
    """Taking away what a Check found is a move of the same kind, and no second Check."""
    asked = [not any(move.get(effect) for effect in EFFECTS) for move in moves if move["do"] == "check"]
    return sum(asked) or min(len(asked), 1)
