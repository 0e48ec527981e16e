"""Par and ratings on simulated players, and what fitting a million solves costs."""

import resource
import time
from random import Random

from django.db import connection

from play.par import learning, pars
from play.par.facts import worked_out
from play.par.models import ParFit
from play.saves.models import Solve
from play.stats import rating
from puzzles import shipped
from puzzles.engine.budget import NO_TIME_LIMIT
from tests.making import make_players
from tests.par import simulation
from tests.par.simulation import Puzzle


def measure():
    name = connection.creation.create_test_db(verbosity=0, serialize=False)
    try:
        yield from accuracy()
        yield from cost()
    finally:
        connection.creation.destroy_test_db(name, verbosity=0)


def accuracy():
    for game, collection in (("patches", "catalog"), ("shikaku", "library")):
        puzzles = [Puzzle(code) for _, code in shipped.read_collection(collection)]
        skills, unseen = simulation.populate(make_players(1000), puzzles[::2], 20, Random(game)), puzzles[1::2]
        learning.learn(NO_TIME_LIMIT)
        fit = pars.fit_of(game)
        ratings = [list(rating.ratings_after(rating.played_by(player, fit, NO_TIME_LIMIT)))[-1] for player in skills]
        learnt = simulation.usual_error([pars.seconds(worked_out(each.code), fit.weights) for each in unseen], unseen)
        first = simulation.usual_error([each.estimate for each in unseen], unseen)
        yield f"{game}: rank correlation {simulation.rank_correlation(ratings, list(skills.values())):.3f} after 20 solves"
        yield f"  On unseen boards par is off by {learnt:.0%}, and the estimate by {first:.0%}"


def cost():
    simulation.populate(make_players(9600), [Puzzle(code) for _, code in shipped.read_lines()], 100, Random(2))
    ParFit.objects.all().delete()
    began, held = time.process_time(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    count = sum(1 for _ in Solve.objects.values_list("digest", "player", "elapsed_ms").iterator(5000))
    read = time.process_time()
    learning.learn(NO_TIME_LIMIT)
    spent, more = time.process_time() - read, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - held
    yield f"{count:,} solves: {spent:.0f} s, {spent / (read - began):.1f}× reading them, and {more / 1024:.0f} MB more"
