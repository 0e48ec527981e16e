from datetime import datetime

from puzzles.engine.budget import Budget

from . import figures


def summarise(now: datetime) -> None:
    figures.summarise(Budget(20))
