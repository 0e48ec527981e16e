"""The pages behind the tabs Boards and Friends."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.http import require_safe

from play.pages.public import page


@require_safe
def boards(request: HttpRequest) -> HttpResponse:
    description = _("Patches and Shikaku puzzles to play at your own pace, to print, or to make yourself.")
    return page(request, "hubs/boards.html", pgettext("tab", "Boards"), description)


@require_safe
def friends(request: HttpRequest) -> HttpResponse:
    description = _("Race live, compare daily times in a private group, or send a friend a puzzle.")
    return page(request, "hubs/friends.html", pgettext("tab", "Friends"), description)


@require_safe
def in_progress(request: HttpRequest) -> HttpResponse:
    description = _("Every board that you have begun and not yet finished.")
    return page(request, "hubs/in_progress.html", _("In progress"), description)
