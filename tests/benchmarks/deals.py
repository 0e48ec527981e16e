"""A deal from an empty pool beside the generator alone, and the solver's help on giants. In CPU time."""

from contextlib import suppress
from random import Random
from statistics import mean, quantiles
from unittest.mock import patch

from puzzles import pools, solver_api
from puzzles.engine.budget import NO_TIME_LIMIT, Budget, OutOfBudget
from puzzles.engine.generator import generate
from puzzles.engine.themes import set_board

from .timing import milliseconds


def measure():
    yield from empty_pools(20)
    yield from help_on_giants(3)


def empty_pools(rounds):
    def plain(recipe, rng):
        with suppress(OutOfBudget):
            generate(recipe, rng, Budget(0.8))

    def deal(recipe, rng):
        titled.append(bool(pools.deal_titled(recipe, rng).title))

    rng = Random(1)
    with patch.object(pools, "_take", return_value=None):
        for game in pools.SIZES:
            recipes = [one for one in pools.OFFERS.values() if one.game is game and not pools.is_giant(one)]
            titled = []
            pairs = [(milliseconds(plain, one, rng), milliseconds(deal, one, rng)) for one in recipes * rounds]
            alone, dealt = map(mean, zip(*pairs, strict=True))
            yield f"{game.title()} from an empty pool: {dealt:.0f} ms, {dealt / alone:.2f}× the generator; {mean(titled):.0%} have a title"
        titled, giants = [], list(filter(pools.is_giant, pools.OFFERS.values()))
        times = [milliseconds(deal, one, rng) for one in giants * max(1, rounds // 10)]
        yield f"A giant from empty pools: mean {mean(times):.0f} ms, slowest {max(times):.0f} ms; {mean(titled):.0%} have a title"


def help_on_giants(rounds):
    """Each board is solved by hints alone, with a Check after every tenth."""
    for size in ((20, 15), *pools.GIANTS):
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
