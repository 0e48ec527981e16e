"""Deleting an account. It is closed in one short write, and its data is then erased in many more.

One transaction would hold up every other player's writes, and would race with the account's own.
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

from . import administrators, cookies
from .models import User

STAND_INS = "@deleted.invalid"
"""How the address ends of an account that is being erased, or that holds a deleted editor's place in the history."""
SECONDS_IN_A_REQUEST = 8
STEPS: list[Callable[[User], Iterator[object]]] = []
"""What other apps do before an account's rows go. Each may be repeated, and yields after each short write."""
MARKS = "SELECT session_key FROM django_session WHERE session_data = ''"
"""It reads the marks in the database of any release."""

_MARKS_LAST = timedelta(days=3653)
_ROWS_AT_ONCE = 100
logger = logging.getLogger(__name__)


def delete(users: Iterable[User]) -> bool:
    """Return whether all their data has gone too. Background work erases the rest."""
    with transaction.atomic():
        administrators.require_another(users := list(users))
        for user in users:
            close(user)
    try:
        return erase(users, SECONDS_IN_A_REQUEST)
    except DatabaseError:
        logger.exception("A deleted account's data is left for background work to erase.")
        return False


@transaction.atomic
def close(user: User) -> None:
    """From here on nothing opens the account, nothing is added to it, and its address is free."""
    gone = {"email": f"{user.uuid.hex}{STAND_INS}", "password": make_password(None), "is_active": False}
    User.objects.filter(pk=user.pk, deleted=None).update(deleted=timezone.now(), **gone)
    for table in (EmailAddress, SocialAccount):
        table.objects.filter(user=user).delete()
    leave_marks([_mark(user.uuid)])


def erase(users: Iterable[User], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    writes = chain.from_iterable(map(_erasing, users))
    return all(time.monotonic() < deadline for _ in giving_way(writes))


def erase_closed(seconds: float) -> bool:
    return erase(User.objects.filter(deleted__isnull=False).order_by("deleted"), seconds)


def leave_marks(marks: Iterable[str]) -> None:
    """A mark is an empty session. It tells the account's other devices, and a restore, that it was deleted."""
    expiry = timezone.now() + _MARKS_LAST
    Session.objects.bulk_create([Session(mark, expire_date=expiry) for mark in marks], 500, ignore_conflicts=True)


def close_marked() -> int:
    """Close the accounts that a restore has brought back, and return how many."""
    marks = set(Session.objects.filter(session_data="").values_list("pk", flat=True))
    users = User.objects.filter(deleted=None).only("uuid")
    marked = [user for user in users.iterator() if _mark(user.uuid) in marks] if marks else []
    for user in marked:
        close(user)
    return len(marked)


def tell_device(request: HttpRequest, response: HttpResponseBase) -> None:
    """Have a device drop the boards of its account, if that was deleted elsewhere.

    That an account is missing is not enough. A restore loses the newest ones, whose devices then hold the only copy.
    """
    account = cookies.named_account(request)
    if account and Session.objects.filter(pk=_mark(account)).exists():
        cookies.name_deleted(response, User(uuid=account))
        cookies.forget_account(response)


def _erasing(user: User) -> Iterator[object]:
    yield from _steps(user)
    for relation in User._meta.get_fields(include_hidden=True):
        if isinstance(relation, models.ManyToOneRel) and relation.on_delete is models.CASCADE:
            rows = relation.field.model._default_manager.filter(**{relation.field.name: user})
            while keys := list(rows.order_by().values_list("pk", flat=True)[:_ROWS_AT_ONCE]):
                yield rows.filter(pk__in=keys).delete()
    with transaction.atomic():
        # With the row locked, a write that is still on its way fails, and cannot make this fail.
        if locked := User.objects.select_for_update().filter(pk=user.pk).first():
            locked.delete()


def _steps(user: User) -> Iterator[object]:
    for step in STEPS:
        yield from step(user)
    _keep_history(user)


@receiver(pre_delete, sender=User)
def _leave_nothing_undone(instance: User, **signal: Any) -> None:
    """For a row that is deleted by other means, such as in the shell."""
    leave_marks([_mark(instance.uuid)])
    list(_steps(instance))


@transaction.atomic
def _keep_history(user: User) -> None:
    """Django would delete an editor's entries with them, and keep a player's email in the entries about them."""
    about = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(User), object_id=str(user.pk))
    about.update(object_repr=f"Deleted account {user.pk}")
    entries = LogEntry.objects.filter(user=user)
    if entries.exists():
        entries.update(user=User.objects.create_user(f"editor-{uuid.uuid4().hex[:8]}{STAND_INS}", is_active=False))


def _mark(account: uuid.UUID) -> str:
    return salted_hmac("deleted account", account.hex, algorithm="sha256").hexdigest()[:40]
