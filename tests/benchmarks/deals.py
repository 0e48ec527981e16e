"""A deal from an empty pool, and the solver's help on giants. In CPU time."""

from random import Random
from statistics import mean, quantiles

from puzzles import pools, solver_api
from puzzles.engine.budget import NO_TIME_LIMIT
from puzzles.engine.grading import DIFFICULTIES
from puzzles.engine.themes import set_board
from puzzles.games import GIANTS

from .timing import milliseconds


def measure():
    yield from empty_pools(20)
    yield from help_on_giants(3)


def empty_pools(rounds):
    rng = Random(1)
    for giants in (False, True):
        for difficulty in DIFFICULTIES:
            recipes = [r for r in pools.OFFERS.values() if (r.difficulty, pools.is_giant(r)) == (difficulty, giants)]
            times = [milliseconds(pools._make_now, r, rng, None) for r in recipes * (rounds // 4 if giants else rounds)]
            kind = "giants" if giants else "boards"
            yield f"{difficulty.title()} {kind} from an empty pool: mean {mean(times):.0f} ms, slowest {max(times):.0f} ms"


def help_on_giants(rounds):
    """Each board is solved by hints alone, with a Check after every tenth."""
    for size in ((20, 15), *GIANTS):
        rng, hints, checks, steps = Random(1), [], [], []
        for recipe in [one for one in pools.OFFERS.values() if (one.width, one.height) == size] * rounds:
            proven, patches = set_board(recipe, rng).proven, []
            while len(patches) < len(proven.board.clues):
                hints.append(milliseconds(_take_a_hint, proven.code, patches))
                if len(patches) % 10 == 0:
                    checks.append(milliseconds(solver_api.check, NO_TIME_LIMIT, proven.code, patches, []))
            steps.append(milliseconds(solver_api.solution, NO_TIME_LIMIT, proven.code, True))
        yield (
            f"{size[0]}×{size[1]}: 95% of hints in {quantiles(hints, n=20)[-1]:.0f} ms, the slowest {max(hints):.0f} ms; "
            f"the slowest Check {max(checks):.0f} ms; all of a board's steps in {max(steps):.0f} ms at most"
        )


def _take_a_hint(code, patches):
    patches.append(solver_api.hint(NO_TIME_LIMIT, code, patches, [])["patch"])
