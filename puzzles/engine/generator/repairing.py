"""Change a sketch until the solver finishes it."""

from puzzles.engine.budget import Budget
from puzzles.engine.grid import Mask
from puzzles.engine.position import Position
from puzzles.engine.solver import Result, reason
from puzzles.engine.steps import Technique

from .sketch import Sketch, Stuck
from .targets import Target
from .tiling import Tiler, random_cell

_REPAIRS = 40


def repair(sketch: Sketch, target: Target, tiler: Tiler, budget: Budget) -> tuple[Sketch, Result]:
    hardest = target.hardest if target.difficulty else Technique.SHARED_CELLS
    for _ in range(_REPAIRS + len(sketch.pieces)):
        result, position = reason(sketch.board(), hardest, budget)
        if result.reasoned:
            return sketch, result
        order = sketch.order()
        for group in position.groups(budget):
            sketch = _block_a_rival(sketch, order, group, tiler)
    raise Stuck


def _block_a_rival(sketch: Sketch, order: list[Mask], stalled: Position, tiler: Tiler) -> Sketch:
    """Move a clue so that one surviving wrong candidate holds two clues, or loses its own."""
    rng = tiler.rng
    clues = [clue for clue in stalled.open if order[clue] in sketch.pieces]
    if not clues:
        return sketch
    rng.shuffle(clues)
    for clue in clues[:6] if rng.random() > 0.1 else ():
        rival = rng.choice([mask for mask in stalled.candidates[clue] if mask != order[clue]])
        for other in clues:
            spots = sketch.pieces[order[other]].spots & (~rival if other == clue else rival)
            if spots:
                return sketch.moved(order[other], random_cell(spots, rng))
    return sketch.retiled(order[clues[0]], tiler)
