"""A picture as a board, with all that is doubtful about it."""

import numpy as np
from PIL import Image

from puzzles.engine.board import Board, name_cell
from puzzles.engine.messages import Message
from puzzles.formats.reading import Frame, NoGrid, Reading, Seen

from . import clues, files, grids, straightening
from .choosing import choose
from .grids import Grid
from .network import SIDE, Array

_NO_GRID = Message(
    "picture.no_grid", "No grid was found in this picture. Crop it to the board, and take it straight on."
)
_NO_CLUES = Message("picture.no_clues", "The grid in this picture has no clues that can be read.")
_BAD_CORNERS = Message("picture.bad_corners", "Those corners make no grid. Put one on each corner of the board.")
_CUT = Message("picture.cut", "The grid runs off the edge of the picture, so part of the board may be missing.")
_SEVERAL = Message("picture.several", "The picture could hold more than one board. Crop it to the one that you want.")


def read(data: bytes, frame: Frame | None = None) -> Reading:
    """With a `frame`, the person has said where the grid is."""
    original = files.opened(data)
    image, back, found = _in_frame(original, frame) if frame else _search(original)
    if not found:
        raise NoGrid(_NO_GRID)
    grid, settled, has_rival = choose(image, found)
    if not settled.clues:
        raise NoGrid(_NO_CLUES)
    board = Board(*grid.size, tuple(settled.clues))
    (left, right), (top, bottom) = grid.cols[[0, -1]], grid.rows[[0, -1]]
    corners = (
        straightening.moved(back, np.array([(left, top), (right, top), (right, bottom), (left, bottom)]))
        / original.size
    )
    trouble = _CUT if grid.is_cut else _SEVERAL if has_rival else _trouble(board, settled)
    notes: list[str] = [] if trouble else [_settled(cell) for cell in settled.doubts]
    return Reading(board, notes, seen=Seen(corners.round(4).tolist(), settled.doubts, trouble))


def _search(image: Image.Image) -> tuple[Image.Image, Array, list[Grid]]:
    straight, back = straightening.straightened(image)
    found = grids.find(straight)
    if not found and straight is not image:  # Something else in it was slanted.
        return image, np.eye(3), grids.find(image)
    return straight, back, found


def _in_frame(image: Image.Image, frame: Frame) -> tuple[Image.Image, Array, list[Grid]]:
    corners = np.array(frame.corners, float) * image.size
    sides = np.roll(corners, -1, axis=0) - corners
    following = np.roll(sides, -1, axis=0)
    if (sides[:, 0] * following[:, 1] - sides[:, 1] * following[:, 0]).min() < 100:
        raise NoGrid(_BAD_CORNERS)
    pitch = int(
        np.clip(np.linalg.norm(sides[0]) / frame.width, SIDE, max(SIDE, 1600 // max(frame.width, frame.height)))
    )
    cols, rows = (pitch * (np.arange(count + 1) + 0.5) for count in (frame.width, frame.height))
    back = straightening.between(
        np.array([(cols[x], rows[y]) for x, y in ((0, 0), (-1, 0), (-1, -1), (0, -1))]), corners
    )
    flat = straightening.warped(image, back, (pitch * (frame.width + 1), pitch * (frame.height + 1)))
    # A finger is rough, so lines that are there to be seen have the last word.
    snapped = [grid for grid in grids.find(flat)[:1] if grid.size == (frame.width, frame.height)]
    return flat, back, [grid._replace(is_cut=False) for grid in snapped] or [Grid(cols, rows)]


def _trouble(board: Board, settled: clues.Settled) -> Message | None:
    if settled.is_sure:
        return None
    if settled.doubts:
        return Message(
            "picture.unsure",
            "The cell at %(cell)s is hard to read, and the puzzle does not settle it.",
            cell=name_cell(*settled.doubts[0]),
        )
    return Message(
        "picture.unsound",
        "The picture reads as a %(size)s board that does not have exactly one solution, so something may be misread.",
        size=board.size,
    )


def _settled(cell: clues.Cell) -> Message:
    return Message(
        "picture.settled", "The cell at %(cell)s was hard to read, and only this reading fits.", cell=name_cell(*cell)
    )
