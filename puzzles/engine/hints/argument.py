"""The shortest argument that settles some patch, from a given position.

The techniques run in rounds, and each step is noted with the candidates that it rules out and those that must
be gone before it holds. Working back from a settled clue then gives only the steps that its patch depends on.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from puzzles.engine import techniques
from puzzles.engine.budget import Budget
from puzzles.engine.grid import Mask, indexes, lowest, union
from puzzles.engine.position import Position
from puzzles.engine.steps import Step, Technique

Bits = int
"""A set of candidates, or of facts, by their places in a list."""

_EFFORT = {
    Technique.ONLY_REACH: 4,
    Technique.SHARED_CELLS: 6,
    Technique.AREA_COUNT: 6,
    Technique.LOOK_AHEAD: 9,
    Technique.CHAIN: 20,
}
_PLAIN = (techniques.only_reach, techniques.shared_cells, techniques.area_count)


class _Fact(NamedTuple):
    step: Step
    rules_out: Bits
    needs: Bits
    earlier: int
    """How many facts were known when this one was found."""
    effort: int


def shortest_argument(start: Position, budget: Budget) -> list[Step]:
    """Return the steps in order, ending with the placement. With none, the position needs a guess."""
    if placements := techniques.only_fit(start, budget):
        return [min(placements, key=lambda step: _obscurity(start, step))]
    ledger, position, spare_rounds = _Ledger(start, budget), start.copy(), 1
    while True:
        waves = [wave for find in _PLAIN if (wave := find(position, budget))]
        placements = techniques.only_fit(position, budget)
        if placements and not (waves and spare_rounds):
            return ledger.best_for(placements)
        spare_rounds -= bool(placements)  # One more round may settle another clue in fewer steps.
        waves = waves or [techniques.next_wave(position, budget, (techniques.look_ahead, techniques.chain))]
        if not waves[0]:
            return []
        ledger.note([step for wave in waves for step in wave], position)
        for wave in waves:
            techniques.apply(position, wave)


def _obscurity(position: Position, step: Step) -> tuple[bool, int]:
    """A numbered clue that is hemmed in on many sides is the easiest to see."""
    open_sides = position.grid.beside(step.cells) & position.free & ~step.cells
    return position.board.clues[step.clue].area is None, open_sides.bit_count()


class _Ledger:
    def __init__(self, start: Position, budget: Budget) -> None:
        self.start, self.budget = start, budget
        self.facts: list[_Fact] = []
        self.gone: Bits = 0
        self.support: dict[int, Bits] = {}
        self.bit: dict[Mask, Bits] = {}
        self.of: dict[int, Bits] = defaultdict(int)
        self.over: dict[int, Bits] = defaultdict(int)
        for clue in start.open:
            for candidate in start.candidates[clue]:
                budget.check(len(self.bit) ** 2 // 16)
                bit = self.bit[candidate] = 1 << len(self.bit)
                self.of[clue] |= bit
                for cell in indexes(candidate):
                    self.over[cell] |= bit

    def note(self, steps: list[Step], position: Position) -> None:
        earlier, seen = len(self.facts), set()
        for step in (variant for whole in steps for variant in self._variants(whole)):
            self.budget.check()
            effect = self._effect(step, position)
            if (step.technique, effect) not in seen:
                seen.add((step.technique, effect))
                several = step.technique is Technique.ONLY_REACH and step.cells.bit_count() > 1
                self.facts.append(_Fact(step, *effect, earlier, _EFFORT[step.technique] + several))
        self.gone |= union(fact.rules_out for fact in self.facts[earlier:])

    def best_for(self, placements: list[Step]) -> list[Step]:
        options = [
            (self._cover(self.of[step.clue] ^ self.bit[step.cells], len(self.facts)), step) for step in placements
        ]
        facts, placement = min(options, key=lambda option: self._effort(option[0]))
        return [*(self.facts[index].step for index in indexes(facts)), placement]

    def _variants(self, step: Step) -> Iterator[Step]:
        """A step about several cells also holds of each alone, which may need less before it."""
        if step.technique in (Technique.ONLY_REACH, Technique.SHARED_CELLS):
            grid = self.start.grid
            # Cells with few free neighbours come first: a corner convinces sooner than the open middle.
            cells = [1 << index for index in indexes(step.cells)]
            cells.sort(key=lambda cell: (grid.beside(cell) & self.start.free).bit_count())
            yield from (step._replace(cells=cell) for cell in cells)
        yield step._replace(cells=lowest(step.cells)) if step.technique is Technique.LOOK_AHEAD else step

    def _effect(self, step: Step, position: Position) -> tuple[Bits, Bits]:
        """Return the candidates that a step rules out, and those that must be gone for it to hold."""
        own = self.of[step.clue]
        if step.technique is Technique.AREA_COUNT:
            others = [c for c in self.start.open if c != step.clue and self.start.reach[c] & step.cells]
            needs = union(self._other_than(clue, techniques.known_area(position, clue)) for clue in others)
            return self._other_than(step.clue, step.area), needs
        if step.technique is Technique.CHAIN:
            return self.bit[step.candidate], self.gone  # A chain may lean on anything found so far.
        if step.technique is Technique.LOOK_AHEAD:
            rescuers = self._touching(step.cells) & ~own if step.crowded is None else self.of[step.crowded]
            return self.bit[step.candidate], rescuers & ~self._touching(step.candidate)
        missing = union(own & ~self.over[cell] for cell in indexes(step.cells))
        rivals = self._touching(step.cells) & ~own
        return (missing, rivals) if step.technique is Technique.ONLY_REACH else (rivals, missing)

    def _touching(self, cells: Mask) -> Bits:
        return union(self.over[cell] for cell in indexes(cells))

    def _other_than(self, clue: int, area: int | None) -> Bits:
        return union(self.bit[mask] for mask in self.start.candidates[clue] if mask.bit_count() != area)

    def _cover(self, unwanted: Bits, known: int) -> Bits:
        """Choose facts that rule out all of the unwanted candidates, with those that they rest on."""
        useful = [index for index in range(known) if self.facts[index].rules_out & unwanted]
        chosen, left = 0, unwanted
        while left:
            self.budget.check()
            best = min(
                (index for index in useful if self.facts[index].rules_out & left),
                key=lambda index: (
                    self._effort(self._with_support(index) & ~chosen) / (self.facts[index].rules_out & left).bit_count()
                ),
            )
            chosen |= self._with_support(best)
            left &= ~union(self.facts[index].rules_out for index in indexes(chosen))
        for index in sorted(indexes(chosen), reverse=True):
            if self._proves(chosen ^ 1 << index, unwanted):
                chosen ^= 1 << index
        return chosen

    def _with_support(self, index: int) -> Bits:
        if index not in self.support:
            fact = self.facts[index]
            self.support[index] = self._cover(fact.needs, fact.earlier) | 1 << index
        return self.support[index]

    def _proves(self, facts: Bits, unwanted: Bits) -> bool:
        gone = 0
        for index in indexes(facts):
            if self.facts[index].needs & ~gone:
                return False
            gone |= self.facts[index].rules_out
        return not unwanted & ~gone

    def _effort(self, facts: Bits) -> int:
        return sum(self.facts[index].effort for index in indexes(facts))
