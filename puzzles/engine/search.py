"""Backtracking, which counts solutions where the techniques stall."""

from collections.abc import Iterator
from itertools import islice

from .budget import Budget
from .grid import Mask, lowest
from .position import Contradiction, Position
from .steps import Technique
from .techniques import deduce, up_to

Cover = list[Mask]
"""One mask for each clue."""


def search(position: Position, budget: Budget, count_to: int) -> tuple[int, list[Cover]]:
    """Return the number of solutions, up to `count_to`, and up to two of them.

    Groups of clues that share no cell are searched apart and their counts multiplied, so many small
    ambiguities cost their sum and not their product.
    """
    count, first, second, covered = 1, position.reach[:], position.reach[:], 0
    for group in position.groups(budget):
        covers = _covers(group, budget)
        wanted = -(-count_to // count)
        examples = list(islice(covers, min(2, wanted)))
        if not examples:
            return 0, []
        count = min(count_to, count * (len(examples) + sum(1 for _ in islice(covers, wanted - len(examples)))))
        covered |= group.free
        for clue in group.open:
            first[clue], second[clue] = examples[0][clue], examples[-1][clue]
    if covered != position.free:
        return 0, []
    return count, [first] if first == second else [first, second]


def _covers(start: Position, budget: Budget) -> Iterator[Cover]:
    # An explicit stack: a big board can go deeper than Python's own.
    stack = [iter([start.copy()])]
    bytes_each = 200 * len(start.reach)
    while stack:
        position = next(stack[-1], None)
        if position is None:
            stack.pop()
            continue
        budget.check(len(stack) * bytes_each)
        try:
            deduce(position, budget, up_to(Technique.SHARED_CELLS))
        except Contradiction:
            continue
        if position.open:
            stack.append(_branches(position))
        else:
            yield position.reach


def _branches(position: Position) -> Iterator[Position]:
    """Split on the clue with the fewest candidates, or on the first free cell if that has fewer."""
    tightest = min(position.open, key=lambda clue: len(position.candidates[clue]))
    corner = lowest(position.free)
    by_clue = [(tightest, mask) for mask in position.candidates[tightest]]
    by_cell = [
        (clue, mask)
        for clue in position.open
        if position.reach[clue] & corner
        for mask in position.candidates[clue]
        if mask & corner
    ]
    for clue, mask in min(by_clue, by_cell, key=len):
        yield position.supposing(clue, mask)
