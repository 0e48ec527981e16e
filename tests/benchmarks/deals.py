"""A deal from an empty pool beside the first release's, and the solver's help on giants. In CPU time."""

import json
import os
import sys
from contextlib import contextmanager
from random import Random
from statistics import mean, quantiles
from subprocess import PIPE, Popen

from puzzles import pools, solver_api
from puzzles.engine.budget import NO_TIME_LIMIT
from puzzles.engine.grading import DIFFICULTIES
from puzzles.engine.themes import set_board
from tests.tools import ROOT

from . import released
from .timing import milliseconds

DEALER = """
import json, random, sys, time
import django
django.setup()
from puzzles import pools

pools.PoolBoard.objects = pools.PoolBoard.objects.none()  # Empty, with no database to ask.
rng = random.Random(1)
for line in sys.stdin:
    began = time.process_time()
    pools.deal(pools.OFFERS[tuple(json.loads(line))], rng)
    print((time.process_time() - began) * 1000, flush=True)
"""


def measure():
    yield from empty_pools(20)
    yield from help_on_giants(3)


def empty_pools(rounds):
    with released.checkout() as tree, dealer(tree) as before, dealer(ROOT) as now:
        for game in pools.SIZES:
            for difficulty in DIFFICULTIES:
                keys = [
                    key
                    for key, one in pools.OFFERS.items()
                    if (one.game, one.difficulty) == (game, difficulty) and not pools.is_giant(one)
                ]
                then, dealt = (
                    mean(side) for side in zip(*((before(key), now(key)) for key in keys * rounds), strict=True)
                )
                yield f"{difficulty.title()} {game.title()} from an empty pool: {dealt:.0f} ms, {dealt / then:.2f}× the first release"
        times = [now(key) for key, one in pools.OFFERS.items() if pools.is_giant(one)]
        yield f"A giant from empty pools: mean {mean(times):.0f} ms, slowest {max(times):.0f} ms"


@contextmanager
def dealer(tree):
    """Yield a function that has a tree deal one board of a kind, and returns the milliseconds that it took."""
    environment = os.environ | released.environment(tree) | {"DJANGO_SETTINGS_MODULE": "tests.settings"}
    with Popen([sys.executable, "-c", DEALER], cwd=tree, env=environment, stdin=PIPE, stdout=PIPE, text=True) as child:

        def deal(key):
            print(json.dumps(key), file=child.stdin, flush=True)
            return float(child.stdout.readline())

        yield deal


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
