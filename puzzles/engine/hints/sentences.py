"""A step in words: one plain sentence, and the cells that show it."""

from dataclasses import dataclass
from typing import Any

from puzzles.engine.board import Clue, Patch, Shape, name_cell
from puzzles.engine.candidates import obstacles
from puzzles.engine.grid import Mask, union
from puzzles.engine.position import Position
from puzzles.engine.steps import Step, Technique

TITLES = {
    Technique.ONLY_FIT: "Only one fit",
    Technique.ONLY_REACH: "Only one clue reaches",
    Technique.SHARED_CELLS: "Shared cells",
    Technique.AREA_COUNT: "Count the area",
    Technique.LOOK_AHEAD: "Look ahead",
    Technique.CHAIN: "Follow it through",
}


@dataclass(frozen=True, slots=True)
class Explanation:
    technique: Technique | None
    """None for a guess."""
    text: str
    clue: Clue
    cells: list[tuple[int, int]]
    rejected: Patch | None = None
    area: int | None = None
    placed: Patch | None = None

    @property
    def title(self) -> str:
        return TITLES[self.technique] if self.technique else "A guess"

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


def name_clue(clue: Clue, *, by_position: bool) -> str:
    shape = "" if clue.shape is Shape.FREEFORM else clue.shape.title()
    name = f"{shape} {clue.area}".strip() if clue.area else f"{shape or 'blank'} clue"
    return f"the {name} at {name_cell(clue.row, clue.col)}" if by_position else f"this {name}"


def explain(steps: list[Step], position: Position, *, by_position: bool) -> list[Explanation]:
    """Word an argument. `by_position` names rows and columns, for a reader who sees nothing marked."""
    explained, grid = [], position.grid
    for index, step in enumerate(steps):
        clue, placing = position.board.clues[step.clue], step.technique is Technique.ONLY_FIT
        sentence = _sentence(step, position, by_position, follows=index > 0)
        cells = [] if step.technique is Technique.CHAIN else grid.cells(step.cells)
        if placing:  # Its own cells are the answer, so it marks its clue and what hems that in.
            in_the_way = 0 if index or by_position else _in_the_way(step, position)
            cells = [clue[:2], *grid.cells(in_the_way)]
            if in_the_way:
                name = name_clue(clue, by_position=False)
                sentence = f"just one patch for {name} stays on the board and clear of every cross."
        rejected = grid.patch(step.candidate) if step.candidate else None
        placed = grid.patch(step.cells) if placing else None
        text = sentence[0].upper() + sentence[1:]
        explained.append(Explanation(step.technique, text, clue, cells, rejected, step.area or None, placed))
    return explained


def _in_the_way(step: Step, position: Position) -> Mask:
    """Return other clues and covered cells that leave the clue one patch, or none if marks play a part too."""
    grid, clue = position.grid, position.board.clues[step.clue]
    others = union(position.clue_cell(other) for other in position.open if other != step.clue)
    return obstacles(grid, clue, others | grid.all ^ position.free)


def explain_guess(clue: Clue, patch: Patch, *, by_position: bool) -> Explanation:
    name = name_clue(clue, by_position=by_position)
    text = f"Reasoning settles nothing from here, so take a patch for {name} from a solution."
    return Explanation(None, text, clue, [clue[:2]], placed=patch)


def _sentence(step: Step, position: Position, by_position: bool, *, follows: bool) -> str:
    clues, technique = position.board.clues, step.technique
    clue = name_clue(clues[step.clue], by_position=by_position)
    now = "now " if follows else ""
    if technique is Technique.ONLY_FIT:
        answer = f": {_name_patch(position.grid.patch(step.cells))}" if by_position else ""
        if follows:
            return f"that leaves just one patch for {clue}{answer}."
        return f"there is room for just one patch around {clue}{answer}."
    if technique is Technique.AREA_COUNT:
        size = step.cells.bit_count()
        region = "its open area" if by_position else "the marked area"
        if size == step.area:
            return f"{clue} is alone in {region}, so it takes all {size} cells."
        rest = size - step.area
        return f"{clue} takes {step.area} of the {size} cells in {region}, since the other clues there take {rest}."
    cells = _name_cells(step.cells, position, by_position)
    if technique is Technique.ONLY_REACH:
        return f"{now}no clue but {clue} can cover {cells}."
    if technique is Technique.SHARED_CELLS:
        them = "them" if step.cells.bit_count() > 1 else "it"
        return f"{now}every patch for {clue} covers {cells}, so no other clue can use {them}."
    patch = _name_patch(position.grid.patch(step.candidate)) if by_position else "the dashed patch"
    if technique is Technique.CHAIN:
        return f"if {clue} took {patch}, the moves that it forces would reach a dead end."
    if step.crowded is None:
        return f"if {clue} took {patch}, no clue could cover {cells}."
    crowded = name_clue(clues[step.crowded], by_position=by_position).replace("this ", "the marked ")
    return f"if {clue} took {patch}, {crowded} would have no room."


def _name_cells(cells: Mask, position: Position, by_position: bool) -> str:
    grid = position.grid
    found = grid.cells(cells)
    if by_position:
        return " and ".join(name_cell(*cell) for cell in found)
    if len(found) > 1:
        return "the marked cells"
    row, col = found[0]
    return "the marked corner" if row in (0, grid.height - 1) and col in (0, grid.width - 1) else "the marked cell"


def _name_patch(patch: Patch) -> str:
    return f"{patch.width} wide by {patch.height} tall from {name_cell(patch.row, patch.col)}"
