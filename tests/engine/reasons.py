"""An independent check of a hint's reasons. It follows what the steps show, and nothing else, with plain sets."""

import re
from functools import cache, lru_cache

from puzzles.engine.board import Board
from tests.engine import brute_force
from tests.engine.brute_force import cells_of


@lru_cache(maxsize=8)
def candidates(board):
    return {clue: list(map(cells_of, options)) for clue, options in brute_force.candidates(board).items()}


@cache
def unhindered(board):
    return [cells_of(patch) for options in brute_force.candidates(board).values() for patch in options]


def beside(cells):
    return {(r + dr, c + dc) for r, c in cells for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0))}


def check_reasons(board, placed, steps, marks=(), ahead=()):
    """Each step must be true when it is reached, given the right patches, earlier steps and the marks that it names.

    `ahead` are those of `placed` that a walk had yet to reach. A count may take them in whole among its other clues,
    a cross may stand on one, and with any of them a step need not show a rival.
    """
    covered = set().union(*map(cells_of, placed))
    free = cells_of((0, 0, board.height, board.width)) - covered
    left = {clue: [c for c in found if not c & covered] for clue, found in candidates(board).items() if clue in free}
    assert not any(step.placed for step in steps[:-1])
    assert steps[-1].placed or steps[-1].boxes
    assert [bool(step.goal) for step in steps] == [len(steps) > 1] + [False] * (len(steps) - 1)
    for step in steps:
        assert set(step.leans_on) <= set(marks)
        assert ("mark" in step.text) == bool(step.leans_on)
        if step.technique == "only_fit":
            assert subject(step) <= free.union(*map(cells_of, ahead))
        marked = left
        for row, col, clue in step.leans_on:
            marked = give(marked, board.clues[clue][:2], {(row, col)})
        counted = [cells for cells in map(cells_of, ahead) if step.technique == "area_count" and cells <= subject(step)]
        owners = {clue[:2]: [cells] for cells in counted for clue in board.clues if clue[:2] in cells}
        check_step(board, free.union(*counted), marked | owners, step)
        if step.rival or not ahead:
            check_rival(free, marked, step)
        if step.leans_on:
            assert not is_true(board, free, left, step), "It would hold without the marks."
        left = narrow(left, step)
        for clue, patch in step.boxes:
            left = give(left, clue[:2], cells_of(patch))


def is_true(board, free, left, step):
    try:
        check_step(board, free, left, step)
    except AssertionError:
        return False
    return True


def give(left, owner, cells):
    return {
        clue: [c for c in found if (cells <= c if clue == owner else not cells & c)] for clue, found in left.items()
    }


def subject(step):
    return set(step.cells[1:] if step.placed else step.cells)


def narrow(left, step):
    """Return the candidates that are left by a step's reason."""
    clue, dashed = step.clue[:2], [cells_of(patch) for _, patch in step.dashed]
    if step.technique == "only_reach":
        cells = subject(step) or cells_of(step.placed)
        return left | {clue: [c for c in left[clue] if cells <= c]}
    if step.technique == "area_count":
        return left | {clue: [c for c in left[clue] if len(c) == step.area]}
    return {other: [c for c in found if c not in dashed] for other, found in left.items()}


def check_step(board, free, left, step):
    clue, cells = step.clue[:2], subject(step)
    others = [other for other in left if other != clue]
    if step.technique == "only_reach" and not cells:
        space = cells_of(step.placed)
        assert not beside(space) & (free - space)
        assert not space & set(others)
    elif step.technique == "only_reach":
        assert len(cells) <= 3
        assert not any(cells & candidate for other in others for candidate in left[other])
    elif step.technique == "shared_cells":
        assert 1 <= len(step.boxes) <= 3
        assert cells <= set().union(*(cells_of(patch) for _, patch in step.boxes))
    elif step.technique == "area_count":
        assert not beside(cells) & (free - cells)
        sizes = [set(map(len, left[other])) for other in others if other in cells]
        assert all(len(size) == 1 for size in sizes)
        assert step.area == len(cells) - sum(map(max, sizes))
        blank = {other[:2] for other in board.clues if other.area is None} & cells & set(others)
        hidden = sum(len(left[other][0]) for other in blank)
        said = re.findall(r"no number must \w+ (\d+)", step.text)
        assert said == ([str(hidden)] if blank else [])
    elif step.technique == "look_ahead":
        check_look_ahead(left, step)
    else:
        assert step.technique == "only_fit"
        assert ("cross" in step.text) == bool(cells)
        if cells:
            assert cells <= {other[:2] for other in board.clues}
            alone = unhindered(Board(board.width, board.height, (step.clue,)))
            assert [patch for patch in alone if patch <= free and not patch & cells] == left[clue]
    after = narrow(left, step)
    assert step.technique == "shared_cells" or all(owner == step.clue for owner, _ in step.boxes)
    assert bool(step.boxes) == ("box" in step.text)
    for owner, patch in step.boxes:
        assert all(cells_of(patch) <= candidate for candidate in after[owner[:2]])
    if step.placed:
        assert after[clue] == [cells_of(step.placed)]


def check_look_ahead(left, step):
    cells = subject(step)
    assert 1 <= len(step.dashed) <= 3
    assert step.rejected == step.dashed[0].patch
    assert len({owner for owner, _ in step.dashed}) == 1 or len(cells) == 1, "These have nothing in common."
    for owner, patch in step.dashed:
        supposed = cells_of(patch)
        rest = [c for other in left if other != owner[:2] for c in left[other] if not c & supposed]
        assert owner[:2] in supposed
        assert cells - supposed.union(*rest), "Every cell shown can still be covered."
    assert ("“!”" in step.text) == bool(cells & set(left))


def check_rival(free, left, step):
    """The rival's patch is possible, and no other clue's comes closer, walking through empty cells."""
    if step.technique != "only_reach" or not (near := subject(step)):
        assert step.rival is None
        return
    reached = set().union(*(c for other in left if other != step.clue[:2] for c in left[other]))
    while not near & reached and (further := beside(near) & free - near):
        near = near | further
    assert bool(step.rival) == bool(near & reached)
    if step.rival:
        assert step.rival.clue != step.clue
        assert cells_of(step.rival.patch) in left[step.rival.clue[:2]]
        assert cells_of(step.rival.patch) & near
