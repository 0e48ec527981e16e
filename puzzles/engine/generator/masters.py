"""Boards that stay hard: the three simplest techniques stall again and again, and each hint can still be followed."""

import math
from contextlib import suppress
from random import Random

from puzzles.engine.board import Board, Game, Shape
from puzzles.engine.budget import NO_TIME_LIMIT
from puzzles.engine.code import encode
from puzzles.engine.grading import Difficulty
from puzzles.engine.grid import grid_of
from puzzles.engine.hints.walkthrough import longest_hint
from puzzles.engine.proof import Proven, prove
from puzzles.engine.stalls import Stalls, stalls_of

from .repairing import repair
from .sketch import Sketch, Stuck
from .targets import target_for
from .tiling import Tiler, random_cell

LEAST_STALLS = 4
MOST_HINT_STEPS = 7
_SCALES = {Game.PATCHES: (5, 6, 7), Game.SHIKAKU: (6, 7, 8)}
_CHANGES_FOR_A_CLUE = 250
_WARMTH = 0.12
_MOST_DOMINOES, _MOST_BLANKS = 0.2, 0.12
_CELLS_FOR_A_CLUE = (4, 7.5)


def make_master(game: Game, side: int, stalls: int, rng: Random) -> Proven:
    """Make a symmetric Expert board that stalls at least so often. It takes seconds, or minutes for six stalls."""
    while True:
        tiler = Tiler(grid := grid_of(side, side), rng, rng.choice(_SCALES[game]))
        with suppress(Stuck):
            sketch = Sketch(grid, True, game is Game.PATCHES, {}).on(tiler.tile(), tiler)
            sketch, _ = repair(sketch, target_for(game, side * side, None, rng), tiler, NO_TIME_LIMIT)
            return _harden(sketch, game, stalls, tiler)


def shortcoming(board: Board) -> str:
    """For editors: why a proven board is no master, or nothing."""
    if (stalls := getattr(stalls_of(board), "separate", 0)) < LEAST_STALLS:
        return f"It must stall the simplest techniques {LEAST_STALLS} times, and does so {stalls}."
    if (steps := longest_hint(board)) > MOST_HINT_STEPS:
        return f"One of its hints has {steps} steps, and {MOST_HINT_STEPS} is the most."
    return ""


def _harden(sketch: Sketch, game: Game, wanted: int, tiler: Tiler) -> Proven:
    """Anneal: a slightly worse board is sometimes kept, since a new stall seldom comes of one change."""
    merit, refusals = -math.inf, 0
    for _ in range(_CHANGES_FOR_A_CLUE * len(sketch.pieces)):
        try:
            changed = _change(sketch, tiler)
        except Stuck:
            continue
        board, needed = changed.board(), merit + _WARMTH * math.log(1 - tiler.rng.random())
        if board.game is not game or changed.pieces == sketch.pieces or not (stalls := stalls_of(board)):
            continue
        flaws = _flaws(changed, board)
        if (its_merit := _merit(stalls) - flaws) < needed:
            continue
        sketch, merit = changed, its_merit
        if stalls.separate >= wanted and not flaws:
            proven = prove(encode(board))
            if proven.difficulty is Difficulty.EXPERT and longest_hint(board) <= MOST_HINT_STEPS:
                return proven
            if (refusals := refusals + 1) > 12:
                break
    raise Stuck


def _merit(stalls: Stalls) -> float:
    """A stall that leaves most of the board open has room for more after it. Many in a row make for a long hint."""
    return stalls.separate + stalls.left_open - 0.3 * max(0, stalls.rounds - stalls.separate - 1)


def _flaws(sketch: Sketch, board: Board) -> float:
    """How far it is from the proportions of a daily, in clues."""
    count, cells, (least, most) = len(board.clues), board.width * board.height, _CELLS_FOR_A_CLUE
    dominoes = sum(patch.bit_count() == 2 for patch in sketch.pieces)
    blanks = sum(clue.shape is Shape.FREEFORM and not clue.area for clue in board.clues)
    excesses = (
        dominoes - _MOST_DOMINOES * count,
        blanks - _MOST_BLANKS * count,
        count - cells / least,
        cells / most - count,
    )
    return sum(max(0, excess) for excess in excesses)


def _change(sketch: Sketch, tiler: Tiler) -> Sketch:
    rng = tiler.rng
    patch, roll = rng.choice(list(sketch.pieces)), rng.random()
    piece = sketch.pieces[patch]
    if sketch.shapes and roll < 0.45:
        flips_shape = rng.random() < 0.5
        return sketch.showing(patch, shape=piece.shows_shape ^ flips_shape, number=piece.shows_number == flips_shape)
    if (elsewhere := piece.spots & ~piece.cell) and roll < 0.75:
        return sketch.moved(patch, random_cell(elsewhere, rng))
    return sketch.retiled(patch, tiler)
