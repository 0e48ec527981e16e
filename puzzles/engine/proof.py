"""The gate that every board passes before it is generated, stored or published."""

from dataclasses import dataclass

from .board import Board, BoardError, Patch
from .budget import NO_TIME_LIMIT, Budget
from .check import NO_SOLUTION
from .code import decode
from .grading import Difficulty, grade
from .messages import Message
from .rules import is_solution
from .solver import Result, Status, solve, solve_in_full

_REASONS = {
    Status.NONE: NO_SOLUTION,
    Status.MULTIPLE: Message("proof.several", "The board has more than one solution."),
    Status.GAVE_UP: Message("proof.gave_up", "The board could not be proven within the limits of time and memory."),
    Status.UNIQUE: Message("proof.guessing", "The board has one solution, but finding it needs trial and error."),
}
_BUSY = Message("proof.busy", "The server is too busy to prove the board. Try again in a moment.")


class Unsound(BoardError):
    """The board is not proven unique and guess-free."""


@dataclass(frozen=True, slots=True)
class Proven:
    code: str
    difficulty: Difficulty
    result: Result

    @property
    def board(self) -> Board:
        return self.result.board

    @property
    def solution(self) -> list[Patch]:
        return self.result.solutions[0]


def prove(code: str, budget: Budget = NO_TIME_LIMIT) -> Proven:
    """Prove a board from its code alone, so that nothing its maker knew can help."""
    return _judge(code, solve(decode(code), budget))


def prove_in_full(code: str, budget: Budget) -> Proven:
    """Prove a board that is believed sound, so that a budget which runs out is no fault of the board's."""
    return _judge(code, solve_in_full(decode(code), budget))


def _judge(code: str, result: Result) -> Proven:
    difficulty = grade(result)
    if not (result.is_guess_free and difficulty and is_solution(result.board, result.solutions[0])):
        raise Unsound(_BUSY if result.overloaded else _REASONS[result.status])
    return Proven(code, difficulty, result)
