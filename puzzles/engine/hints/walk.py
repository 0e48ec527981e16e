"""A board's walk: each patch in turn with its reasons, for a device to keep and give out with no solver.

A player may be ahead of the walk, with later patches already drawn. Those take candidates away and add none, so each
step stays true, though it may have become moot: about a clue that is placed, or a dashed patch that no longer fits.
A moot step is left out. So that this can be done without new words, a step that joins several comes with its parts.
"""

from collections.abc import Iterator
from typing import NamedTuple

from puzzles.engine.board import Patch
from puzzles.engine.budget import Budget
from puzzles.engine.messages import Message
from puzzles.engine.position import Position
from puzzles.engine.solver import Result
from puzzles.engine.steps import Technique

from . import next_patch
from .argument import Argument, best_argument
from .following import follow
from .joining import Group
from .sentences import Explanation, explain_argument
from .wording import word_goal, word_step


class Walked(NamedTuple):
    step: Explanation
    opening: Message | None
    """Its text for when no step comes before it. None for the first."""
    parts: list["Walked"]
    """The same reasoning with one dashed patch to a step. Empty if it is so already."""


class Leg(NamedTuple):
    """The way to one patch, from the patches of all the legs before it."""

    patch: Patch
    goal: Message
    steps: list[Walked]


def walk(result: Result, budget: Budget) -> Iterator[Leg]:
    """The steps are those of `walkthrough`. The board must have a solution."""
    position, solution = Position(result.board, budget), result.covers[0]
    while position.open:
        if argument := best_argument(position, budget):
            clue, steps = argument[-1][-1].clue, _with_parts(argument, position, budget)
        else:
            clue, (guess,) = next_patch(position, solution, budget, by_position=False)
            steps = [Walked(guess, None, [])]
        yield Leg(position.grid.patch(solution[clue]), word_goal(result.board.clues[clue], by_position=False), steps)
        position.keep(clue, [solution[clue]])
        position.settle([clue])


def _with_parts(argument: Argument, position: Position, budget: Budget) -> list[Walked]:
    steps, split = _worded(argument, position, budget), [_parts_of(group) for group in argument]
    if all(len(groups) == 1 for groups in split):
        return steps
    parts = iter(_worded([group for groups in split for group in groups], position, budget))
    taken = [[next(parts) for _ in groups] for groups in split]
    return [step._replace(parts=own) if len(own) > 1 else step for step, own in zip(steps, taken, strict=True)]


def _parts_of(group: Group) -> list[Group]:
    dashed: list[Group] = [[step] for step in group if step.technique is Technique.LOOK_AHEAD]
    rest = [step for step in group if step.technique is not Technique.LOOK_AHEAD]
    return [*dashed, rest] if rest else dashed


def _worded(argument: Argument, position: Position, budget: Budget) -> list[Walked]:
    first, *rest = explain_argument(argument, position, budget)
    later = list(follow(argument, position, (), budget))[1:] if rest else []
    openings = (word_step(followed, position, by_position=False, follows=False) for followed in later)
    return [Walked(first, None, []), *(Walked(step, text, []) for step, text in zip(rest, openings, strict=True))]
