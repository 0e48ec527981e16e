"""The six techniques. Each finds its steps without changing the position, and none assumes uniqueness."""

from collections.abc import Callable, Iterable, Sequence

from .budget import Budget
from .grid import Mask, union
from .position import Contradiction, Position
from .steps import Step, Technique, Wave

Finder = Callable[[Position, Budget], Wave]


def only_fit(position: Position, budget: Budget) -> Wave:
    # Most steps are these, and a named tuple's own constructor takes three times as long.
    reach, core, new, fit = position.reach, position.core, tuple.__new__, Technique.ONLY_FIT
    return [new(Step, (fit, clue, core[clue], 0, 0, None)) for clue in position.open if reach[clue] == core[clue]]


def only_reach(position: Position, budget: Budget) -> Wave:
    reach, core = position.reach, position.core
    reached, contested = _reached_and_contested(position)
    if reached != position.free:
        raise Contradiction
    alone = reached ^ contested
    return [
        Step(Technique.ONLY_REACH, clue, cells)
        for clue in position.open
        if (cells := (reach[clue] ^ core[clue]) & alone)
    ]


def shared_cells(position: Position, budget: Budget) -> Wave:
    _, contested = _reached_and_contested(position)
    return [
        Step(Technique.SHARED_CELLS, clue, cells)
        for clue in position.open
        if (cells := position.core[clue] & contested)
    ]


def area_count(position: Position, budget: Budget) -> Wave:
    steps = []
    for region in position.grid.regions(position.free):
        budget.check()
        left, unknown = region.bit_count(), []
        for clue in position.open:
            if position.reach[clue] & region:
                if area := known_area(position, clue):
                    left -= area
                else:
                    unknown.append(clue)
        if len(unknown) == 1:
            steps.append(Step(Technique.AREA_COUNT, unknown[0], region, area=left))
        elif left and not unknown:
            raise Contradiction
    return steps


def look_ahead(position: Position, budget: Budget) -> Wave:
    steps, reach = [], position.reach
    for clue in position.open:
        near = [other for other in position.open if other != clue and reach[other] & reach[clue]]
        far = union(reach[other] for other in position.open if not reach[other] & reach[clue])
        for candidate in position.candidates[clue]:
            budget.check()
            reached = far | candidate
            for other in near:
                if not reach[other] & candidate:
                    reached |= reach[other]
                elif room := union([mask for mask in position.candidates[other] if not mask & candidate]):
                    reached |= room
                else:
                    cell = position.clue_cell(other)
                    steps.append(Step(Technique.LOOK_AHEAD, clue, cell, candidate=candidate, crowded=other))
                    break
            else:
                if left_out := position.free & ~reached:
                    steps.append(Step(Technique.LOOK_AHEAD, clue, left_out, candidate=candidate))
    return steps


def chain(position: Position, budget: Budget) -> Wave:
    steps = []
    for clue in position.open:
        for candidate in position.candidates[clue]:
            try:
                deduce(position.supposing(clue, candidate), budget, up_to(Technique.SHARED_CELLS))
            except Contradiction:
                steps.append(Step(Technique.CHAIN, clue, candidate, candidate=candidate))
    return steps


FINDERS: tuple[Finder, ...] = (only_fit, only_reach, shared_cells, area_count, look_ahead, chain)


def up_to(hardest: Technique) -> Sequence[Finder]:
    return FINDERS[: hardest.rank + 1]


def deduce(position: Position, budget: Budget, finders: Sequence[Finder]) -> list[Wave]:
    """Apply waves of the first technique that helps, until the board is done or none does."""
    waves = []
    while position.open and (wave := next_wave(position, budget, finders)):
        apply(position, wave)
        waves.append(wave)
    return waves


def next_wave(position: Position, budget: Budget, finders: Iterable[Finder]) -> Wave:
    budget.check()
    for find in finders:
        if wave := find(position, budget):
            return wave
    return []


def apply(position: Position, wave: Wave) -> None:
    technique, candidates = wave[0].technique, position.candidates
    if technique is Technique.ONLY_FIT:
        position.settle([step.clue for step in wave])
    elif technique is Technique.ONLY_REACH:
        for _, clue, cells, _, _, _ in wave:
            position.keep(clue, [mask for mask in candidates[clue] if mask & cells == cells])
    elif technique is Technique.SHARED_CELLS:
        position.reserve((step.clue, step.cells) for step in wave)
    elif technique is Technique.AREA_COUNT:
        for _, clue, _, area, *_ in wave:
            position.keep(clue, [mask for mask in candidates[clue] if mask.bit_count() == area])
    else:
        dropped = {step.candidate for step in wave}  # A candidate holds one clue, so it names its owner.
        for clue in {step.clue for step in wave}:
            position.keep(clue, [mask for mask in candidates[clue] if mask not in dropped])


def known_area(position: Position, clue: int) -> int | None:
    """Return the clue's number, or else the size that all its candidates share."""
    if number := position.board.clues[clue].area:
        return number
    area = position.candidates[clue][0].bit_count()
    return area if all(mask.bit_count() == area for mask in position.candidates[clue]) else None


def _reached_and_contested(position: Position) -> tuple[Mask, Mask]:
    """Return the cells that some clue can still cover, and those that several can."""
    reach, seen, seen_twice = position.reach, 0, 0
    for clue in position.open:
        seen_twice |= seen & reach[clue]
        seen |= reach[clue]
    return seen, seen_twice
