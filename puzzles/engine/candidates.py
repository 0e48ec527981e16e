"""A clue's candidates: the rectangles that fit it, stay on the board and hold no other clue."""

from collections.abc import Iterator
from functools import lru_cache

from .board import Board, Clue, Shape
from .budget import Budget
from .grid import Grid, Mask, grid_of, union

# Up to this size it is quicker to filter a remembered list than to walk around the other clues.
_CACHED_CELLS = 400
_OPEN_CLUE_CELLS = 150  # Past this, a clue with no number has too many patches to go through for one hint.


def candidates_of(board: Board, budget: Budget) -> list[list[Mask]]:
    """List each clue's candidates, in the order of the board's clues."""
    width, height = board.width, board.height
    grid = grid_of(width, height)
    cells = [1 << row * width + col for row, col, _, _ in board.clues]
    clue_cells = union(cells)
    small = width * height <= _CACHED_CELLS
    bytes_each, held = 48 + width * height // 7, 0
    found = []
    for clue, cell in zip(board.clues, cells, strict=True):
        others = clue_cells ^ cell
        masks: list[Mask] = []
        if small and clue.area:
            for mask in _on_empty_board(grid, clue):
                if not mask & others:
                    masks.append(mask)
        else:
            for batch in _around(grid, clue, others):
                masks += batch
                held += len(batch) * bytes_each
                budget.check(held)
        found.append(masks)
    return found


def obstacles(grid: Grid, clue: Clue, blocked: Mask, covered: Mask) -> Mask:
    """Return a few blocked cells near the clue that spoil all its uncovered patches but one, or none if more stay."""
    if not clue.area and grid.width * grid.height > _OPEN_CLUE_CELLS:
        return 0
    found = clear = 0
    for mask in sorted((mask for batch in _around(grid, clue, 0) for mask in batch), key=int.bit_count):
        if mask & covered:
            continue
        if not mask & blocked:
            clear += 1
        elif not mask & found:
            row, col = min(grid.cells(mask & blocked), key=lambda at: abs(at[0] - clue.row) + abs(at[1] - clue.col))
            found |= grid.cell(row, col)
    return found if clear == 1 else 0


@lru_cache(maxsize=16_384)
def _on_empty_board(grid: Grid, clue: Clue) -> list[Mask]:
    row, col, shape, area = clue
    masks: list[Mask] = []
    for up, back, rows in _placings(grid, shape, area):
        first = col - back if col > back else 0
        for along in rows[row - up if row > up else 0 : row + 1]:
            masks += along[first : col + 1]
    return masks


@lru_cache(maxsize=512)
def _placings(grid: Grid, shape: Shape, area: int | None) -> list[tuple[int, int, list[list[Mask]]]]:
    """For each size that fits: how far up and back it can start from a cell, and its mask at each row and column."""
    return [
        (height - 1, width - 1, _everywhere(grid, height, width))
        for height in range(1, grid.height + 1)
        for width in _widths(shape, area, height, grid.width)
    ]


@lru_cache(maxsize=512)
def _everywhere(grid: Grid, height: int, width: int) -> list[list[Mask]]:
    starts = [grid.mask(top, 0, height, width) for top in range(grid.height - height + 1)]
    return [[mask << left for left in range(grid.width - width + 1)] for mask in starts]


def _around(grid: Grid, clue: Clue, others: Mask) -> Iterator[list[Mask]]:
    """Yield the candidates for each span of rows, never looking past another clue."""
    row, col, shape, area = clue
    full_row = (1 << grid.width) - 1
    above = 0  # The columns that hold another clue, between the top row and the clue's.
    tallest = area or grid.height
    for top in range(row, max(-1, row - tallest), -1):
        above |= others >> top * grid.width & full_row
        if above >> col & 1:
            return
        blocked = above
        for bottom in range(row, min(grid.height, top + tallest)):
            blocked |= others >> bottom * grid.width & full_row
            if blocked >> col & 1:
                break
            height = bottom - top + 1
            if area and area % height:
                continue
            first = (blocked & (1 << col) - 1).bit_length()
            beyond = (blocked | 1 << grid.width) >> col
            end = col + (beyond & -beyond).bit_length() - 1
            batch: list[Mask] = []
            for width in _widths(shape, area, height, end - first):
                mask = grid.mask(top, 0, height, width)
                batch += [mask << left for left in range(max(first, col - width + 1), min(col, end - width) + 1)]
            yield batch


def _widths(shape: Shape, area: int | None, height: int, room: int) -> range:
    least = height + 1 if shape is Shape.WIDE else height if shape is Shape.SQUARE else 1
    most = min(room, height - 1 if shape is Shape.TALL else height if shape is Shape.SQUARE else room)
    if area is None:
        return range(least, most + 1)
    width, rest = divmod(area, height)
    return range(width, width + 1) if not rest and least <= width <= most else range(0)
