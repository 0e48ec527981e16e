"""A Patches board in the making: clue cells that stay put, a patch around each, and what each clue shows."""

from collections.abc import Collection
from itertools import product
from random import Random
from typing import NamedTuple

from puzzles.engine.board import Board, Clue, Shape
from puzzles.engine.budget import Budget
from puzzles.engine.candidates import candidates_of
from puzzles.engine.grid import Mask, grid_of, lowest, union

from .palettes import Face, Palette
from .symmetries import Cell

_STEPS = 300
_TWINS_ALIKE = 0.6
_DOMINO_LIKING = 0.3


class Choice(NamedTuple):
    """A patch that a clue could have, and the faces that the palette then allows it."""

    clue: int
    mask: Mask
    shape: Shape
    faces: dict[Face, float]
    liking: float


Draft = dict[int, tuple[Choice, Face]]
"""By the clue's place in reading order."""


class Drafter:
    """Makes and changes drafts of one figure in one palette."""

    def __init__(self, side: int, cells: Collection[Cell], palette: Palette, rng: Random, budget: Budget) -> None:
        self.grid, self.cells, self.palette, self.rng = grid_of(side, side), sorted(cells), palette, rng
        self._starting_at: dict[Mask, list[Choice]] = {1 << cell: [] for cell in range(side * side)}
        blank = Board(side, side, tuple(Clue(*cell) for cell in self.cells))
        rolls = [rng.random() for _ in self.cells]
        for clue, masks in enumerate(candidates_of(blank, budget)):
            faces = self._faces_of(clue, may_be_blank=rolls[min(clue, self._twin(clue))] < palette.blanks)
            for mask in masks:
                self._offer(clue, mask, faces)

    def first(self) -> Draft | None:
        return self._filled({}, self.grid.all)

    def retiled(self, draft: Draft, clue: int) -> Draft | None:
        """Cut up a clue's patch and those around it afresh."""
        around = self.grid.beside(draft[clue][0].mask) | draft[clue][0].mask
        kept = {other: piece for other, piece in draft.items() if not piece[0].mask & around}
        return self._filled(kept, self.grid.all ^ union(choice.mask for choice, _ in kept.values()))

    def refaced(self, draft: Draft, clue: int) -> Draft:
        """Choose again what a clue and its twin show."""
        draft, choices = dict(draft), [draft[each][0] for each in sorted({clue, self._twin(clue)})]
        for choice in choices:
            del draft[choice.clue]
        return self._faced(draft, choices)

    def board(self, draft: Draft) -> Board:
        clues = []
        for clue, cell in enumerate(self.cells):
            choice, face = draft[clue]
            shape = choice.shape if Face.SHAPE in face else Shape.FREEFORM
            clues.append(Clue(*cell, shape, choice.mask.bit_count() if Face.NUMBER in face else None))
        return Board(self.grid.width, self.grid.height, tuple(clues))

    def _twin(self, clue: int) -> int:
        return len(self.cells) - 1 - clue  # A half turn reverses reading order.

    def _faces_of(self, clue: int, *, may_be_blank: bool) -> dict[tuple[bool, bool], dict[Face, float]]:
        """Give the faces open to a clue, by whether its patch's number and its shape are in the palette."""
        liked = dict(self.palette.faces)
        if self.palette.halves:
            liked = {Face.NUMBER if clue <= self._twin(clue) else Face.SHAPE: 1}
        if may_be_blank:
            liked[Face.BLANK] = sum(liked.values())
        return {
            (number, shape): {face: liking for face, liking in liked.items() if face in Face(number + 2 * shape)}
            for number, shape in product((False, True), repeat=2)
        }

    def _offer(self, clue: int, mask: Mask, faces: dict[tuple[bool, bool], dict[Face, float]]) -> None:
        _, _, height, width = self.grid.patch(mask)
        area, shape = height * width, Shape.of(height, width)
        if area > 1 and (allowed := faces[area in self.palette.numbers, shape in self.palette.shapes]):
            liking = sum(allowed.values()) * (_DOMINO_LIKING if area == 2 else 1)
            self._starting_at[lowest(mask)].append(Choice(clue, mask, shape, allowed, liking))

    def _filled(self, kept: Draft, hole: Mask) -> Draft | None:
        """Cover a hole exactly, always at its first free cell. Each choice holds one clue, so each clue gets one."""
        dead: set[Mask] = set()

        def cover(free: Mask) -> list[Choice] | None:
            if not free:
                return []
            if free in dead or len(dead) > _STEPS:
                return None
            fitting = [choice for choice in self._starting_at[free & -free] if choice.mask & free == choice.mask]
            if len(fitting) > 1:
                fitting.sort(key=lambda choice: self.rng.expovariate(choice.liking))
            for choice in fitting:
                if (rest := cover(free ^ choice.mask)) is not None:
                    return [choice, *rest]
            dead.add(free)
            return None

        choices = cover(hole)
        return self._faced(kept, choices) if choices else None

    def _faced(self, draft: Draft, choices: list[Choice]) -> Draft:
        draft = dict(draft)
        for choice in self.rng.sample(choices, len(choices)):
            faces, twin = choice.faces, draft.get(self._twin(choice.clue))
            if self.palette.once and choice.mask.bit_count() in _numbers_shown(draft):
                face = Face.SHAPE
            elif twin and twin[1] in faces and not self.palette.once and self.rng.random() < _TWINS_ALIKE:
                face = twin[1]
            else:
                face = self.rng.choices(list(faces), list(faces.values()))[0]
            draft[choice.clue] = choice, face
        return draft


def _numbers_shown(draft: Draft) -> set[int]:
    return {choice.mask.bit_count() for choice, face in draft.values() if Face.NUMBER in face}
