"""Times that a hand could reach. tests/vectors/times.json keeps the browser's rule the same.

A quicker solve is stored as it came and keeps its streak day. It is left out wherever times are read.
"""

from functools import lru_cache

from django.db.models import QuerySet

from puzzles.engine.code import decode, digest

from .models import Solve

_LEAST_MS_PER_PATCH = 100


@lru_cache(maxsize=4096)
def least_ms(code: str) -> int:
    return len(decode(code).clues) * _LEAST_MS_PER_PATCH


def timed_solves(code: str) -> QuerySet[Solve]:
    """A board's solves that have a time to count."""
    return Solve.objects.filter(digest=digest(code), revealed=False, elapsed_ms__gte=least_ms(code))
