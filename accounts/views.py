from typing import cast

from allauth.account.adapter import get_adapter
from allauth.account.decorators import reauthentication_required
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from . import cookies
from .models import User


@require_safe
@login_required
def overview(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/overview.html")


def _can_confirm_identity(request: HttpRequest) -> bool:
    """Someone who came through a provider may have no password and no verified email, and can still leave."""
    return bool(get_adapter().get_reauthentication_methods(request.user))


@require_http_methods(["GET", "POST"])
@login_required
@reauthentication_required(enabled=_can_confirm_identity)  # type: ignore[untyped-decorator]
def delete(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    if request.method == "GET" or request.POST.get("email", "").strip().lower() != user.email:
        return render(request, "accounts/delete.html", {"mistyped": request.method == "POST"})
    response = redirect("account_deleted")
    cookies.name_deleted(response, user)
    logout(request)
    user.delete()
    return response
