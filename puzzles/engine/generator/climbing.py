"""Change a sketch that the solver finishes until it meets its target."""

from random import Random

from puzzles.engine.board import Game
from puzzles.engine.budget import Budget
from puzzles.engine.grid import Mask
from puzzles.engine.solver import Result, reason

from .sketch import Sketch, Stuck
from .targets import Target
from .tiling import Tiler, random_cell


def climb(sketch: Sketch, result: Result, target: Target, tiler: Tiler, budget: Budget) -> Result:
    """Keep each small change after which the solver still finishes and the target is no further off."""
    shortfall, patience = target.shortfall(result), 4 * len(sketch.pieces) + 20
    idle = 0
    while shortfall:
        idle += 1
        if idle > patience:
            raise Stuck
        changed = _change(sketch, result, target, tiler)
        if changed.pieces == sketch.pieces:
            continue
        outcome, _ = reason(changed.board(), target.hardest, budget)
        if outcome.reasoned and (distance := target.shortfall(outcome)) <= shortfall:
            idle = idle if distance == shortfall else 0
            sketch, result, shortfall = changed, outcome, distance
    return result


def _change(sketch: Sketch, result: Result, target: Target, tiler: Tiler) -> Sketch:
    rng, order = tiler.rng, sketch.order()
    least, most = target.opening(len(order), sketch.grid.width * sketch.grid.height)
    opening = result.opening
    if len(opening) > most and rng.random() < 0.7:
        order = [order[clue] for clue in opening]
    elif len(opening) < least and rng.random() < 0.7:
        order = [patch for clue, patch in enumerate(order) if clue not in opening]
    patch = rng.choice(order)
    piece, roll = sketch.pieces[patch], rng.random()
    if target.game is Game.PATCHES and roll < 0.65:
        return _hide_or_show(sketch, order, target, rng)
    if (elsewhere := piece.spots & ~piece.cell) and roll < 0.9:
        return sketch.moved(patch, random_cell(elsewhere, rng))
    return sketch.retiled(patch, tiler)


def _hide_or_show(sketch: Sketch, patches: list[Mask], target: Target, rng: Random) -> Sketch:
    """Hide what the target wants more of hidden, and otherwise flip anything."""
    pieces, count = sketch.pieces, len(sketch.pieces)
    wanted = []
    if sum(not piece.shows_number for piece in pieces.values()) < target.hidden_numbers(count)[0]:
        wanted += [(patch, False) for patch in patches if pieces[patch].shows_number]
    if sum(not piece.shows_shape for piece in pieces.values()) < target.hidden_shapes(count)[0]:
        wanted += [(patch, True) for patch in patches if pieces[patch].shows_shape]
    patch, flip_shape = rng.choice(wanted) if wanted else (rng.choice(patches), rng.random() < 0.5)
    piece = pieces[patch]
    return sketch.showing(patch, shape=piece.shows_shape ^ flip_shape, number=piece.shows_number == flip_shape)
