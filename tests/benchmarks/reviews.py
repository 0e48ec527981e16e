"""The CPU that the review of a 10×10 Expert takes, from the request's log to its worded answer, beside one full solve."""

from random import Random
from statistics import median, quantiles

from rest_framework.test import APIRequestFactory

from play.review import api as route
from puzzles.engine.budget import NO_TIME_LIMIT
from puzzles.engine.code import decode, digest
from puzzles.engine.solver import solve_in_full
from puzzles.shipped import read_collection, read_proofs
from tests.benchmarks.timing import milliseconds
from tests.making import fresh_code
from tests.solves import OPENED, human_solve


def review(body):
    request = APIRequestFactory().post("/api/v1/review/", body, format="json")
    request.session = {}
    response = route.ReviewView.as_view(authentication_classes=[], throttle_classes=[])(request).render()
    assert response.data["explained"]


def measure():
    # With a budget, a slow review would go to a child process, whose time would not be counted.
    route._ask = lambda question, **arguments: question(NO_TIME_LIMIT, **arguments)
    route.in_play.among = lambda *_: set()  # It would need a database.
    proofs = read_proofs()
    experts = [code for _, code in read_collection("library") if proofs[digest(code)]["difficulty"] == "expert"]
    games = {
        "Patches": [fresh_code(f"review {seed}", 10, "expert") for seed in range(40)],
        "Shikaku": [code for code in experts if decode(code).width == decode(code).height == 10],
    }
    for game, codes in games.items():
        bodies = [human_solve(code, Random(code), slips=2, hints=1).body(opened=OPENED) for code in codes]
        review(bodies[0])
        times = [milliseconds(review, body) for body in bodies]
        solves = [milliseconds(solve_in_full, decode(code), NO_TIME_LIMIT) for code in codes]
        yield (
            f"{len(codes)} {game}: median {median(times):.0f} ms, {median(times) / median(solves):.1f}× a "
            f"solve; 95% in {quantiles(times, n=20, method='inclusive')[-1]:.0f} ms, the slowest in {max(times):.0f} ms"
        )
        yield (f"  {sum(spent < 100 for spent in times)} in under 100 ms")
