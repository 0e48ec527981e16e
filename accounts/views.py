from typing import cast

from allauth.account.decorators import reauthentication_required
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from . import browser
from .models import User


@require_safe
@login_required
def overview(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/overview.html")


@require_http_methods(["GET", "POST"])
@login_required
@reauthentication_required(allow_get=False)  # type: ignore[untyped-decorator]
def delete(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    if request.method == "GET" or request.POST.get("email", "").strip().lower() != user.email:
        return render(request, "accounts/delete.html", {"mistyped": request.method == "POST"})
    response = redirect("account_deleted")
    browser.name_deleted(response, user)
    logout(request)
    user.delete()
    return response
