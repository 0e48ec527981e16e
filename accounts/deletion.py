"""Deleting a player, or merging a guest into another. One short write closes them, and many more empty them.

One transaction would hold up every other player's writes, and would race with their own.
"""

import logging
import time
import uuid
from collections.abc import Callable, Iterable, Iterator
from datetime import timedelta
from itertools import chain
from typing import Any

from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from django.contrib.admin.models import LogEntry
from django.contrib.auth.hashers import make_password
from django.contrib.contenttypes.models import ContentType
from django.contrib.sessions.models import Session
from django.db import DatabaseError, models, transaction
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils import timezone
from django.utils.crypto import salted_hmac

from frontend.database import giving_way

from . import administrators, cookies, merging
from .models import Player, User

STAND_INS = "@deleted.invalid"
"""How the address ends of an account that is being erased, or that holds a deleted editor's place in the history."""
SECONDS_IN_A_REQUEST = 8
STEPS: list[Callable[[Player], Iterator[object]]] = []
"""What other apps do before a player's rows go. Each may be repeated, and yields after each short write."""
MARKS = "SELECT session_key FROM django_session WHERE session_data = ''"
"""It reads the marks in the database of any release."""

MARKS_LAST = timedelta(days=3653)
_ROWS_AT_ONCE = 100
logger = logging.getLogger(__name__)


def delete(players: Iterable[Player]) -> bool:
    """Return whether all their data has gone too. Background work erases the rest."""
    with transaction.atomic():
        players = list(players)
        if accounts := [player.account for player in players if player.account]:
            administrators.require_another(accounts)
        for player in players:
            close(player)
    return finish(players)


def finish(players: Iterable[Player]) -> bool:
    """Empty closed players for as long as a request may."""
    try:
        return erase(players, SECONDS_IN_A_REQUEST)
    except DatabaseError:
        logger.exception("A closed player's data is left for background work.")
        return False


@transaction.atomic
def close(player: Player) -> None:
    """From here on nothing opens the player, nothing is added to them, and their address is free."""
    Player.objects.filter(pk=player.pk, deleted=None).update(deleted=timezone.now())
    if player.account_id:
        gone = {"email": f"{player.uuid.hex}{STAND_INS}", "password": make_password(None), "is_active": False}
        User.objects.filter(pk=player.account_id).update(**gone)
        for table in (EmailAddress, SocialAccount):
            table.objects.filter(user=player.account_id).delete()
    leave_marks(map(_mark, [player.uuid.hex, *player.devices.values_list("key", flat=True)]))


def erase(players: Iterable[Player], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    writes = chain.from_iterable(map(_erasing, players))
    return all(time.monotonic() < deadline for _ in giving_way(writes))


def erase_closed(seconds: float) -> bool:
    return erase(Player.objects.filter(deleted__isnull=False).order_by("deleted")[:20_000], seconds)


def leave_marks(marks: Iterable[str]) -> None:
    """A mark is an empty session. It tells the player's other devices, and a restore, that they were deleted."""
    expiry = timezone.now() + MARKS_LAST
    Session.objects.bulk_create([Session(mark, expire_date=expiry) for mark in marks], 500, ignore_conflicts=True)


def is_marked(name: str) -> bool:
    return Session.objects.filter(pk=_mark(name)).exists()


def close_marked() -> int:
    """Close the players that a restore has brought back, and return how many."""
    marks = set(Session.objects.filter(session_data="").values_list("pk", flat=True))
    players = Player.objects.filter(deleted=None).only("uuid", "account")
    marked = [player for player in players.iterator() if _mark(player.uuid.hex) in marks] if marks else []
    for player in marked:
        close(player)
    return len(marked)


def tell_device(request: HttpRequest, response: HttpResponseBase) -> None:
    """Have a device drop the boards of its account, if that was deleted elsewhere.

    That an account is missing is not enough. A restore loses the newest ones, whose devices then hold the only copy.
    """
    player = cookies.named_player(request)
    if player and is_marked(player.hex):
        cookies.name_deleted(response, player)
        cookies.forget_account(response)


def _erasing(player: Player) -> Iterator[object]:
    if not (yield from merging.carry_out(player)):
        return
    yield from _steps(player)
    for relation in Player._meta.get_fields(include_hidden=True):
        if isinstance(relation, models.ManyToOneRel) and relation.on_delete is models.CASCADE:
            rows = relation.field.model._default_manager.filter(**{relation.field.name: player})
            while keys := list(rows.order_by().values_list("pk", flat=True)[:_ROWS_AT_ONCE]):
                yield rows.filter(pk__in=keys).delete()
    with transaction.atomic():
        # With the row locked, a write that is still on its way fails, and cannot make this fail.
        if locked := Player.objects.select_for_update().filter(pk=player.pk).first():
            (locked.account or locked).delete()
    yield player


def _steps(player: Player) -> Iterator[object]:
    for step in STEPS:
        yield from step(player)


@receiver(pre_delete, sender=Player)
def _leave_nothing_undone(instance: Player, **signal: Any) -> None:
    """For a row that is deleted by other means, such as in the shell."""
    if not instance.deleted:
        leave_marks([_mark(instance.uuid.hex)])
    list(_steps(instance))


@receiver(pre_delete, sender=User)
def _keep_history(instance: User, **signal: Any) -> None:
    """Django would delete an editor's entries with them, and keep a player's email in the entries about them."""
    about = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(User), object_id=str(instance.pk))
    about.update(object_repr=f"Deleted account {instance.pk}")
    entries = LogEntry.objects.filter(user=instance)
    if entries.exists():
        entries.update(user=User.objects.create_user(f"editor-{uuid.uuid4().hex[:8]}{STAND_INS}", is_active=False))


def _mark(name: str) -> str:
    return salted_hmac("deleted account", name, algorithm="sha256").hexdigest()[:40]
