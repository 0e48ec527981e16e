"""A player's private rating. It is worked out afresh from their solves, in the order in which they were finished."""

import math
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import NamedTuple

from accounts.models import Player
from play.par import pars
from play.par.facts import patches_in, worked_out
from play.par.models import BoardPar, ParFit
from play.saves.credible import LEAST_MS_PER_PATCH
from play.saves.models import Solve
from puzzles.engine.board import Game
from puzzles.engine.budget import Budget

AT_PAR = 1200
PROVISIONAL_UNDER = 10
_FOR_TWICE_AS_FAST = 400
_MOST_SOLVES = 2000
_MEMORY = 25
"""Once there are this many solves, each new one has that share of a say."""
_MOST_SURPRISE = 0.7
"""Half or twice the player's usual time. A solve that was left idle counts as no worse."""
_PATCHES_FOR_A_HINT, _PATCHES_FOR_A_CHECK = 3, 1
_SECONDS_FOR_ME, _ABOVE = 60, 100
_LADDERS = {
    Game.PATCHES: "6 easy, 6 medium, 7 medium, 6 hard, 7 hard, 8 hard, 8 expert, 10 hard, 10 expert",
    Game.SHIKAKU: "5 easy, 6 medium, 7 medium, 7 hard, 8 hard, 10 hard, 10 expert, 14 hard, 14 expert",
}


class Played(NamedTuple):
    finished: datetime
    code: str
    seconds: float
    par: float
    aid: float
    """What hints and Checks cost, as a share of par."""


def played_by(player: Player, fit: ParFit, budget: Budget) -> list[Played]:
    """Oldest first. Boards that nobody has graded yet are graded now, and kept even if the budget runs out."""
    first_solves = Solve.objects.filter(player=player, round=1, revealed=False).order_by("-finished", "digest")
    solves = list(
        first_solves.values_list("digest", "code", "finished", "elapsed_ms", "hints", "checks")[:_MOST_SOLVES]
    )
    rows, fresh = BoardPar.objects.in_bulk([solve[0] for solve in solves]), []
    try:
        for digest, code, *_ in solves:
            if digest not in rows:
                budget.check()
                fresh.append(rows.setdefault(digest, worked_out(code)))
    finally:
        BoardPar.objects.bulk_create(fresh, batch_size=500, ignore_conflicts=True)
    return [
        Played(
            finished,
            code,
            ms / 1000,
            pars.seconds(row, fit.weights),
            (_PATCHES_FOR_A_HINT * hints + _PATCHES_FOR_A_CHECK * checks) / patches_in(row),
        )
        for digest, code, finished, ms, hints, checks in reversed(solves)
        if (row := rows[digest]).game == fit.game and row.facts and ms >= LEAST_MS_PER_PATCH * patches_in(row)
    ]


def ratings_after(played: Iterable[Played]) -> Iterator[int]:
    speed = 0.0
    for count, each in enumerate(played, 1):
        # The first few say the most, and may lie furthest from a start that knew nothing.
        most = _MOST_SURPRISE * (1 + 2 / count)
        surprise = -math.log(each.seconds / each.par + each.aid) - speed
        speed += max(-most, min(most, surprise)) / min(count + 0.5, _MEMORY)
        yield max(100, round(AT_PAR + _FOR_TWICE_AS_FAST * speed / math.log(2)))


def kinds_for(rating: int | None, fit: ParFit) -> list[tuple[int, str]]:
    """The two sides and difficulties that someone a little stronger would solve in a minute."""
    par = _SECONDS_FOR_ME * 2 ** (((rating or AT_PAR - 300) + _ABOVE - AT_PAR) / _FOR_TWICE_AS_FAST)
    ladder = [(int(side), label) for side, label in map(str.split, _LADDERS[Game(fit.game)].split(","))]
    return sorted(ladder, key=lambda kind: abs(math.log(pars.of_kind(fit, *kind) / par)))[:2]
