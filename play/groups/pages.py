"""A group's page, which is the same empty frame for everyone, and an invitation, which is for its holder alone."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from frontend import errors
from play.api.access import player_of
from play.caching import PRIVATE
from play.pages import labels
from play.pages.public import page

from . import membership

_SECRET = PRIVATE | {"Referrer-Policy": "no-referrer", "X-Robots-Tag": "noindex, nofollow"}


@require_safe
def group(request: HttpRequest, group_id: UUID) -> HttpResponse:
    """It looks nothing up, so it cannot tell whether the group exists."""
    return page(
        request,
        "groups/group.html",
        _("Group"),
        "",
        games=labels.GAMES,
        data={"id": group_id},
    )


@require_safe
def invitation(request: HttpRequest, invite: str) -> HttpResponse:
    response = _invitation(request, invite)
    for name, value in _SECRET.items():
        response[name] = value
    return response


def _invitation(request: HttpRequest, invite: str) -> HttpResponse:
    if not (invited_to := membership.invited_to(invite)):
        detail = _("The link may have been replaced, or cut short on its way. Ask for a new one.")
        return errors.explain(request, 404, "not_found", _("This invitation does not work"), detail)
    player = player_of(request)
    if player and membership.present().filter(group=invited_to, player=player).exists():
        return redirect("group", invited_to.pk)
    data = {"invite": invite, "name": invited_to.name}
    return render(request, "groups/invitation.html", {"title": _("You are invited to a group"), "data": data})
