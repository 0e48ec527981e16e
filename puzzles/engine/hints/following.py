"""Following an argument as a player does, to find what each step shows and which marks it leans on."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzles.engine import techniques
from puzzles.engine.budget import Budget
from puzzles.engine.check import Mark
from puzzles.engine.grid import Grid, Mask, union
from puzzles.engine.position import Position
from puzzles.engine.steps import Step, Technique

from .joining import Group, fills_its_space

Owned = dict[int, Mask]
"""Cells, by the clue that they belong to."""


class Followed(NamedTuple):
    group: Group
    boxes: Owned
    """All that each of the step's clues is now known to cover."""
    rival: tuple[int, Mask] | None
    """The other clue that gets closest to cells that it cannot reach, and its candidate that does."""
    leans_on: Owned
    """Marks without which the step would not hold."""
    sizes: dict[int, int]
    """In a count, the size of each other clue in the area."""


def follow(argument: Sequence[Group], unmarked: Position, marks: Sequence[Mark], budget: Budget) -> Iterator[Followed]:
    position, owned = unmarked.copy(), defaultdict[int, Mask](int)
    for row, col, clue in marks:
        owned[clue] |= position.grid.cell(row, col)
    goal = argument[-1][-1].clue
    for group in argument:
        budget.check()
        leans_on = _marks_needed(group, position, owned, budget)
        seen = _honouring(position, leans_on)
        first = group[0]
        reaching = first.technique is Technique.ONLY_REACH and not fills_its_space(group)
        rival = _nearest_rival(group, seen, unmarked) if reaching else None
        sizes = _other_sizes(first, seen) if first.technique is Technique.AREA_COUNT else {}
        boxed = [step.clue for step in group if step.technique is Technique.SHARED_CELLS]
        if reaching and first.clue != goal:  # The goal's box would give its patch away.
            boxed.append(first.clue)
        for step in group:
            if step.technique not in (Technique.SHARED_CELLS, Technique.ONLY_FIT):
                techniques.apply(seen, [step])
                techniques.apply(position, [step])
        boxes = {clue: seen.core[clue] for clue in boxed}
        position = _honouring(position, boxes)
        yield Followed(group, boxes, rival, leans_on, sizes)


def _other_sizes(count: Step, position: Position) -> dict[int, int]:
    others = (clue for clue in position.open if clue != count.clue and position.reach[clue] & count.cells)
    return {clue: position.candidates[clue][0].bit_count() for clue in others}


def _honouring(start: Position, owned: Owned) -> Position:
    position = start.copy()
    for clue, cells in owned.items():
        position.keep(clue, [mask for mask in position.candidates[clue] if mask & cells == cells])
    if owned:
        position.reserve(owned.items())
    return position


def _marks_needed(group: Group, position: Position, owned: Owned, budget: Budget) -> Owned:
    if not owned or _holds(group, position):
        return {}
    if group[0].technique is Technique.CHAIN:  # It may lean on anything.
        return dict(owned)
    cells = union(step.cells for step in group)
    involved = {step.clue for step in group} | {clue for clue in position.open if position.reach[clue] & cells}
    near = union(position.reach[clue] for clue in involved)
    needed = {clue: marked for clue, marked in owned.items() if marked & near}
    for clue in list(needed):
        budget.check()
        fewer = {other: marked for other, marked in needed.items() if other != clue}
        if _holds(group, _honouring(position, fewer)):
            needed = fewer
    return needed


def _holds(group: Group, before: Position) -> bool:
    """Like steps must hold side by side. Only a step of another kind may use what they prove."""
    after = before.copy()
    for step in group:
        if step.technique is not group[0].technique:
            if not _is_true(step, after):
                return False
        elif not _is_true(step, before):
            return False
        elif step is not group[-1]:
            techniques.apply(after, [step])
    return True


def _is_true(step: Step, position: Position) -> bool:
    if step.technique in (Technique.ONLY_FIT, Technique.SHARED_CELLS):
        is_settled = len(position.candidates[step.clue]) == 1
        return is_settled if step.technique is Technique.ONLY_FIT else not step.cells & ~position.core[step.clue]
    rivals = [clue for clue in position.open if clue != step.clue and position.reach[clue] & step.cells]
    if step.technique is Technique.AREA_COUNT:
        return all(techniques.known_area(position, clue) for clue in rivals)
    if step.technique is Technique.LOOK_AHEAD:
        covering = (mask for clue in rivals for mask in position.candidates[clue] if mask & step.cells)
        return all(mask & step.candidate for mask in covering)
    return step.technique is Technique.ONLY_REACH and not rivals


def _nearest_rival(group: Group, position: Position, start: Position) -> tuple[int, Mask] | None:
    """Of those that get equally close, a clue that the argument has just pushed back explains the most."""
    grid, clue = position.grid, group[0].clue
    cells = union(step.cells for step in group if step.technique is Technique.ONLY_REACH)
    around, wider = 0, cells
    while wider != around:  # Spread through empty cells alone: a clue behind a wall of patches is no rival.
        around, wider = wider, (wider | grid.beside(wider)) & position.free
        if rivals := [other for other in position.open if other != clue and position.reach[other] & wider]:
            rivals = [other for other in rivals if start.reach[other] & cells] or rivals
            rival = min(rivals, key=lambda other: _distance(grid, position.clue_cell(other), cells))
            return rival, min((mask for mask in position.candidates[rival] if mask & wider), key=int.bit_count)
    return None


def _distance(grid: Grid, cell: Mask, cells: Mask) -> int:
    ((row, col),) = grid.cells(cell)
    return min(abs(row - r) + abs(col - c) for r, c in grid.cells(cells))
