"""The pages behind the tabs Boards, Friends and You."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.http import require_safe

from .practice import techniques_on_offer
from .public import page
from .races import RACE_CHOICES


@require_safe
def boards(request: HttpRequest) -> HttpResponse:
    description = _("Patches and Shikaku puzzles to play at your own pace, to print, or to make yourself.")
    return page(request, "boards", pgettext("tab", "Boards"), description)


@require_safe
def friends(request: HttpRequest) -> HttpResponse:
    description = _("Race live, compare daily times in a private group, or send a friend a puzzle.")
    return page(request, "friends", pgettext("tab", "Friends"), description, race_choices=RACE_CHOICES)


@require_safe
def you(request: HttpRequest) -> HttpResponse:
    description = _("Your figures, your account and your settings.")
    return page(request, "you", pgettext("tab", "You"), description, techniques=techniques_on_offer())
