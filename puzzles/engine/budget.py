"""One allowance of time and memory for enumeration, reasoning and search."""

import math
import time
from collections.abc import Callable


class OutOfBudget(Exception):
    """The work would take more time or memory than was allowed."""


class Budget:
    def __init__(
        self,
        seconds: float = math.inf,
        *,
        memory: int = 100_000_000,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._clock = clock
        self._deadline = clock() + seconds
        self._memory = memory

    def check(self, bytes_held: int = 0) -> None:
        if bytes_held > self._memory:
            raise OutOfBudget("The board has too many possibilities to hold in memory.")
        if self._clock() > self._deadline:
            raise OutOfBudget("The time limit ran out.")


NO_TIME_LIMIT = Budget()
