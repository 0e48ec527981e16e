"""A claim is one browser's word that an address is theirs, until the code that was mailed there is typed into it.

It lives in that browser's session alone. So it holds no address, password or provider against anyone else, and a
stranger's claim cannot be confirmed by the owner's mistake. allauth's own code makes the account first.
"""

import time
import uuid
from dataclasses import asdict, dataclass, field
from typing import Any

from allauth.account.adapter import get_adapter
from allauth.core import ratelimit
from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest

from . import ownership
from .models import User

_KEY = "claim"
_LASTS_SECONDS = 30 * 60


class TooManyMails(Exception):
    pass


@dataclass
class Claim:
    email: str
    onward: str | None = None
    password_hash: str = ""
    provider: dict[str, Any] | None = None
    """The fields of a SocialAccount."""
    account: int | None = None
    """The account that is to have the address. A sign-up has none."""
    guest: int | None = None
    """The player that a sign-up is to keep."""
    is_afresh: bool = False
    """The sign-up said that the guest who played here is someone else."""
    stamp: str = ""
    code: str = ""
    expires: float = 0
    key: str = field(default_factory=lambda: uuid.uuid4().hex)

    @classmethod
    def for_account(cls, user: User, email: str, onward: str | None = None) -> "Claim":
        return cls(email, onward, account=user.pk, stamp=user.stamp)


def begin(request: HttpRequest, claim: Claim) -> None:
    """Mail the code. Asking again for one address keeps its code, so that either mail serves."""
    if not ratelimit.consume(request, action="confirm_email", key=claim.email):
        raise TooManyMails
    if (earlier := pending(request)) and (earlier.email, earlier.account) == (claim.email, claim.account):
        claim.code, claim.key = earlier.code, earlier.key
    adapter = get_adapter()
    claim.code = claim.code or adapter.generate_email_verification_code()
    claim.expires = time.time() + _LASTS_SECONDS
    if ownership.is_owned(claim.email):  # The page is the same, so that it does not tell who has an account.
        adapter.send_account_already_exists_mail(claim.email)
    else:
        user = request.user if isinstance(request.user, User) else None
        adapter.send_mail("account/email/email_confirmation", claim.email, {"code": claim.code, "user": user})
    request.session[_KEY] = asdict(claim)


def pending(request: HttpRequest) -> Claim | None:
    if not (stored := request.session.get(_KEY)) or stored["expires"] < time.time():
        return None
    claim = Claim(**stored)
    return claim if not claim.account or account_of(claim) else None


def account_of(claim: Claim, *, lock: bool = False) -> User | None:
    """None once its password or its email has changed."""
    users = User.objects.select_for_update(no_key=True) if lock else User.objects.all()
    user = users.filter(pk=claim.account or 0, is_active=True).first()
    return user if user and user.stamp == claim.stamp else None


@receiver(user_logged_in)
def drop(request: HttpRequest, **signal: Any) -> None:
    request.session.pop(_KEY, None)
