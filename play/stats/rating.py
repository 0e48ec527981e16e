"""A player's private rating. It is worked out afresh from their solves, in the order in which they were finished."""

import json
import math
from collections.abc import Iterable, Iterator
from datetime import date
from typing import NamedTuple

from accounts.models import Player
from frontend.database import read
from play.par import pars
from play.par.facts import patches_in, worked_out
from play.par.models import BoardPar, ParFit
from play.saves.credible import LEAST_MS_PER_PATCH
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
_FIRST_SOLVES = """
    SELECT code, finished, elapsed_ms, hints, checks, facts, shift
    FROM play_solve s LEFT JOIN play_boardpar b ON b.digest = s.digest
    WHERE player_id = %s AND round = 1 AND NOT revealed AND (b.game IS NULL OR b.game = %s)
    ORDER BY finished DESC, s.digest LIMIT %s"""


class Played(NamedTuple):
    day: date
    code: str
    seconds: float
    par: float
    aid: float
    """What hints and Checks cost, as a share of par."""


def played_by(player: Player, fit: ParFit, budget: Budget) -> list[Played]:
    """Oldest first. Boards that nobody has graded yet are graded now, and kept even if the budget runs out."""
    played, fresh = [], []
    try:
        for code, finished, ms, hints, checks, stored, shift in read(
            _FIRST_SOLVES, [player.pk, fit.game, _MOST_SOLVES]
        ):
            if stored is None:
                budget.check()
                fresh.append(row := worked_out(code))
                facts, shift = row.facts if row.game == fit.game else [], row.shift
            else:
                facts = json.loads(stored)
            if facts and ms >= LEAST_MS_PER_PATCH * (patches := patches_in(facts)):
                aid = (_PATCHES_FOR_A_HINT * hints + _PATCHES_FOR_A_CHECK * checks) / patches
                played.append(Played(finished.date(), code, ms / 1000, pars.from_facts(facts, shift, fit.weights), aid))
    finally:
        BoardPar.objects.bulk_create(fresh, batch_size=500, ignore_conflicts=True)
    return played[::-1]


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
