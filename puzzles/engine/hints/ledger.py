"""What the techniques can prove from a position, as facts that a search can put together.

The techniques run in rounds. Each step is noted with the candidates that it rules out, and those that must be gone
before it holds. A step about several cells is also noted for each cell alone, which may need less before it.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from puzzles.engine import techniques
from puzzles.engine.budget import Budget
from puzzles.engine.grid import Mask, indexes, union
from puzzles.engine.position import Position
from puzzles.engine.steps import Step, Technique, Wave

Bits = int
"""A set of candidates, by their places in a list."""

_EFFORT = {
    Technique.ONLY_REACH: 4,
    Technique.SHARED_CELLS: 5,
    Technique.AREA_COUNT: 7,
    Technique.LOOK_AHEAD: 8,
    Technique.CHAIN: 20,
}


class Fact(NamedTuple):
    step: Step
    rules_out: Bits
    needs: Bits
    effort: int


def next_round(position: Position, hardest: Technique, budget: Budget) -> list[Wave]:
    """Return a wave of each technique that helps. None places a patch, and chains are a last resort."""
    budget.check()
    finders = techniques.up_to(hardest)[1 : Technique.CHAIN.rank]
    waves = [wave for find in finders if (wave := find(position, budget))]
    if not waves and hardest is Technique.CHAIN and (wave := techniques.chain(position, budget)):
        return [wave]
    return waves


class Ledger:
    def __init__(self, start: Position, budget: Budget) -> None:
        self.start, self.position, self.budget = start, start.copy(), budget
        self.facts: list[Fact] = []
        self._rounds: list[Bits] = []
        self._gone: Bits = 0
        self._settled: Mask = 0
        self._needs: dict[object, list[Bits]] = defaultdict(list)
        self._easiest: dict[Bits, Fact] = {}
        self._efforts: dict[Bits, int] = {0: 0}
        self._bit: dict[Mask, Bits] = {}
        self._of: dict[int, Bits] = defaultdict(int)
        self._over: dict[int, Bits] = defaultdict(int)
        for clue in start.open:
            for candidate in start.candidates[clue]:
                budget.check(len(self._bit) ** 2 // 16)
                bit = self._bit[candidate] = 1 << len(self._bit)
                self._of[clue] |= bit
                for cell in indexes(candidate):
                    self._over[cell] |= bit

    def advance(self, hardest: Technique) -> bool:
        """Run one more round, and say whether it proved anything."""
        waves = next_round(self.position, hardest, self.budget)
        before = self._gone
        found = [*(step for wave in waves for step in wave), *self._second_proofs(hardest)]
        for step in (variant for whole in found for variant in self._variants(whole)):
            self.budget.check()
            rules_out, needs = self._effect(step, before)
            alike = self._needs[step.technique, step.clue, rules_out]
            if rules_out and all(other & ~needs for other in alike):
                alike.append(needs)
                self.facts.append(Fact(step, rules_out, needs, _EFFORT[step.technique]))
                self._gone |= rules_out
        self._rounds.append(self._gone ^ before)
        for wave in waves:
            techniques.apply(self.position, wave)
        return bool(waves)

    def other_than(self, placement: Step) -> Bits:
        """Return the candidates that must go before a patch is its clue's last."""
        return self._of[placement.clue] ^ self._bit[placement.cells]

    def last_fact(self, unwanted: Bits) -> Fact:
        """Return a fact that rules out one of the last of these to go. It needs only earlier ones, so a walk ends."""
        number = len(self._rounds) - 1
        while not unwanted & self._rounds[number]:
            number -= 1
        late = unwanted & self._rounds[number]
        if (bit := late & -late) not in self._easiest:
            earlier = union(self._rounds[:number])
            self._easiest[bit] = min(
                (fact for fact in self.facts if fact.rules_out & bit and not fact.needs & ~earlier),
                key=lambda fact: (fact.effort + self.effort(fact.needs), -fact.rules_out.bit_count()),
            )
        return self._easiest[bit]

    def effort(self, unwanted: Bits) -> int:
        """Estimate the work of ruling these out, by walking back through `last_fact`."""
        walked = []
        while unwanted not in self._efforts:
            self.budget.check()
            fact = self.last_fact(unwanted)
            walked.append((unwanted, fact.effort))
            unwanted = unwanted & ~fact.rules_out | fact.needs
        total = self._efforts[unwanted]
        for bits, effort in reversed(walked):
            total = self._efforts[bits] = total + effort
        return total

    def _second_proofs(self, hardest: Technique) -> Iterator[Step]:
        """A cell that is settled both ways may have a shorter proof than the one that settled it."""
        position, cells = self.position, 0
        for clue in position.open:
            cells |= position.core[clue]
        for clue in position.open:
            cells &= ~(position.reach[clue] ^ position.core[clue])
        fresh, self._settled = cells & ~self._settled, cells
        for clue in position.open:
            if own := position.core[clue] & fresh & ~self.start.core[clue]:
                yield Step(Technique.ONLY_REACH, clue, own)
                if hardest is not Technique.ONLY_REACH:
                    yield Step(Technique.SHARED_CELLS, clue, own)

    def _variants(self, step: Step) -> Iterator[Step]:
        if step.technique in (Technique.AREA_COUNT, Technique.CHAIN):
            yield step
            return
        if step.technique is Technique.SHARED_CELLS:
            yield step
        # Cells with few free neighbours come first: a corner convinces sooner than the open middle.
        cells = [1 << index for index in indexes(step.cells)]
        cells.sort(key=lambda cell: (self.start.grid.beside(cell) & self.start.free).bit_count())
        yield from (step._replace(cells=cell) for cell in cells)

    def _effect(self, step: Step, gone: Bits) -> tuple[Bits, Bits]:
        """Return the candidates that a step rules out, and those that must be gone for it to hold."""
        own = self._of[step.clue]
        if step.technique is Technique.AREA_COUNT:
            others = [c for c in self.start.open if c != step.clue and self.start.reach[c] & step.cells]
            needs = union(self._not_of_area(clue, techniques.known_area(self.position, clue)) for clue in others)
            return self._not_of_area(step.clue, step.area), needs
        if step.technique is Technique.CHAIN:
            return self._bit[step.candidate], gone  # A chain may lean on anything found so far.
        if step.technique is Technique.LOOK_AHEAD:
            return self._bit[step.candidate], self._touching(step.cells) & ~own & ~self._touching(step.candidate)
        missing = union(own & ~self._over[cell] for cell in indexes(step.cells))
        rivals = self._touching(step.cells) & ~own
        return (missing, rivals) if step.technique is Technique.ONLY_REACH else (rivals, missing)

    def _touching(self, cells: Mask) -> Bits:
        return union(self._over[cell] for cell in indexes(cells))

    def _not_of_area(self, clue: int, area: int | None) -> Bits:
        return union(self._bit[mask] for mask in self.start.candidates[clue] if mask.bit_count() != area)
