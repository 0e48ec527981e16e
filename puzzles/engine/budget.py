"""One allowance of time and memory for enumeration, reasoning and search."""

import math
import time
from collections.abc import Callable


class OutOfBudget(Exception):
    """The work would take more time or memory than was allowed."""


class Overloaded(OutOfBudget):
    """The machine gave the work too little of its time. That says nothing about the board."""


class Budget:
    """Counts the CPU time of the thread that made it, so that a busy machine does not make a board seem costly.

    `wall_seconds` is the backstop. By default it lets the work run at a third of full speed, and a second more.
    """

    def __init__(
        self,
        seconds: float = math.inf,
        *,
        memory: int = 100_000_000,
        clock: Callable[[], float] = time.thread_time,
        wall_seconds: float | None = None,
    ) -> None:
        self._clock = clock
        self._deadline = clock() + seconds
        self._memory = memory
        now = time.monotonic()
        self._backstop = now + (3 * seconds + 1 if wall_seconds is None else wall_seconds)
        self._look_again(now, seconds)

    def check(self, bytes_held: int = 0) -> None:
        if bytes_held > self._memory:
            raise OutOfBudget("The board has too many possibilities to hold in memory.")
        if (now := time.monotonic()) > self._next_look:
            if (left := self._deadline - self._clock()) < 0:
                raise OutOfBudget("The time limit ran out.")
            if now > self._backstop:
                raise Overloaded("The machine is too busy.")
            self._look_again(now, left)

    def _look_again(self, now: float, seconds_left: float) -> None:
        # Reading CPU time takes a system call. It cannot run ahead of the wall, so there is no need to ask sooner.
        self._next_look = min(now + seconds_left, self._backstop) if self._clock is time.thread_time else -math.inf


NO_TIME_LIMIT = Budget()
