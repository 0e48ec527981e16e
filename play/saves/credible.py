"""Which times count in a board's figures. One that does not is stored as it came, and keeps its streak day.

It must be one that a hand could reach, and tests/vectors/times.json keeps the browser's rule for that the same.
One person can be any number of guests, so only the first few from an address count on each board.
"""

from functools import lru_cache

from django.db.models import QuerySet
from django.utils.crypto import salted_hmac

from puzzles.engine.code import decode, digest

from . import storage
from .models import Solve

GUESTS_FROM_AN_ADDRESS = 3
LEAST_MS_PER_PATCH = 100


@lru_cache(maxsize=4096)
def least_ms(code: str) -> int:
    return len(decode(code).clues) * LEAST_MS_PER_PATCH


def timed_solves(code: str) -> QuerySet[Solve]:
    """A board's solves that have a time to count."""
    return Solve.objects.filter(
        digest=digest(code), revealed=False, elapsed_ms__gte=least_ms(code), is_crowded_out=False
    )


def note_origin(solves: list[Solve], network: str) -> None:
    """For a guest's new solves. An origin differs from board to board, so it links no two, and keeps no address."""
    origins = {solve.digest: _origin(solve.digest, network) for solve in solves}
    counts = storage.solves_from(origins)
    for solve in solves:
        if counts[solve.digest] < GUESTS_FROM_AN_ADDRESS:
            solve.origin = origins[solve.digest]
        else:
            solve.is_crowded_out = True


def _origin(board: str, network: str) -> int:
    return int(salted_hmac("origin", f"{board} {network}", algorithm="sha256").hexdigest()[:7], 16)
