"""What is still possible on a board, part of the way through solving it."""

from collections.abc import Iterable, Iterator
from copy import copy

from .board import Board, Patch
from .budget import Budget
from .candidates import candidates_of
from .grid import Mask, grid_of


class Contradiction(Exception):
    """The position has no solution."""


class Position:
    """Each clue's remaining candidates, with their union (its reach) and intersection (its core).

    Clues are named by their index in the board. Candidate lists are replaced, never changed, so copies share them.
    """

    __slots__ = ("board", "candidates", "core", "free", "grid", "open", "reach")

    def __init__(self, board: Board, budget: Budget) -> None:
        self.board = board
        self.grid = grid_of(board.width, board.height)
        self.candidates = candidates_of(board, budget)
        self.reach: list[Mask] = []
        self.core: list[Mask] = []
        self.open = list(range(len(board.clues)))
        self.free = everywhere = self.grid.all
        for candidates in self.candidates:  # As `keep` does, without a call for each clue.
            reach, core = 0, everywhere
            for candidate in candidates:
                reach |= candidate
                core &= candidate
            if not reach:
                raise Contradiction
            self.reach.append(reach)
            self.core.append(core)

    def keep(self, clue: int, candidates: list[Mask]) -> None:
        if not candidates:
            raise Contradiction
        reach = core = candidates[0]
        for candidate in candidates:
            reach |= candidate
            core &= candidate
        self.candidates[clue], self.reach[clue], self.core[clue] = candidates, reach, core

    def settle(self, clues: list[int]) -> None:
        """Place clues that have one candidate left, and take their cells from everyone else."""
        reach, core, candidates, taken = self.reach, self.core, self.candidates, 0
        for clue in clues:
            if taken & reach[clue]:
                raise Contradiction
            taken |= reach[clue]
        self.free ^= taken
        # This is the solver's hottest loop, so it filters and sums in one pass where `keep` would take two.
        free, still_open = self.free, []
        for clue in self.open:
            if reach[clue] & taken:
                if not reach[clue] & free:  # Only a clue's own patch can take its cell, so this one was placed.
                    continue
                kept, covered, shared = [], 0, free
                for candidate in candidates[clue]:
                    if not candidate & taken:
                        kept.append(candidate)
                        covered |= candidate
                        shared &= candidate
                if not kept:
                    raise Contradiction
                candidates[clue], reach[clue], core[clue] = kept, covered, shared
            still_open.append(clue)
        self.open = still_open
        if self.free and not self.open:
            raise Contradiction

    def reserve(self, claims: Iterable[tuple[int, Mask]]) -> None:
        """Keep each set of cells for its clue alone."""
        owned: dict[int, Mask] = {}
        reserved = 0
        for clue, cells in claims:
            if cells & (reserved ^ owned.get(clue, 0)):
                raise Contradiction
            owned[clue] = owned.get(clue, 0) | cells
            reserved |= cells
        for clue in self.open:
            if lost := self.reach[clue] & (reserved ^ owned.get(clue, 0)):
                self.keep(clue, [mask for mask in self.candidates[clue] if not mask & lost])

    def copy(self) -> "Position":
        twin = copy(self)
        twin.candidates, twin.reach, twin.core = self.candidates[:], self.reach[:], self.core[:]
        return twin

    def supposing(self, clue: int, candidate: Mask) -> "Position":
        twin = self.copy()
        twin.keep(clue, [candidate])
        return twin

    def groups(self, budget: Budget) -> Iterator["Position"]:
        """Split the open clues into groups that compete for no cell, each a position of its own."""
        left = self.open
        while left:
            clues, cells, left = [left[0]], self.reach[left[0]], left[1:]
            budget.check()
            while joining := [clue for clue in left if self.reach[clue] & cells]:
                budget.check()
                left = [clue for clue in left if not self.reach[clue] & cells]
                clues += joining
                for clue in joining:
                    cells |= self.reach[clue]
            group = self.copy()
            group.open, group.free = sorted(clues), cells
            yield group

    def count_candidates(self) -> int:
        return sum(map(len, map(self.candidates.__getitem__, self.open)))

    def clue_cell(self, clue: int) -> Mask:
        return self.grid.cell(*self.board.clues[clue][:2])

    def patch(self, clue: int) -> Patch:
        """Return the patch of a clue that has one candidate."""
        return self.grid.patch(self.reach[clue])
