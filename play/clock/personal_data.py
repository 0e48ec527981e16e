"""A player's runs. They go with their player by themselves."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from django.db.models import Exists, OuterRef, Sum
from django.utils.translation import gettext_lazy as _

from accounts.models import Kind, Player
from play.guest_limits import ROW_BYTES
from play.personal_data.moving import move_rows
from play.personal_data.sections import About, Section, in_pages

from .models import ClockBoard, ClockRun


def _runs(player: Player) -> Iterator[list[Any]]:
    for page in in_pages(ClockRun, player, "started"):
        yield [
            {
                "game": run.game,
                "pace": run.pace,
                "started": run.started,
                "boards": [{"code": b.code, "dealt": b.dealt, "solved": b.solved} for b in run.boards.all()],
            }
            for run in page.prefetch_related("boards")
        ]


def merge(guest: Player, heir: Player) -> Iterator[object]:
    return move_rows(ClockRun, guest, heir)


def summary(player: Player, now: datetime) -> dict[str, int]:
    return {"runs": ClockRun.objects.filter(player=player).count()}


def guest_bytes() -> int:
    return ROW_BYTES * int(ClockRun.objects.filter(player__kind=Kind.GUEST).aggregate(n=Sum("number"))["n"] or 0)


WORTH_KEEPING = Exists(ClockBoard.objects.filter(run__player=OuterRef("pk"), solved__isnull=False).order_by()[1:])
_ABOUT = About(_("Your runs in Beat the Clock."))
SECTIONS = {"runs": Section((ClockRun, ClockBoard), _runs, about=_ABOUT)}
