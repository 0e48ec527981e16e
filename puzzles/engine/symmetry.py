"""Turns and mirrors of a board."""

from collections.abc import Iterator

from .board import Board, Clue, Shape

_ACROSS_DIAGONAL = {Shape.WIDE: Shape.TALL, Shape.TALL: Shape.WIDE}

Placed = tuple[int, Shape, int | None]
"""A clue's cell, counted in reading order, with its shape and its number."""


def images(board: Board) -> Iterator[Board]:
    """Yield the board under each of the eight turns and mirrors."""
    for _ in range(4):
        board = _transposed(board)
        yield board
        board = _mirrored(board)
        yield board


def layouts(board: Board, width: int, height: int) -> Iterator[list[Placed]]:
    """Yield the clues of each image that has a given size, in reading order, without the cost of making a board."""
    last = width * height - 1
    for image in (board, _transposed(board)):
        if image.width == width:
            upright = [(row * width + col, shape, area) for row, col, shape, area in image.clues]
            mirrored = sorted([(row * width + width - 1 - col, shape, area) for row, col, shape, area in image.clues])
            for clues in (upright, mirrored):
                yield clues
                yield [(last - cell, shape, area) for cell, shape, area in reversed(clues)]  # Its half turn.


def is_symmetric(board: Board) -> bool:
    """Say whether a half turn takes clue cells to clue cells."""
    cells = {(clue.row, clue.col) for clue in board.clues}
    return all((board.height - 1 - row, board.width - 1 - col) in cells for row, col in cells)


def _transposed(board: Board) -> Board:
    clues = (Clue(col, row, _ACROSS_DIAGONAL.get(shape, shape), area) for row, col, shape, area in board.clues)
    return Board(board.height, board.width, tuple(clues))


def _mirrored(board: Board) -> Board:
    clues = (Clue(row, board.width - 1 - col, shape, area) for row, col, shape, area in board.clues)
    return Board(board.width, board.height, tuple(clues))
