"""Players of known skill, whose times follow a model that is not the one that is fitted."""

import math
from collections import Counter
from datetime import UTC, datetime, timedelta
from random import Random
from statistics import correlation, mean

from play.par.estimate import estimate
from play.saves.models import Solve
from puzzles.engine.code import decode, digest
from puzzles.engine.grading import grade
from puzzles.engine.solver import solve

BEGAN = datetime(2026, 4, 1, tzinfo=UTC)
_SECONDS_FOR_A_WAVE = {"only_fit": 0.5, "only_reach": 5, "shared_cells": 11, "area_count": 20, "look_ahead": 45}


class Puzzle:
    """Drawing and thinking add up, where the fit multiplies, and each board has a quirk that no fact shows."""

    def __init__(self, code):
        result = solve(board := decode(code))
        waves = Counter(str(wave[0].technique) for wave in result.waves)
        quirk = Random(code).lognormvariate(0, 0.15)
        self.code, self.digest, self.estimate = code, digest(code), estimate(len(board.clues), grade(result))
        self.drawing = quirk * (4 + 1.4 * len(board.clues) + 0.1 * board.width * board.height)
        self.thinking = quirk * (0.15 * result.score + sum(_SECONDS_FOR_A_WAVE[name] * n for name, n in waves.items()))
        self.usual = self.drawing + self.thinking


def solves_of(player, skill, puzzles, rng, cheats=False):
    """Skill helps thinking twice as much as drawing. One solve in twelve is left idle, and the weak take hints."""
    for n, puzzle in enumerate(puzzles):
        seconds = (puzzle.drawing * math.exp(-skill / 2) + puzzle.thinking * math.exp(-skill)) * rng.gammavariate(
            9, 1 / 9
        )
        seconds += rng.uniform(60, 900) * (rng.random() < 1 / 12)
        hints = rng.randint(1, 2) * (rng.random() < 0.1 - skill / 10)
        at = BEGAN + timedelta(hours=n)
        yield Solve(
            player=player,
            digest=puzzle.digest,
            code=puzzle.code,
            begun=at,
            finished=at,
            elapsed_ms=round(1000 * (rng.uniform(1, 12) if cheats else seconds * 0.9**hints)),
            hints=0 if cheats else hints,
            revealed=False,
            on_time=False,
        )


def populate(players, puzzles, each, rng):
    """Return the honest players' skills. One in twenty cheats, and the strong lean to long boards."""
    skills, by_length = {}, sorted(puzzles, key=lambda puzzle: puzzle.usual)
    for place, player in enumerate(players):
        skill, cheats = rng.gauss(0, 0.6), place % 20 == 19
        start = round(len(puzzles) * min(0.3, max(0, 0.15 + skill / 8)))
        chosen = rng.sample(by_length[start : start + round(0.7 * len(puzzles))], each)
        Solve.objects.bulk_create(solves_of(player, skill, chosen, rng, cheats))
        skills |= {} if cheats else {player: skill}
    return skills


def rank_correlation(one, other):
    return correlation(*([sorted(values).index(value) for value in values] for values in (one, other)))


def usual_error(pars, puzzles):
    return math.exp(mean(abs(math.log(par / puzzle.usual)) for par, puzzle in zip(pars, puzzles, strict=True))) - 1
