"""A step as a player sees it: a title, one plain sentence, and the cells that show it."""

from dataclasses import dataclass
from typing import Any

from puzzles.engine.board import Clue, Patch
from puzzles.engine.candidates import obstacles
from puzzles.engine.grid import Mask, union
from puzzles.engine.messages import Message
from puzzles.engine.position import Position
from puzzles.engine.steps import Step, Technique

from .wording import word_guess, word_hemmed_in, word_step

TITLES = {
    Technique.ONLY_FIT: Message("title.only_fit", "Only one fit"),
    Technique.ONLY_REACH: Message("title.only_reach", "Only one clue reaches"),
    Technique.SHARED_CELLS: Message("title.shared_cells", "Shared cells"),
    Technique.AREA_COUNT: Message("title.area_count", "Count the area"),
    Technique.LOOK_AHEAD: Message("title.look_ahead", "Look ahead"),
    Technique.CHAIN: Message("title.chain", "Follow it through"),
}


@dataclass(frozen=True, slots=True)
class Explanation:
    technique: Technique | None
    """None for a guess."""
    text: Message
    clue: Clue
    cells: list[tuple[int, int]]
    rejected: Patch | None = None
    area: int | None = None
    placed: Patch | None = None

    @property
    def title(self) -> Message:
        return TITLES[self.technique] if self.technique else Message("title.guess", "A guess")

    def as_json(self) -> dict[str, Any]:
        return {
            "technique": self.technique or "guess",
            "title": self.title,
            "text": self.text,
            "clue": {"row": self.clue.row, "col": self.clue.col},
            "cells": self.cells,
            "rejected": self.rejected,
            "area": self.area,
            "placed": self.placed,
        }


def explain(steps: list[Step], position: Position, *, by_position: bool) -> list[Explanation]:
    """Word an argument. `by_position` names rows and columns, for a reader who sees nothing marked."""
    explained, grid = [], position.grid
    for index, step in enumerate(steps):
        clue, placing = position.board.clues[step.clue], step.technique is Technique.ONLY_FIT
        sentence = word_step(step, position, by_position=by_position, follows=index > 0)
        cells = [] if step.technique is Technique.CHAIN else grid.cells(step.cells)
        if placing:  # Its own cells are the answer, so it marks its clue and what hems that in.
            in_the_way = 0 if index or by_position else _in_the_way(step, position)
            cells = [clue[:2], *grid.cells(in_the_way)]
            if in_the_way:
                sentence = word_hemmed_in(clue)
        rejected = grid.patch(step.candidate) if step.candidate else None
        placed = grid.patch(step.cells) if placing else None
        explained.append(Explanation(step.technique, sentence, clue, cells, rejected, step.area or None, placed))
    return explained


def _in_the_way(step: Step, position: Position) -> Mask:
    """Return other clues and covered cells that leave the clue one patch, or none if marks play a part too."""
    grid, clue = position.grid, position.board.clues[step.clue]
    others = union(position.clue_cell(other) for other in position.open if other != step.clue)
    return obstacles(grid, clue, others | grid.all ^ position.free)


def explain_guess(clue: Clue, patch: Patch, *, by_position: bool) -> Explanation:
    return Explanation(None, word_guess(clue, by_position=by_position), clue, [clue[:2]], placed=patch)
