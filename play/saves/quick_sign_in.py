"""Who is asking, at a fraction of what the ORM's queries cost.

Nothing is cached, so signing out, a new password and a closed player take effect at once. It only ever says yes to what
the usual way would accept unchanged, and leaves every other case to that. Its rows have only a few fields to hand.
"""

import uuid
from datetime import datetime
from typing import Any

from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.db import connection
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from rest_framework.request import Request

from accounts import cookies, devices, sign_ins
from accounts.browser import GUEST, LINKED
from accounts.models import Kind, Player, User
from frontend.database import read
from play.api.access import SessionWithCsrfForAll, browser_at


class QuickSession(SessionWithCsrfForAll):
    def find_user(self, request: Request) -> User | None:
        now = timezone.now()
        session = _session(request, now)
        user, player = _account(session, now) if SESSION_KEY in session else (None, _on_device(request, now))
        if not player:
            return super().find_user(request)
        browser_at(request).player = player
        return user


class QuickDevice(SessionWithCsrfForAll):
    """For a route that needs an account's whole row, and so is quick for everyone else."""

    def find_user(self, request: Request) -> User | None:
        if request.session.session_key or not (player := _on_device(request, timezone.now())):
            return super().find_user(request)
        browser_at(request).player = player
        return None


def _session(request: Request, now: datetime) -> dict[str, Any]:
    if not ((key := request.session.session_key) and key.isalnum()):
        return {}
    statement = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"
    row = _row(statement, key, connection.ops.adapt_datetimefield_value(now))
    return request.session.decode(row[0]) if row else {}


def _account(session: dict[str, Any], now: datetime) -> tuple[User | None, Player | None]:
    sign_ins.renew(renewed := dict(session), now.date())  # type: ignore[arg-type]
    if renewed != session or session.get(BACKEND_SESSION_KEY) not in settings.AUTHENTICATION_BACKENDS:
        return None, None
    statement = """
        SELECT u.id, password, p.id, uuid FROM accounts_user u JOIN accounts_player p ON account_id = u.id
        WHERE u.id = %s AND is_active"""
    if not (row := _row(statement, session[SESSION_KEY])):
        return None, None
    user = User.from_db(connection.alias, ["id", "password"], row[:2])
    is_current = constant_time_compare(session.get(HASH_SESSION_KEY, ""), user.get_session_auth_hash())
    return user, _player(row[2], row[3], Kind.ACCOUNT) if is_current else None


def _on_device(request: Request, now: datetime) -> Player | None:
    token, today = request.COOKIES.get(LINKED) or request.COOKIES.get(GUEST), now.date()
    if not token or cookies.AWAY in request.COOKIES:
        return None
    statement = """
        SELECT p.id, uuid, kind, d.seen FROM accounts_device d JOIN accounts_player p ON p.id = player_id
        WHERE "key" = %s AND d.stamp = '' AND NOT has_ended AND account_id IS NULL AND deleted IS NULL"""
    if not (row := _row(statement, devices.key_of(token))):
        return None
    *fields, seen = row
    if seen != today:
        if LINKED in request.COOKIES:
            return None
        browser_at(request).renew(GUEST, _player(*fields), today)
    return _player(*fields)


def _player(pk: int, name: object, kind: str) -> Player:
    return Player.from_db(connection.alias, ["id", "uuid", "kind"], [pk, uuid.UUID(str(name)), kind])


def _row(statement: str, *values: Any) -> Any:
    return next(iter(read(statement, values)), None)
