"""Who is asking, and reading what they send."""

import re
import uuid
from collections.abc import Mapping
from json import JSONDecodeError
from typing import IO, Any

from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from rest_framework.authentication import SessionAuthentication
from rest_framework.exceptions import ParseError, PermissionDenied
from rest_framework.parsers import JSONParser
from rest_framework.request import Request

from accounts import guests, sign_ins
from accounts.browser import GUEST, Browser, browser_of
from accounts.models import Player, User
from frontend import prefixes
from frontend.language import unknown_language
from play import guest_limits
from play.player_lock import SignedOut

from .refusal import Refusal

_BAD_TEXT = re.compile(r"[\x00\ud800-\udfff]")


class SessionWithCsrfForAll(SessionAuthentication):
    """DRF checks the CSRF token of signed-in users only, and guests have runs to protect too."""

    def authenticate(self, request: Request) -> tuple[User, None] | None:
        try:
            self.enforce_csrf(request._request)  # type: ignore[arg-type]
        except PermissionDenied:
            detail = _("Get me/ first, and send its csrftoken cookie back as X-CSRFToken.")
            raise Refusal(403, "csrf_failed", detail) from None
        return (user, None) if (user := self.find_user(request)) else None

    def find_user(self, request: Request) -> User | None:
        user = request._request.user
        if not isinstance(user, User):
            browser_at(request).note_visit()
            return None
        sign_ins.renew(request.session, timezone.now().date())
        return user


class CheckedJSONParser(JSONParser):
    unread = ""
    """A field whose text the view checks."""

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> dict[str, Any]:
        try:
            data = super().parse(stream, media_type, {"encoding": "utf-8"})
        except ParseError as error:  # DRF's words for it are English, whatever the language.
            raise ParseError(_not_json(error.__context__)) from None
        except RecursionError:
            raise ParseError(_("The JSON is nested too deeply.")) from None
        if _holds_bad_text({**data, self.unread: None} if isinstance(data, dict) and self.unread else data):
            raise ParseError(_("The request holds a NUL or half of a character, which no text may."))
        if isinstance(data, dict) and (language := data.pop("lang", None)) not in (None, ""):
            _answer_in(language)
        return data


class SavesParser(CheckedJSONParser):
    """Each save is checked by itself, and holds no free text, so that a bad one holds up no other."""

    unread = "saves"


def _not_json(cause: BaseException | None) -> str:
    if isinstance(cause, JSONDecodeError):
        place = {"line": cause.lineno, "column": cause.colno}
        return _("The request’s JSON breaks at line %(line)s, column %(column)s.") % place
    return _("The request is not JSON in UTF-8, or holds a number that cannot be read.")


def _answer_in(language: Any) -> None:
    """A body may name the language, as a query may. The middleware undoes it when the request ends."""
    if language not in prefixes.codes():
        raise Refusal(400, "invalid", unknown_language())
    translation.activate(language)


def _holds_bad_text(data: object) -> bool:
    """JSON can spell both, though no reply can hold a lone surrogate and PostgreSQL can hold neither."""
    waiting = [data]
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict):
            waiting += [*value, *value.values()]
        elif isinstance(value, list):
            waiting += value
        elif isinstance(value, str) and _BAD_TEXT.search(value):
            return True
    return False


def user_of(request: HttpRequest | Request) -> User | None:
    return request.user if isinstance(request.user, User) else None


def signed_in(request: Request) -> User:
    if not (user := user_of(request)):
        raise SignedOut
    return user


def browser_at(request: HttpRequest | Request) -> Browser:
    return browser_of(request._request if isinstance(request, Request) else request)


def player_of(request: HttpRequest | Request) -> Player | None:
    return browser_at(request).player


def require_player(request: Request) -> Player:
    if not (player := player_of(request)):
        raise SignedOut
    return player


def require_named(request: Request, player_id: uuid.UUID) -> Player:
    """A page names its player, so that one which was left open cannot act for the next person."""
    if (player := require_player(request)).uuid != player_id:
        raise Refusal(409, "wrong_account", _("These boards belong to a player who is not signed in."))
    return player


def refuse_pupil(request: Request) -> None:
    if (player := player_of(request)) and player.is_pupil:
        raise Refusal(403, "pupil", _("That cannot be done with a class card."))


def enrolled(request: Request) -> Player:
    """The asker, who becomes a player now if they are none yet. Call it for what will store something."""
    browser = browser_at(request)
    if not browser.player and not user_of(request):
        guest_limits.admit(request)
        browser.give(
            GUEST,
            *guests.enrol(request.META.get("CSRF_COOKIE") or get_token(request._request), browser.name, timezone.now()),
        )
    guest_limits.take_room(request, player := require_player(request), guest_limits.ROW_BYTES)
    return player
