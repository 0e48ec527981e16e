"""Whose a run or a seat is, and the clock that a change is given."""

import uuid
from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from accounts.models import User

Clock = Callable[[], datetime]


class Owner(NamedTuple):
    user: User | None
    guest: uuid.UUID | None
