"""What deleting an account leaves behind: an editor's history, and word for the account's other devices."""

import uuid
from datetime import timedelta
from typing import Any

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.contrib.sessions.models import Session
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils import timezone
from django.utils.crypto import salted_hmac

from . import cookies
from .models import User

STAND_INS = "@deleted.invalid"
"""How the address of an account ends that only holds a deleted editor's place in the history."""


def tell_device(request: HttpRequest, response: HttpResponseBase) -> None:
    """Have a device drop the boards of its account, if that was deleted elsewhere.

    That an account is missing is not enough. A restore loses the newest ones, whose devices then hold the only copy.
    """
    account = cookies.named_account(request)
    if account and Session.objects.filter(pk=_mark(account)).exists():
        cookies.name_deleted(response, User(uuid=account))
        cookies.forget_account(response)


@receiver(pre_delete, sender=User)
def _leave_mark(instance: User, **signal: Any) -> None:
    """The mark is an empty session, which outlasts every device's cookie and is then cleaned up with the rest."""
    expiry = timezone.now() + timedelta(seconds=cookies.KEPT_SECONDS)
    Session.objects.bulk_create([Session(_mark(instance.uuid), expire_date=expiry)], ignore_conflicts=True)


@receiver(pre_delete, sender=User)
def _keep_history(instance: User, **signal: Any) -> None:
    """Django would delete an editor's entries with them, and keep a player's email in the entries about them."""
    about = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(User), object_id=str(instance.pk))
    about.update(object_repr="A deleted account")
    entries = LogEntry.objects.filter(user=instance)
    if entries.exists():
        entries.update(user=User.objects.create_user(f"editor-{uuid.uuid4().hex[:8]}{STAND_INS}", is_active=False))


def _mark(account: uuid.UUID) -> str:
    return salted_hmac("deleted account", account.hex, algorithm="sha256").hexdigest()[:40]
