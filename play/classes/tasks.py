"""Making pupils' own boards ahead of them, and deleting removed pupils and unused classes."""

import time
from contextlib import suppress
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef

from accounts import deletion
from accounts.models import Device
from play.groups import membership
from play.groups.models import Group
from puzzles.engine.budget import OutOfBudget

from . import boards, pupils
from .models import Assignment

UNUSED_IS_KEPT = timedelta(days=400)
_DEALT_AHEAD_FOR = timedelta(hours=1)
_SECONDS = 10
_AT_ONCE = 200


def summarise(now: datetime) -> None:
    deadline = time.monotonic() + _SECONDS
    for assignment in list(Assignment.objects.filter(recipe__isnull=False, created__gt=now - _DEALT_AHEAD_FOR)):
        for pupil in list(pupils.of_class(assignment.group_id).exclude(assignedboard__assignment=assignment)):
            if time.monotonic() > deadline:
                return
            with suppress(OutOfBudget):  # They are tried again when the pupil asks.
                boards.of_pupil(assignment, pupil)


def clean_up(now: datetime) -> None:
    """Each is asked for again under its lock, since a teacher may be back at this very moment."""
    removed = pupils.everyone().filter(left__lte=now - pupils.REMOVED_ARE_KEPT)
    for member in list(removed.select_related("player")[:_AT_ONCE]):
        with transaction.atomic():
            if member.player and member.player.lock() and removed.filter(pk=member.pk).exists():
                deletion.close(member.player)
    since = now.date() - UNUSED_IS_KEPT
    is_played = Exists(
        Device.objects.filter(player__member__group=OuterRef("pk"), player__account=None, seen__gt=since)
    )
    unused = Group.objects.filter(is_class=True, used__lte=since).exclude(is_played)
    for class_id in list(unused.values_list("pk", flat=True)[:_AT_ONCE]):
        with transaction.atomic():
            membership.lock_group(class_id)
            unused.filter(pk=class_id).delete()
