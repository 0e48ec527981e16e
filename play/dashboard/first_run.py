"""What a public site still lacks, and the test of its mail."""

from collections.abc import Iterator
from datetime import timedelta
from typing import NamedTuple

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.mail import send_mail
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.http import require_POST

from accounts.models import User

from .models import Backup

_RECENT = timedelta(days=7)


class Lack(NamedTuple):
    what: str
    how: str
    example: str


def lacks() -> Iterator[Lack]:
    if not settings.IS_PUBLIC:
        how = (
            "Only this machine and its network can reach the site. Put a proxy with HTTPS in front, and set "
            "SECRET_KEY and"
        )
        yield Lack("A public name", how, "ALLOWED_HOSTS=puzzles.example.com TRUSTED_PROXY_COUNT=1")
    elif not settings.HTTPS:
        yield Lack("HTTPS", "Passwords travel in the clear. Give your proxy a certificate, and set", "HTTPS=true")
    if not settings.EMAIL_URL:
        how = "Nobody can confirm an address or reset a password by mail. Set EMAIL_FROM and"
        yield Lack("Mail", how, "EMAIL_URL=smtp+tls://user:password@mail.example.com:587")
    if not settings.CONTACT_EMAIL:
        yield Lack(
            "A contact", "The privacy page gives players nobody to write to. Set", "CONTACT_EMAIL=you@example.com"
        )
    last = Backup.objects.values_list("ended", flat=True).first()
    if not last or timezone.now() - last > _RECENT:
        when = f"The last was on {last:%Y-%m-%d}." if last else "None is known."
        yield Lack(
            "A recent backup", f"{when} Run this every day, and keep the file elsewhere:", "tatami backup site.backup"
        )


@require_POST
def test_mail(request: HttpRequest) -> HttpResponse:
    """It goes to the administrator's own address alone."""
    if not (isinstance(user := request.user, User) and user.is_superuser):
        raise PermissionDenied
    if not settings.EMAIL_URL:
        messages.error(request, "Nothing was sent, since EMAIL_URL is not set.")
        return redirect("admin:index")
    try:
        send_mail(f"{settings.SITE_NAME}: a test", "If you can read this, the site's mail works.", None, [user.email])
    except OSError as error:
        messages.error(request, f"Nothing was sent. {type(error).__name__}: {error}")
    else:
        messages.success(request, f"The mail server took a message for {user.email}. See that it arrives.")
    return redirect("admin:index")
