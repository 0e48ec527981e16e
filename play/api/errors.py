"""One form for every error: a stable `code`, and a `detail` that a person can act on."""

from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.db import IntegrityError
from django.utils.translation import gettext as _
from rest_framework import exceptions
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import exception_handler

from accounts.models import Player
from play.player_lock import SignedOut
from play.refusals import Conflict, Forbidden, Invalid, Missing
from puzzles.engine.board import BoardError
from puzzles.engine.budget import OutOfBudget, Overloaded
from puzzles.isolation import Busy
from puzzles.translating import translate

from .access import player_of
from .refusal import Refusal

_STATUSES = {Invalid: 400, Forbidden: 403, Missing: 404, Conflict: 409}


def handle(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, IntegrityError | ObjectDoesNotExist) and _was_deleted(context["request"]):
        error = SignedOut()
    error = _as_refusal(error)
    response = exception_handler(error, context)
    if response is None:
        return None
    if isinstance(error, exceptions.ValidationError):
        response.data = {"code": "invalid", "detail": " ".join(_sentences(error.detail, ""))[:500]}
    else:
        response.data = {"code": response.data["detail"].code, "detail": str(response.data["detail"])}
    response["Cache-Control"] = "no-store"
    return response


def _was_deleted(request: Request) -> bool:
    """A request that was under way when its player was deleted finds rows missing."""
    if not (player := player_of(request)):
        return request.user.is_authenticated
    return not Player.objects.filter(pk=player.pk, deleted=None).exists()


def _as_refusal(error: Exception) -> Exception:
    for kind, status in _STATUSES.items():
        if isinstance(error, kind):
            return Refusal(status, error.code, str(error))
    if isinstance(error, BoardError):
        return Refusal(400, "bad_board", translate(error.message))
    if isinstance(error, Overloaded):
        return Refusal(429, "busy", _("The server is busy. Try again in a moment."), wait=2)
    if isinstance(error, OutOfBudget):
        return Refusal(422, "too_costly", _("This board has too many possibilities to work out in time."))
    if isinstance(error, Busy):
        return Refusal(429, "busy", _("The solver is busy with other big boards. Try again in a moment."), wait=2)
    return error


def _sentences(detail: Any, path: str) -> list[str]:
    if isinstance(detail, dict):
        names = {key: path if key == "non_field_errors" else f"{path}.{key}".lstrip(".") for key in detail}
        return [sentence for key, inner in detail.items() for sentence in _sentences(inner, names[key])]
    if isinstance(detail, list):
        return [sentence for inner in detail for sentence in _sentences(inner, path)]
    return [f"{path}: {detail}" if path else str(detail)]
