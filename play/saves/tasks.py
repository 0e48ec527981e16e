from contextlib import suppress
from datetime import datetime

from puzzles.engine.budget import Budget, OutOfBudget

from . import early_solves


def summarise(now: datetime) -> None:
    with suppress(OutOfBudget):
        early_solves.credit_all_due(now, Budget(10))
