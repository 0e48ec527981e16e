"""How far each pupil is with each board, from their saves. A grid of any size takes the same four queries."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, QuerySet

from play.groups.models import Member
from play.saves.merging import Log, SaveData
from play.saves.models import Save, Solve
from play.saves.moves import replay
from puzzles.engine.board import Board, Patch
from puzzles.engine.code import decode
from puzzles.engine.rules import clues_in

from . import pupils
from .models import AssignedBoard, Assignment

LONG_MS = 5 * 60_000
LONG_MS_FOR_A_PATCH = 20_000
REPEATS = 2
"""Of one wrong patch, while its clue is still not right."""


@dataclass(slots=True)
class Cell:
    patches: int
    status: str = "unopened"
    right: int = 0
    hints: int = 0
    seconds: int = 0
    late: bool = False
    revealed: bool = False
    repeats: int = 0
    stuck: str | None = None


class Row(NamedTuple):
    pupil: Member
    cells: list[Cell]

    @property
    def is_stuck(self) -> bool:
        return any(cell.stuck for cell in self.cells)


def grid(assignment: Assignment, now: datetime) -> tuple[list[AssignedBoard], list[Row]]:
    """Return the class's boards, and a row for each pupil. Those who are stuck come first."""
    sets: dict[Any, list[AssignedBoard]] = defaultdict(list)
    for board in assignment.boards.all():
        sets[board.member_id].append(board)
    solves = {(solve.player_id, solve.digest): solve for solve in _of(Solve, assignment).defer("code")}
    is_solved = Exists(Solve.objects.filter(player=OuterRef("player"), digest=OuterRef("digest")))
    unsolved = _of(Save, assignment).exclude(is_solved).order_by("round").values_list("player", "digest", "data")
    rounds: dict[tuple[int, str], list[SaveData]] = defaultdict(list)
    for player, digest, save in unsolved:
        rounds[player, digest].append(save)

    def cell_of(pupil: Member, board: AssignedBoard) -> Cell:
        key = pupil.player_id or 0, board.digest
        cell = _solved(board, solves[key]) if key in solves else _unsolved(board, rounds[key])
        cell.late = (solves[key].finished if key in solves else now) >= assignment.ends
        return cell

    rows = []
    for pupil in filter(assignment.is_for, pupils.of_class(assignment.group_id)):
        if own := sets[pupil.pk if assignment.recipe else None]:
            rows.append(Row(pupil, [cell_of(pupil, board) for board in own]))
        else:
            rows.append(Row(pupil, [Cell(0, late=now >= assignment.ends) for _board in sets[None]]))
    return sets[None], sorted(rows, key=lambda row: not row.is_stuck)


def solved_counts(assignments: Sequence[Assignment]) -> dict[Any, Counter[Any]]:
    """For each assignment of one class, how many boards each member has solved."""
    counts: dict[Any, Counter[Any]] = defaultdict(Counter)
    if not assignments:
        return counts
    members = dict(pupils.of_class(assignments[0].group_id).values_list("player", "pk"))
    boards = AssignedBoard.objects.filter(assignment__in=assignments)
    solvers = defaultdict(set)
    for player, digest in Solve.objects.filter(player__in=members, digest__in=boards.values("digest")).values_list(
        "player", "digest"
    ):
        solvers[digest].add(members[player])
    differs = {assignment.pk for assignment in assignments if assignment.recipe}
    for assignment, member, digest in boards.values_list("assignment", "member", "digest"):
        counts[assignment].update(solvers[digest] & {member} if assignment in differs else solvers[digest])
    return counts


def shown_log(board: Board, rounds: Iterable[SaveData]) -> Log:
    """The first that solved it, and else the one that was played last."""
    logs = [(save["round"], log) for save in rounds for log in save["logs"]]
    solving = (log for _round, log in logs if replay(board, log["moves"]).solved)
    latest = max(logs, key=lambda one: (one[0], one[1]["moves"][-1]["at"] if one[1]["moves"] else 0), default=None)
    return next(solving, latest[1] if latest else {"moves": [], "elapsed": 0})


def saves_on(assignment: Assignment) -> QuerySet[Save]:
    return _of(Save, assignment)


def _of(table: Any, assignment: Assignment) -> QuerySet[Any]:
    players = pupils.of_class(assignment.group_id).order_by().values("player")
    found: QuerySet[Any] = table.objects.filter(player__in=players, digest__in=assignment.boards.values("digest"))
    return found


def _solved(board: AssignedBoard, solve: Solve) -> Cell:
    count = len(board.solution)
    return Cell(count, "solved", count, solve.hints, solve.elapsed_ms // 1000, revealed=solve.revealed)


def _unsolved(assigned: AssignedBoard, rounds: list[SaveData]) -> Cell:
    cell = Cell(len(assigned.solution))
    if not rounds:
        return cell
    board, solution = decode(assigned.code), {Patch(*patch) for patch in assigned.solution}
    log = shown_log(board, rounds)
    own = [move for move in log["moves"] if move["do"] != "reveal"]
    position = replay(board, own)
    right = solution.intersection(position.patches)
    settled = {clues_in(board, patch)[0] for patch in right}
    drawn = Counter(Patch(*patch) for move in own if move["do"] == "place" for patch in move.get("add", ()))
    tries = (n for patch, n in drawn.items() if patch not in solution and set(clues_in(board, patch)) - settled)
    cell.status, cell.right, cell.hints, cell.seconds = "started", len(right), position.hints, log["elapsed"] // 1000
    cell.revealed = any(move["do"] == "reveal" for save in rounds for one in save["logs"] for move in one["moves"])
    cell.repeats = max(tries, default=0)
    if cell.repeats >= REPEATS:
        cell.stuck = "repeats"
    elif log["elapsed"] >= max(LONG_MS, LONG_MS_FOR_A_PATCH * cell.patches):
        cell.stuck = "long"
    return cell
