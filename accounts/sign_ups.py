"""Making an account: once its address is proven, or at once on a site that sends no mail."""

from allauth.account.adapter import get_adapter
from allauth.account.utils import perform_login
from allauth.socialaccount.models import SocialAccount
from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from . import claims, devices, mail, ownership, sign_ins
from .browser import browser_of
from .claims import Claim
from .models import Player, User


def begin(request: HttpRequest, claim: Claim, *, is_proven: bool = False) -> HttpResponse:
    if mail.confirms_sign_ups() and not is_proven:
        claims.begin(request, claim)
        return redirect("account_email_verification_sent")
    return finish(request, claim, is_proven=is_proven)


def finish(request: HttpRequest, claim: Claim, *, is_proven: bool) -> HttpResponse:
    """Raise `Taken` if the address is another account's."""
    if claim.is_afresh:
        sign_ins.note_answer(request)
    here = browser_of(request).guest_besides(None)
    guest = here.player if here and here.player_id == claim.guest else None
    try:
        user = _account_for(claim, guest, is_proven)
    except IntegrityError:  # Another request made it just now.
        user = _account_for(claim, guest, is_proven)
    response: HttpResponse = (
        perform_login(request, user, redirect_url=claim.onward)
        if user.is_active
        else get_adapter().respond_user_inactive(request, user)
    )
    return response


@transaction.atomic
def _account_for(claim: Claim, guest: Player | None, is_proven: bool) -> User:
    password_hash = claim.password_hash or make_password(None)
    if not (user := ownership.lock_holder(claim.email)):
        (user := User(email=claim.email, password=password_hash)).save(guest=guest)
        devices.end_all(user.player, user.player)
        ownership.set_address(user, claim.email, confirmed=is_proven)
    elif user.password == password_hash:
        return user  # A hash has its own salt, so this very sign-up made the account.
    elif not is_proven or ownership.is_confirmed(user):
        raise ownership.Taken
    else:
        ownership.take_over(user, password_hash)
    if claim.provider:
        identity = {name: claim.provider[name] for name in ("provider", "uid")}
        SocialAccount.objects.update_or_create(**identity, defaults=claim.provider | {"user": user})
    return user
