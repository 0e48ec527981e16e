"""Web Push: the site's key, the services that it may reach, and one delivery (RFC 8030)."""

import logging
import re
import time
from base64 import urlsafe_b64decode
from email.utils import parseaddr
from enum import Enum, auto
from functools import cache
from typing import Any, NamedTuple

import certifi
import urllib3
from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings
from webpush import WebPush, WebPushSubscription
from webpush.vapid import VAPID

from .models import PushKey, Reminder

CONNECTIONS = 16
"""To each service."""
_TIMEOUT = urllib3.Timeout(connect=3, read=5)
_REST_SECONDS = 60
_PATH = r"/[\w.~:%!$&'()*+,;=/?-]*"
logger = logging.getLogger(__name__)


class Outcome(Enum):
    SENT = auto()
    GONE = auto()
    """The subscription has ended."""
    LATER = auto()
    """It was surely not taken, so it may be sent again."""
    FAILED = auto()
    """It was refused, or may have arrived. It is not sent again."""


class Answer(NamedTuple):
    outcome: Outcome
    rest: float = 0
    """Seconds for which to leave the service alone."""


def service_of(endpoint: str) -> str | None:
    services = settings.PUSH_SERVICES.items()
    return next((name for name, origin in services if re.fullmatch(origin + _PATH, endpoint, re.ASCII)), None)


def are_keys(p256dh: str, auth: str) -> bool:
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), urlsafe_b64decode(p256dh + "=="))
        return len(urlsafe_b64decode(auth + "==")) == 16
    except ValueError:
        return False


def site_key() -> PushKey:
    if key := PushKey.objects.filter(pk=1).first():
        return key
    private, public, _ = VAPID.generate_keys()
    return PushKey.objects.get_or_create(pk=1, defaults={"private": private.decode(), "public": public.decode()})[0]


def key_for_browsers() -> str:
    return str(VAPID.get_application_server_key(_signer(site_key()).public_key))


class _Signer(VAPID):  # type: ignore[misc]
    """Apple asks for a new token no more than once an hour, and signing one costs as much as the rest of a push."""

    def __init__(self, private: str, public: str) -> None:
        super().__init__(private.encode(), public.encode())
        self._signed: dict[str, tuple[int, str]] = {}

    def get_authorization_header(self, endpoint: Any, subscriber: Any, expiration: int) -> str:
        span, header = self._signed.get(endpoint.host, (0, ""))
        if span != (now := int(time.time() // 7200)):
            header = super().get_authorization_header(endpoint, subscriber, expiration)
            self._signed[endpoint.host] = now, header
        return header


_signers = cache(_Signer)


def _signer(key: PushKey) -> _Signer:
    return _signers(key.private, key.public)


class Sender:
    """It asks the database nothing once it is made, so any thread may send."""

    def __init__(self) -> None:
        key = site_key()
        self._push = WebPush(key.private.encode(), key.public.encode(), parseaddr(settings.DEFAULT_FROM_EMAIL)[1])
        self._push.vapid = _signer(key)
        self.pool = urllib3.PoolManager(maxsize=CONNECTIONS, timeout=_TIMEOUT, retries=False, ca_certs=certifi.where())

    def send(self, reminder: Reminder, message: dict[str, str], seconds: int) -> Answer:
        if service_of(reminder.endpoint) != reminder.service:
            return Answer(Outcome.GONE)
        keys = {"p256dh": reminder.p256dh, "auth": reminder.auth}
        sealed = self._push.get(
            message, WebPushSubscription.model_validate({"endpoint": reminder.endpoint, "keys": keys})
        )
        # With a topic, a service that still holds yesterday's replaces it.
        headers = {**sealed.headers, "ttl": str(seconds), "topic": "daily", "content-type": "application/octet-stream"}
        try:
            reply = self.pool.request("POST", reminder.endpoint, body=sealed.encrypted, headers=headers, redirect=False)
        except urllib3.exceptions.HTTPError as error:
            logger.warning("The push service %s failed: %s.", reminder.service, type(error).__name__)
            was_reached = not isinstance(error, urllib3.exceptions.ConnectTimeoutError)
            is_down = isinstance(error, urllib3.exceptions.TimeoutError)  # A refused connection is one too.
            return Answer(Outcome.FAILED if was_reached else Outcome.LATER, _REST_SECONDS * is_down)
        if reply.status in (429, 503):
            return Answer(Outcome.LATER, _asked_rest(reply.headers.get("Retry-After", "")))
        if reply.status in (404, 410):
            return Answer(Outcome.GONE)
        if reply.status >= 300:
            logger.warning("The push service %s answered %s.", reminder.service, reply.status)
        return Answer(Outcome.SENT if reply.status < 300 else Outcome.FAILED)


def _asked_rest(header: str) -> float:
    try:
        return min(3600, max(1, urllib3.Retry().parse_retry_after(header)))
    except urllib3.exceptions.InvalidHeader:
        return _REST_SECONDS
