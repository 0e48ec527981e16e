"""What a site can do with mail: send it, print it on a laptop's console, or neither."""

from django.conf import settings


class MailDown(Exception):
    pass


def can_send() -> bool:
    """A public site's log is no place for a code or a link, and no player could read it there."""
    return bool(settings.EMAIL_URL) or not settings.IS_PUBLIC


def confirms_sign_ups() -> bool:
    return bool(settings.EMAIL_URL)
