from datetime import datetime

from . import counts


def summarise(now: datetime) -> None:
    counts.refresh(now, 10)
