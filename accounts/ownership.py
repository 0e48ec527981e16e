"""An address belongs to whoever reads its mail. Anyone can type it in, so until it is confirmed it opens nothing."""

from typing import Any

from allauth.account.models import EmailAddress
from allauth.account.signals import authentication_step_completed
from allauth.socialaccount.models import SocialAccount
from django.contrib import messages
from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils.translation import gettext as _

from . import sign_ins
from .models import User


def is_confirmed(user: User) -> bool:
    return bool(EmailAddress.objects.filter(user=user, email=user.email, verified=True).exists())


def is_anothers(email: str, user: User) -> bool:
    return User.objects.filter(email=email.lower()).exclude(pk=user.pk).exists()


def drop_changes_to(email: str) -> None:
    """Other accounts' wish to move to an address must not keep its owner from signing up."""
    EmailAddress.objects.filter(email=email.lower(), verified=False).exclude(user__email=email.lower()).delete()


@transaction.atomic
def set_address(user: User, email: str, *, confirmed: bool) -> EmailAddress:
    """Make it the account's one address."""
    User.objects.filter(pk=user.pk).update(email=email)  # First, so that two requests take turns.
    user.email = email
    EmailAddress.objects.filter(user=user).exclude(email=email).delete()
    fields = {"primary": True, "verified": confirmed}
    return EmailAddress.objects.update_or_create(user=user, email=email, defaults=fields)[0]


@receiver(authentication_step_completed)
def shut_out_others(request: HttpRequest, user: User, method: str, **step: Any) -> None:
    """When a code or a reset first proves an address, every way in that was set up before may be a stranger's."""
    if method == "password_reset":
        sign_ins.note_news(request)
    elif method != "code" or step.get("email", "").lower() != user.email:
        return
    if is_confirmed(user):
        return
    had_password = method == "code" and user.has_usable_password()
    with transaction.atomic():
        if method == "code":
            # A new hash ends every sign-in. Only the first of two requests sets it, so that neither ends the other.
            User.objects.filter(pk=user.pk, password=user.password).update(password=make_password(None))
            user.refresh_from_db(fields=["password"])
        had_providers = SocialAccount.objects.filter(user=user).delete()[0]
        set_address(user, user.email, confirmed=True)
    if had_password:
        messages.info(request, _("Your email is confirmed. The password that was set before then no longer works."))
    if had_providers:
        messages.info(request, _("Ways to sign in that were added before your email was confirmed have been removed."))
    if had_password or had_providers:
        sign_ins.note_news(request)
