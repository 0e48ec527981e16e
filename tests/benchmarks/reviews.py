"""The CPU that the review of a 10×10 Expert takes, from the request's log to its worded answer, beside one full solve."""

from random import Random
from statistics import median, quantiles

from rest_framework.test import APIRequestFactory

from play.api.review import ReviewView
from puzzles import isolation
from puzzles.engine.budget import NO_TIME_LIMIT
from puzzles.engine.code import decode, digest
from puzzles.engine.solver import solve_in_full
from puzzles.shipped import read_collection, read_proofs
from tests.benchmarks.timing import milliseconds
from tests.solves import OPENED, human_solve


def review(body):
    request = APIRequestFactory().post("/api/v1/review/", body, format="json")
    response = ReviewView.as_view(throttle_classes=[])(request).render()
    assert response.data["explained"]


def measure():
    isolation._SECONDS_HERE = 60  # A child process's time would not be counted.
    proofs = read_proofs()
    for collection in ("catalog", "library"):
        codes = [code for _, code in read_collection(collection) if proofs[digest(code)]["difficulty"] == "expert"]
        codes = [code for code in codes if decode(code).width == decode(code).height == 10]
        bodies = [human_solve(code, Random(code), slips=2, hints=1).body(opened=OPENED) for code in codes]
        review(bodies[0])
        times = [milliseconds(review, body) for body in bodies]
        solves = [milliseconds(solve_in_full, decode(code), NO_TIME_LIMIT) for code in codes]
        yield (
            f"{len(codes)} in the {collection}: median {median(times):.0f} ms, {median(times) / median(solves):.1f}× a "
            f"solve; 95% in {quantiles(times, n=20, method='inclusive')[-1]:.0f} ms, the slowest in {max(times):.0f} ms"
        )
