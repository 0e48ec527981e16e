"""An address belongs to whoever reads its mail. Anyone can type it in, so until it is confirmed it opens nothing.

An account has one address. It is unconfirmed only if it was given where no mail could be sent, or to a release that
confirmed addresses afterwards. Whoever then proves the address gets the account, with its progress.
"""

from typing import Any

from allauth.account.models import EmailAddress
from allauth.account.signals import authentication_step_completed
from allauth.socialaccount.models import SocialAccount
from django.contrib import messages
from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.db.models import F
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils.translation import gettext as _

from . import sign_ins
from .models import User

_NO_ADDRESS = "@unknown.invalid"


class Taken(Exception):
    """Another account has the address."""


def is_confirmed(user: User) -> bool:
    return bool(EmailAddress.objects.filter(user=user, email=user.email, verified=True).exists())


def has_address(user: User) -> bool:
    return not user.email.endswith(_NO_ADDRESS)


def holder_of(email: str) -> User | None:
    return User.objects.filter(email=email.lower()).first()


def is_owned(email: str) -> bool:
    return bool(EmailAddress.objects.filter(email=email.lower(), verified=True).exists())


def lock_holder(email: str) -> User | None:
    return User.objects.select_for_update(no_key=True).filter(email=email).first()


@transaction.atomic
def set_address(user: User, email: str, *, confirmed: bool) -> None:
    if email != user.email:
        User.objects.filter(pk=user.pk).update(email=email, email_changes=F("email_changes") + 1)
        user.refresh_from_db(fields=["email", "email_changes"])
    EmailAddress.objects.filter(user=user).exclude(email=email).delete()
    EmailAddress.objects.update_or_create(user=user, email=email, defaults={"primary": True, "verified": confirmed})


@transaction.atomic
def move(user: User, email: str, *, confirmed: bool) -> None:
    """An account that never confirmed the address gives way to one that has. It keeps everything else."""
    if (holder := lock_holder(email)) and holder != user:
        if not confirmed or is_confirmed(holder):
            raise Taken
        set_address(holder, f"player-{holder.player.uuid.hex[:8]}{_NO_ADDRESS}", confirmed=False)
    set_address(user, email, confirmed=confirmed)


@transaction.atomic
def take_over(user: User, password_hash: str) -> bool:
    """Confirm an account's address, and close each earlier way in, since it may be a stranger's.

    Return whether there was a provider among them.
    """
    # A new hash ends every sign-in. Only the first of two requests sets it, so that neither ends the other.
    User.objects.filter(pk=user.pk, password=user.password).update(password=password_hash)
    user.refresh_from_db(fields=["password"])
    set_address(user, user.email, confirmed=True)
    return bool(SocialAccount.objects.filter(user=user).delete()[0])


@receiver(authentication_step_completed)
def _take_over_by_mail(request: HttpRequest, user: User, method: str, **step: Any) -> None:
    """A sign-in code or a reset link may be what first proves an address."""
    if method == "password_reset":
        sign_ins.note_news(request)
    if method not in ("code", "password_reset") or is_confirmed(user) or not has_address(user):
        return
    had_password = method == "code" and user.has_usable_password()
    had_providers = take_over(user, make_password(None) if method == "code" else user.password)
    if had_password:
        messages.info(request, _("Your email is confirmed. The password that was set before then no longer works."))
    if had_providers:
        messages.info(request, _("Ways to sign in that were added before your email was confirmed have been removed."))
    if had_password or had_providers:
        sign_ins.note_news(request)
