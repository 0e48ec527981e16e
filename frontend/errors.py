"""Error pages, and their JSON form under /api/."""

import sys

from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.utils.translation import gettext as _

from .release import RELEASE


def explain(request: HttpRequest, status: int, code: str, title: str, detail: str) -> HttpResponse:
    response: HttpResponse
    if request.path.startswith("/api/"):
        response = JsonResponse({"code": code, "detail": detail}, status=status)
    else:
        context = {"status": status, "title": title, "detail": detail, "retry": status >= 500 or code == "csrf_failed"}
        response = render(request, "error.html", context, status=status)
    response["Cache-Control"] = "no-store"  # Tomorrow's daily is a 404 only until midnight.
    return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    detail = _("The request could not be read. If you host this site, check that ALLOWED_HOSTS holds this address.")
    return explain(request, 400, "bad_request", _("That did not work"), detail)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return explain(request, 403, "forbidden", _("Not allowed"), _("Your account is not allowed to do this."))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    detail = _("The form was open for too long, or cookies are blocked. Nothing was changed.")
    return explain(request, 403, "csrf_failed", _("This form has expired"), detail)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    said = exception.args[0] if exception.args and isinstance(exception.args[0], str) else ""
    return explain(request, 404, "not_found", _("Not found"), said or _("There is nothing at this address."))


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(sys.exception(), OperationalError | InterfaceError):
        detail = _("The database is not answering. Your progress is safe on your device.")
        response = explain(request, 503, "unavailable", _("Back in a moment"), detail)
        response["Retry-After"] = "2"
        return response
    detail = _("The fault is ours, and your progress is safe on your device.")
    return explain(request, 500, "server_error", _("Something went wrong"), detail)


def earlier_release(request: HttpRequest, release: str, name: str) -> HttpResponse:
    """A page that a cache kept over an upgrade still names the old files, so lead it to the new."""
    if release == RELEASE or ".." in name:
        raise Http404
    return redirect(static(name))
