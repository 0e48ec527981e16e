"""What can be seen in a Patches board's clues. None of it knows the answer, so a title cannot give that away."""

from collections import Counter
from collections.abc import Callable

from puzzles.engine.board import Board, Shape

from .figures import touch
from .symmetries import Cell, Symmetry, images_of

Trait = Callable[[Board], bool]


def cells(board: Board) -> set[Cell]:
    return {(clue.row, clue.col) for clue in board.clues}


def numbers(board: Board) -> list[int]:
    return sorted(clue.area for clue in board.clues if clue.area)


def shapes(board: Board) -> list[Shape]:
    return [clue.shape for clue in board.clues if clue.shape is not Shape.FREEFORM]


def _most(count: int, board: Board) -> bool:
    return count >= max(3, 0.6 * len(board.clues))


def only_number(number: int) -> Trait:
    return lambda board: set(shown := numbers(board)) == {number} and _most(len(shown), board)


def two_numbers(board: Board) -> bool:
    counts = Counter(numbers(board))
    return len(counts) == 2 and min(counts.values()) >= 2 and _most(counts.total(), board)


def doubled(board: Board) -> bool:
    return two_numbers(board) and numbers(board)[-1] == 2 * numbers(board)[0]


def consecutive(board: Board) -> bool:
    return two_numbers(board) and numbers(board)[-1] == numbers(board)[0] + 1


def parity(remainder: int) -> Trait:
    def holds(board: Board) -> bool:
        shown = numbers(board)
        return {each % 2 for each in shown} == {remainder} and len(set(shown)) > 2 and _most(len(shown), board)

    return holds


def counts_up(board: Board) -> bool:
    shown = numbers(board)
    return len(shown) >= 4 and _most(len(shown), board) and shown == list(range(shown[0], shown[0] + len(shown)))


def only_shape(shape: Shape) -> Trait:
    return lambda board: set(shown := shapes(board)) == {shape} and _most(len(shown), board)


def every_shape(shape: Shape) -> Trait:
    return lambda board: all(clue.shape is shape for clue in board.clues)


def squares(least: int, most: int) -> Trait:
    return lambda board: set(shown := shapes(board)) == {Shape.SQUARE} and least <= len(shown) <= most


def no_numbers(board: Board) -> bool:
    return not numbers(board)


def numbers_face_shapes(board: Board) -> bool:
    """Say whether a line across or down has numbers alone on one side and shapes alone on the other."""
    if any(bool(clue.area) is (clue.shape is not Shape.FREEFORM) for clue in board.clues):
        return False
    for axis in (0, 1):
        with_number = [clue[:2][axis] for clue in board.clues if clue.area]
        with_shape = [clue[:2][axis] for clue in board.clues if not clue.area]
        if with_number and with_shape and (max(with_number) < min(with_shape) or max(with_shape) < min(with_number)):
            return True
    return False


def sparse(board: Board) -> bool:
    return len(board.clues) * 7 < board.width * board.height


def far_apart(board: Board) -> bool:
    return sparse(board) and not any(_neighbours(board))


def big_number(board: Board) -> bool:
    return sparse(board) and max(numbers(board), default=0) >= 15


def crowded(board: Board) -> bool:
    return len(board.clues) * 4 > board.width * board.height


def small_numbers(board: Board) -> bool:
    return _most(len(shown := numbers(board)), board) and shown[-1] <= 4


def symmetric(symmetry: Symmetry) -> Trait:
    return lambda board: all(
        images_of(cell, symmetry, board.width) <= drawn for drawn in [cells(board)] for cell in drawn
    )


def _offsets(board: Board) -> list[tuple[int, int]]:
    """Give each clue's place from the centre, in half cells."""
    return [(2 * clue.row - board.height + 1, 2 * clue.col - board.width + 1) for clue in board.clues]


def _on_diagonals(board: Board) -> list[int]:
    return sorted(sum(down == slope * along for down, along in _offsets(board)) for slope in (1, -1))


def diagonal(board: Board) -> bool:
    return _on_diagonals(board)[1] >= max(board.width - 2, len(board.clues) / 2)


def slants(board: Board) -> bool:
    """Say whether most clues lie on parallel slanting lines of three or more."""
    for slope in (1, -1):
        lines = [count for count in Counter(row + slope * col for row, col in cells(board)).values() if count >= 3]
        if len(lines) >= 2 and 3 * sum(lines) >= 2 * len(board.clues):
            return True
    return False


def saltire(board: Board) -> bool:
    fewer, more = _on_diagonals(board)
    return fewer >= 4 and 3 * (fewer + more) >= 2 * len(board.clues)


def plus(board: Board) -> bool:
    arms = [sum(offset[axis] == 0 for offset in _offsets(board)) for axis in (0, 1)]
    return min(arms) >= 4 and 3 * sum(arms) >= 2 * len(board.clues)


def _insets(board: Board) -> list[int]:
    return [(board.width - 1 - max(abs(down), abs(along))) // 2 for down, along in _offsets(board)]


def four_walls(board: Board) -> bool:
    last = board.width - 1
    walls = [
        sum(cell[axis] == at and 0 < cell[1 - axis] < last for cell in cells(board))
        for axis in (0, 1)
        for at in (0, last)
    ]
    return min(walls) >= 2 and 3 * _insets(board).count(0) >= 2 * len(board.clues)


def all_at_inset(inset: int) -> Trait:
    return lambda board: set(_insets(board)) == {inset} and len(board.clues) >= 6


def diamond(board: Board) -> bool:
    on_it = max(Counter(abs(down) + abs(along) for down, along in _offsets(board)).values())
    return on_it >= 8 and 3 * on_it >= 2 * len(board.clues)


def lines(axis: int, least: int, most: int) -> Trait:
    """Every clue is in one of a few rows (axis 0) or columns (axis 1), of three or more each."""

    def holds(board: Board) -> bool:
        counts = Counter(cell[axis] for cell in cells(board))
        return least <= len(counts) <= most and min(counts.values()) >= 3

    return holds


def corners(board: Board) -> bool:
    last = board.width - 1
    return {(0, 0), (0, last), (last, 0), (last, last)} <= cells(board)


def couples(board: Board) -> bool:
    return set(_neighbours(board)) == {1}


def _neighbours(board: Board) -> list[int]:
    """Count the clues that each one touches, at a side or a corner."""
    drawn = cells(board)
    return [sum(touch(cell, other) for other in drawn) - 1 for cell in drawn]
