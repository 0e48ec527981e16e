"""Error pages, and their JSON form under /api/."""

import errno
import sys
from collections.abc import Iterator

from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.utils.translation import gettext as _

from .limits import KB, MB
from .release import RELEASE


def explain(request: HttpRequest, status: int, code: str, title: str, detail: str) -> HttpResponse:
    response: HttpResponse
    if request.path.startswith("/api/"):
        response = JsonResponse({"code": code, "detail": detail}, status=status)
    else:
        context = {"status": status, "title": title, "detail": detail, "retry": status >= 429 or code == "csrf_failed"}
        response = render(request, "error.html", context, status=status)
    response["Cache-Control"] = "no-store"  # Tomorrow's daily is a 404 only until midnight.
    return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    # Django calls it a bad request when a sign-in cannot be stored, whatever the reason.
    if outage := _outage(exception):
        return unavailable(request, outage)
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


def too_large(request: HttpRequest, most: int) -> HttpResponse:
    if most % MB:
        detail = _("The request is over the limit of %(size)s KB.") % {"size": most // KB}
    else:
        detail = _("The request is over the limit of %(size)s MB.") % {"size": most // MB}
    if request.path.endswith("/import/"):
        detail = "The file is over the limit of 5 MB, or 20 for a picture. Split it, or use `tatami import_boards`."
    return explain(request, 413, "too_large", _("That is too large"), detail)


def unavailable(request: HttpRequest, detail: str) -> HttpResponse:
    response = explain(request, 503, "unavailable", _("Back in a moment"), detail)
    response["Retry-After"] = "2"
    return response


def server_error(request: HttpRequest) -> HttpResponse:
    if outage := _outage(sys.exception()):
        return unavailable(request, outage)
    detail = _("The fault is ours, and your progress is safe on your device.")
    return explain(request, 500, "server_error", _("Something went wrong"), detail)


def earlier_release(request: HttpRequest, release: str, name: str) -> HttpResponse:
    """A page that a cache kept over an upgrade still names the old files, so lead it to the new."""
    if release == RELEASE or ".." in name:
        raise Http404
    return redirect(static(name))


def is_disk_full(error: BaseException) -> bool:
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    in_sqlite = getattr(error, "sqlite_errorname", "") in ("SQLITE_FULL", "SQLITE_IOERR_SHMSIZE")
    return in_sqlite or getattr(error, "sqlstate", "") == "53100"


def _outage(error: BaseException | None) -> str | None:
    """Name the trouble with the host that lies behind an error, if any does."""
    if any(map(is_disk_full, _causes(error))):
        return _("The server’s disk is full, so it can store nothing for now. Your progress is safe on your device.")
    if any(isinstance(cause, OperationalError | InterfaceError) for cause in _causes(error)):
        return _("The database is not answering. Your progress is safe on your device.")
    return None


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__context__
