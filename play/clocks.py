"""A change that waits for its turn is given a clock, and reads it once it has."""

from collections.abc import Callable
from datetime import datetime

Clock = Callable[[], datetime]
