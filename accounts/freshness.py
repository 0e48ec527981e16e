"""Asking for the password again before a change to how an account is opened.

allauth would set the request aside and carry it out after the next right password. On an open laptop, that is the
owner's password and someone else's request. So nothing is set aside here: the player is asked first, and starts afresh.
"""

from allauth.account.adapter import get_adapter
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import urlencode

from frontend.handler import Handler

from . import sign_ins


def ask_again(request: HttpRequest, onward: str = "") -> HttpResponse | None:
    """Return the way to confirm that it is the player, unless they just have."""
    if sign_ins.is_fresh(request.session):
        return None
    if not (methods := get_adapter().get_reauthentication_methods(request.user)):
        return render(request, "accounts/sign_in_again.html", status=403)
    return redirect(f"{methods[0]['url']}?{urlencode({'next': onward or request.get_full_path()})}")


def fresh_only(view: Handler) -> Handler:
    @login_required
    def guarded(request: HttpRequest) -> HttpResponse:
        return ask_again(request) or view(request)

    return guarded
