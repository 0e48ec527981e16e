"""A player's devices and data, and the page that a device link opens."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from play.pages.public import page


@require_safe
def devices(request: HttpRequest) -> HttpResponse:
    return page(request, "players/devices.html", _("Devices and data"), "")


@require_safe
def device_link(request: HttpRequest) -> HttpResponse:
    """The token follows a #, so it reaches no log, and a chat app's preview cannot use it."""
    return page(request, "players/device_link.html", _("Play on this device"), "")
