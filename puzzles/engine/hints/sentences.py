"""A step as a player sees it: a title, plain words, and what to draw on the board."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from puzzles.engine.board import Clue, Patch
from puzzles.engine.budget import Budget
from puzzles.engine.candidates import obstacles
from puzzles.engine.check import Mark
from puzzles.engine.grid import Mask, union
from puzzles.engine.messages import Message
from puzzles.engine.position import Position
from puzzles.engine.steps import Step, Technique

from .following import Followed, follow
from .joining import Group, fills_its_space
from .wording import word_goal, word_guess, word_hemmed_in, word_step, word_with_goal

TITLES = {
    Technique.ONLY_FIT: Message("title.only_fit", "Only one fit"),
    Technique.ONLY_REACH: Message("title.only_reach", "Only one clue reaches"),
    Technique.SHARED_CELLS: Message("title.shared_cells", "Shared cells"),
    Technique.AREA_COUNT: Message("title.area_count", "Count the area"),
    Technique.LOOK_AHEAD: Message("title.look_ahead", "Look ahead"),
    Technique.CHAIN: Message("title.chain", "Follow it through"),
}


class CluePatch(NamedTuple):
    """A rectangle around a clue."""

    clue: Clue
    patch: Patch

    def as_json(self) -> dict[str, Any]:
        return {"clue": _place(self.clue), "patch": self.patch}


@dataclass(frozen=True, slots=True)
class Explanation:
    technique: Technique | None
    """None for a guess."""
    text: Message
    clue: Clue
    cells: list[tuple[int, int]]
    """What the reason is about. A step that places a patch puts its clue's cell first."""
    rejected: Patch | None = None
    """The first of `dashed`."""
    area: int | None = None
    placed: Patch | None = None
    dashed: list[CluePatch] = field(default_factory=list)
    """The patches that the step rules out."""
    boxes: list[CluePatch] = field(default_factory=list)
    """The cells that the step proves a clue to cover."""
    rival: CluePatch | None = None
    """As close as any other clue gets to the cells."""
    leans_on: list[Mark] = field(default_factory=list)
    goal: Message | None = None
    """What the argument is for, on the first of several steps."""

    @property
    def title(self) -> Message:
        return TITLES[self.technique] if self.technique else Message("title.guess", "A guess")

    def as_json(self) -> dict[str, Any]:
        return {
            "technique": self.technique or "guess",
            "title": self.title,
            "text": self.text,
            "clue": _place(self.clue),
            "cells": self.cells,
            "rejected": self.rejected,
            "area": self.area,
            "placed": self.placed,
            "dashed": [patch.as_json() for patch in self.dashed],
            "boxes": [box.as_json() for box in self.boxes],
            "rival": self.rival.as_json() if self.rival else None,
            "leans_on": self.leans_on,
            "goal": self.goal,
        }


def explain_argument(
    argument: Sequence[Group],
    position: Position,
    budget: Budget,
    marks: Sequence[Mark] = (),
    *,
    by_position: bool = False,
) -> list[Explanation]:
    """Word an argument. `by_position` names rows and columns, for a reader who sees nothing drawn.

    If the argument was found with marks honoured, give those marks, and the position without them.
    """
    if not argument:
        return []
    first, *rest = (
        _explain_step(followed, position, by_position=by_position, follows=index > 0)
        for index, followed in enumerate(follow(argument, position, marks, budget))
    )
    if rest:
        goal = word_goal(rest[-1].clue, by_position=by_position)
        first = replace(first, goal=goal, text=word_with_goal(goal, first.text) if by_position else first.text)
    return [first, *rest]


def explain_guess(clue: Clue, patch: Patch, *, by_position: bool) -> Explanation:
    return Explanation(None, word_guess(clue, by_position=by_position), clue, [clue[:2]], placed=patch)


def _explain_step(followed: Followed, position: Position, *, by_position: bool, follows: bool) -> Explanation:
    group, boxes, rival, leans_on, _ = followed
    grid, clues = position.grid, position.board.clues
    first, last = group[0], group[-1]
    clue, placing = clues[first.clue], last.technique is Technique.ONLY_FIT
    text = word_step(followed, position, by_position=by_position, follows=follows)
    if first.technique is Technique.ONLY_FIT or fills_its_space(group):
        # Its own cells are the answer, so it shows its clue and what hems that in.
        in_the_way = 0 if follows or by_position or leans_on or len(group) > 1 else _in_the_way(last, position)
        cells = [clue[:2], *grid.cells(in_the_way)]
        if in_the_way:
            text = word_hemmed_in(clue)
    elif first.technique is Technique.SHARED_CELLS:
        cells = grid.cells(union(box ^ position.clue_cell(owner) for owner, box in boxes.items()) or first.cells)
    elif first.technique is Technique.CHAIN:
        cells = []
    else:
        cells = grid.cells(union(step.cells for step in group if step.technique is first.technique))
        cells = [clue[:2], *cells] if placing else cells
    dashed = [CluePatch(clues[step.clue], grid.patch(step.candidate)) for step in group if step.candidate]
    return Explanation(
        first.technique,
        text,
        clue,
        cells,
        rejected=dashed[0].patch if dashed else None,
        area=first.area or None,
        placed=grid.patch(last.cells) if placing else None,
        dashed=dashed,
        boxes=[CluePatch(clues[owner], grid.patch(box)) for owner, box in boxes.items()],
        rival=CluePatch(clues[rival[0]], grid.patch(rival[1])) if rival else None,
        leans_on=[Mark(*cell, owner) for owner, marked in leans_on.items() for cell in grid.cells(marked)],
    )


def _in_the_way(step: Step, position: Position) -> Mask:
    """Return the other clues that leave the clue one patch, or none if marks play a part too."""
    grid, clue = position.grid, position.board.clues[step.clue]
    others = union(position.clue_cell(other) for other in position.open if other != step.clue)
    return obstacles(grid, clue, others, grid.all ^ position.free)


def _place(clue: Clue) -> dict[str, int]:
    return {"row": clue.row, "col": clue.col}
