"""Who is syncing, at a fraction of what Django's two ORM queries cost.

Nothing is cached, so signing out, a new password and a closed account take effect at once. It only ever says yes to a
sign-in that Django would accept unchanged, and leaves every other to Django.
"""

import uuid

from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.db import connection
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from rest_framework.request import Request

from accounts import sign_ins
from accounts.models import User
from play.api.access import SessionWithCsrfForAll


class QuickSession(SessionWithCsrfForAll):
    def find_user(self, request: Request) -> User | None:
        return _settled_user(request) or super().find_user(request)


def _settled_user(request: Request) -> User | None:
    """The user has only its id and uuid to hand. Any other field is read when it is asked for."""
    key, now = request.session.session_key, timezone.now()
    if not (key and key.isalnum()):
        return None
    with connection.cursor() as cursor:
        statement = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"
        cursor.execute(statement, [key, connection.ops.adapt_datetimefield_value(now)])
        session = request.session.decode(row[0]) if (row := cursor.fetchone()) else {}
        sign_ins.renew(renewed := dict(session), now.date())  # type: ignore[arg-type]
        if renewed != session or session.get(BACKEND_SESSION_KEY) not in settings.AUTHENTICATION_BACKENDS:
            return None
        cursor.execute(
            "SELECT id, password, uuid FROM accounts_user WHERE id = %s AND is_active", [session[SESSION_KEY]]
        )
        if not (row := cursor.fetchone()):
            return None
    user = User.from_db(connection.alias, ["id", "password", "uuid"], [row[0], row[1], uuid.UUID(str(row[2]))])
    return user if constant_time_compare(session.get(HASH_SESSION_KEY, ""), user.get_session_auth_hash()) else None
