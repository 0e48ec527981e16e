"""A player's runs: in the download, and at a sign-in. They go with an account by themselves."""

import uuid
from collections.abc import Iterator
from typing import Any

from accounts.models import User
from play.personal_data.sections import Section, in_pages

from .models import ClockBoard, ClockRun


def _runs(user: User) -> Iterator[list[Any]]:
    for page in in_pages(ClockRun, user, "started"):
        yield [
            {
                "pace": run.pace,
                "started": run.started,
                "boards": [{"code": b.code, "dealt": b.dealt, "solved": b.solved} for b in run.boards.all()],
            }
            for run in page.prefetch_related("boards")
        ]


def merge_guest(guest: uuid.UUID, user: User) -> None:
    ClockRun.objects.filter(guest=guest).update(user=user, guest=None)


def count_guest(guest: uuid.UUID) -> dict[str, int]:
    return {"runs": ClockRun.objects.filter(guest=guest).count()}


SECTIONS = {"runs": Section((ClockRun, ClockBoard), _runs)}
