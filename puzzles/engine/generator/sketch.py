"""A board in the making: a tiling, where each patch's clue sits, and what each clue shows."""

from dataclasses import dataclass
from typing import NamedTuple

from puzzles.engine.board import Board, Clue, Shape
from puzzles.engine.grid import Grid, Mask

from .pairing import centre, pair
from .tiling import Tiler, random_cell


class Stuck(Exception):
    """This sketch leads nowhere, so start another."""


class Piece(NamedTuple):
    cell: Mask
    spots: Mask
    """Where the clue may sit. With symmetry, those are the cells whose image lies in the partner."""
    partner: Mask = 0
    shows_shape: bool = True
    shows_number: bool = True


@dataclass(frozen=True, slots=True)
class Sketch:
    """Each change returns a new sketch, so that one which does not help is simply dropped."""

    grid: Grid
    symmetric: bool
    shapes: bool
    pieces: dict[Mask, Piece]
    """By the mask of the patch."""

    def order(self) -> list[Mask]:
        """List the patches in the order of the board's clues."""
        return sorted(self.pieces, key=lambda patch: self.pieces[patch].cell)

    def board(self) -> Board:
        clues, grid, freeform = [], self.grid, Shape.FREEFORM
        for patch in self.order():
            cell, _, _, shows_shape, shows_number = self.pieces[patch]
            row, col = divmod(cell.bit_length() - 1, grid.width)
            shape = Shape.of(*grid.patch(patch)[2:]) if shows_shape else freeform
            clues.append(Clue(row, col, shape, patch.bit_count() if shows_number else None))
        return Board(grid.width, grid.height, tuple(clues))

    def showing(self, patch: Mask, *, shape: bool, number: bool) -> "Sketch":
        return self._with({patch: self.pieces[patch]._replace(shows_shape=shape, shows_number=number)})

    def moved(self, patch: Mask, cell: Mask) -> "Sketch":
        piece = self.pieces[patch]
        changes = {patch: piece._replace(cell=cell)}
        if piece.partner:
            changes[piece.partner] = self.pieces[piece.partner]._replace(cell=self.grid.half_turn(cell))
        return self._with(changes)

    def retiled(self, patch: Mask, tiler: Tiler) -> "Sketch":
        """Cut up a patch and a neighbour afresh."""
        return self.on(tiler.retile(list(self.pieces), patch), tiler)

    def on(self, patches: list[Mask], tiler: Tiler) -> "Sketch":
        """Move to another tiling, keeping each clue that can stay as it is."""
        partners = dict.fromkeys(patches, 0)
        if self.symmetric:
            partners = pair(patches, {patch: piece.partner for patch, piece in self.pieces.items()}, tiler)
        if not partners:
            raise Stuck
        pieces: dict[Mask, Piece] = {}
        for patch, partner in partners.items():
            old = self.pieces.get(patch)
            if old and old.partner == partner:
                pieces[patch] = old
                continue
            spots = self._spots(patch, partner)
            mirrored = pieces.get(partner)
            cell = self.grid.half_turn(mirrored.cell) if mirrored else random_cell(spots, tiler.rng)
            shows = (old.shows_shape, old.shows_number) if old else (self.shapes, True)
            pieces[patch] = Piece(cell, spots, partner, *shows)
        return Sketch(self.grid, self.symmetric, self.shapes, pieces)

    def _with(self, changes: dict[Mask, Piece]) -> "Sketch":
        return Sketch(self.grid, self.symmetric, self.shapes, self.pieces | changes)

    def _spots(self, patch: Mask, partner: Mask) -> Mask:
        if partner == patch:
            return centre(self.grid)
        return patch & self.grid.half_turn(partner) if partner else patch
