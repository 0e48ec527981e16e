"""What each cell of a grid may hold, and the board that the puzzle itself makes of those chances."""

import heapq
import math
from collections.abc import Iterator
from itertools import compress, islice, product
from typing import NamedTuple

import numpy as np
from PIL import Image

from puzzles.engine.board import Board, Clue, Shape
from puzzles.engine.budget import Budget
from puzzles.engine.solver import Status, solve
from puzzles.formats.totals import could_add_up

from . import network
from .grids import Grid
from .network import Array

CLEAR = 0.95
"""A reading this likely is never overruled."""
_PLAINLY_EMPTY = 0.995
_LEAST_CHANCE = 0.0005
_MOST_GUESSES = 8
_MOST_DOUBTS, _MOST_TRIED, _MOST_SOLVED = 20, 1000, 80
_SETTLING_ODDS = 20
_SECONDS_TO_SETTLE = 0.5
_VIEWS = ((0, 0, 0.5), (-0.035, 0.03, 0.53), (0.03, -0.03, 0.47))
"""Shifts and half a width, in cells. A clue that is read differently in one of them is doubtful."""

Cell = tuple[int, int]


class Guess(NamedTuple):
    chance: float
    clue: Clue | None


class Settled(NamedTuple):
    clues: list[Clue]
    doubts: list[Cell]
    """The least sure first."""
    is_sound: bool
    is_sure: bool
    """It is sound, and no other likely reading is."""
    plain: int
    """How many of its clues were read clearly."""


def guesses_for(image: Image.Image, grid: Grid) -> dict[Cell, list[Guess]]:
    """Each cell that is not plainly empty, with its likeliest readings first."""
    cells = list(product(range(len(grid.rows) - 1), range(len(grid.cols) - 1)))
    first = _views(image, grid, cells, _VIEWS[0])
    is_marked = np.ptp(first[:, 5:-5, 5:-5], axis=(1, 2)).max(1) > 14
    if not is_marked.any():
        return {}
    once = network.chances(first[is_marked])
    is_held = once[0][:, 0] < _PLAINLY_EMPTY
    if not (cells := list(compress(compress(cells, is_marked), is_held))):
        return {}
    seen = [
        [head[is_held] for head in once],
        *(network.chances(_views(image, grid, cells, view)) for view in _VIEWS[1:]),
    ]
    kinds, tens, units = (np.mean(head, axis=0) for head in zip(*seen, strict=True))
    area = max(math.prod(grid.size), 30)  # A strip that is looked at alone belongs to a larger grid.
    found = {cell: _guesses(cell, kinds[n], tens[n], units[n], area) for n, cell in enumerate(cells)}
    return _without_mere_tiles({cell: each for cell, each in found.items() if each[0].clue or each[0].chance < CLEAR})


def settle(width: int, height: int, guesses: dict[Cell, list[Guess]]) -> Settled:
    """Try the doubtful cells' readings, the likeliest first, for those that make a board with one solution."""
    doubts = sorted(
        (cell for cell, each in guesses.items() if each[0].chance < CLEAR), key=lambda cell: guesses[cell][0].chance
    )
    clear = [each[0].clue for cell, each in guesses.items() if cell not in doubts and each[0].clue]
    likeliest = [each[0].clue for each in guesses.values() if each[0].clue]
    sound: list[tuple[float, list[Clue]]] = []
    budget, solved, is_open = Budget(_SECONDS_TO_SETTLE), 0, False
    # Among mere doubts, some board can always be found.
    can_settle = len(clear) >= max(2, len(doubts) / 3) and len(doubts) <= _MOST_DOUBTS
    options = _likeliest_first([guesses[cell] for cell in doubts]) if can_settle else iter(())
    for chance, chosen in islice(options, _MOST_TRIED):
        if len(sound) > 1 or (sound and chance < sound[0][0] / _SETTLING_ODDS):
            break
        if not ((clues := clear + chosen) and could_add_up(board := Board(width, height, tuple(clues)))):
            continue
        status, solved = solve(board, budget).status, solved + 1
        if is_open := status is Status.GAVE_UP or solved > _MOST_SOLVED:
            break
        if status is Status.UNIQUE:
            sound.append((chance, clues))
    return Settled(
        sound[0][1] if sound else likeliest, doubts, bool(sound), len(sound) == 1 and not is_open, len(clear)
    )


def _views(image: Image.Image, grid: Grid, cells: list[Cell], view: tuple[float, float, float]) -> Array:
    (right, down, half), width, height = view, grid.cols[1] - grid.cols[0], grid.rows[1] - grid.rows[0]
    middles = np.array(
        [(grid.cols[col] + (0.5 + right) * width, grid.rows[row] + (0.5 + down) * height) for row, col in cells]
    )
    reach = half * np.array([width, height])
    boxes = np.clip(np.hstack([middles - reach, middles + reach]), 0, image.size * 2)
    return np.array(
        [image.resize((network.SIDE,) * 2, Image.Resampling.BILINEAR, tuple(box)) for box in boxes.tolist()]
    )


def _guesses(cell: Cell, kinds: Array, tens: Array, units: Array, most: int) -> list[Guess]:
    numbers: dict[int | None, float] = dict(enumerate(np.outer(tens, units[: network.NO_NUMBER]).flatten().tolist()))
    numbers = {
        number: chance for number, chance in numbers.items() if number and number <= most and chance > _LEAST_CHANCE
    }
    # What is left over for numbers that cannot be stays lost, so that such a cell is doubtful.
    numbers[None] = max(float(units[network.NO_NUMBER] - kinds[0]), 0)
    total = max(1 - float(kinds[0]), 1e-9)
    found = [
        Guess(float(kind * chance / total), Clue(*cell, shape, number))
        for (shape, kind), (number, chance) in product(zip(network.KINDS, kinds, strict=True), numbers.items())
        if shape
    ]
    found = sorted([Guess(float(kinds[0]), None), *found], key=lambda guess: -guess.chance)[:_MOST_GUESSES]
    return found[:1] + [guess for guess in found[1:] if guess.chance > _LEAST_CHANCE]


def _without_mere_tiles(guesses: dict[Cell, list[Guess]]) -> dict[Cell, list[Guess]]:
    """Some Shikaku put every number on a square tile. A Square 6 cannot be, which gives those away."""
    clues = [each[0].clue for each in guesses.values() if each[0].clue]
    misfits = sum(clue.shape is Shape.SQUARE and math.isqrt(clue.area or 1) ** 2 != (clue.area or 1) for clue in clues)
    if misfits < 2 or any(clue.shape in (Shape.WIDE, Shape.TALL) or not clue.area for clue in clues):
        return guesses
    plain = {}
    for cell, each in guesses.items():
        chances: dict[Clue | None, float] = {}
        for chance, clue in each:
            bare = clue and clue._replace(shape=Shape.FREEFORM)
            chances[bare] = chances.get(bare, 0) + chance
        plain[cell] = sorted((Guess(chance, clue) for clue, chance in chances.items()), key=lambda guess: -guess.chance)
    return plain


def _likeliest_first(cells: list[list[Guess]]) -> Iterator[tuple[float, list[Clue]]]:
    def entry(picks: tuple[int, ...]) -> tuple[float, tuple[int, ...]]:
        return -math.prod(each[pick].chance for each, pick in zip(cells, picks, strict=True)), picks

    waiting = [entry((0,) * len(cells))]
    while waiting:
        chance, picks = heapq.heappop(waiting)
        yield -chance, [clue for each, pick in zip(cells, picks, strict=True) if (clue := each[pick].clue)]
        # Only the last changed cell and those after it move on, so each choice comes once.
        for place in range(max((n for n, pick in enumerate(picks) if pick), default=0), len(cells)):
            if picks[place] + 1 < len(cells[place]):
                heapq.heappush(waiting, entry((*picks[:place], picks[place] + 1, *picks[place + 1 :])))
