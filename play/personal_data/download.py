"""A player's own data, as a file that is written as it is sent."""

from collections.abc import Iterator
from itertools import chain

from django.contrib.auth.views import redirect_to_login
from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import Player
from play.api.access import player_of, user_of

from . import contents

_WHOLE_BYTES = 200_000
_encode = DjangoJSONEncoder(separators=(",", ":")).encode


@require_safe
@never_cache
def own_data(request: HttpRequest) -> HttpResponse | StreamingHttpResponse:
    """Most are small, and go whole: with a length, or else with an error page."""
    player = player_of(request)
    if not player or (player.account and not user_of(request)):  # A link opens an account's play, and not its email.
        return redirect_to_login(request.path)
    headers = {"Content-Type": "application/json", "Content-Disposition": 'attachment; filename="tatami-account.json"'}
    pieces, start = _pieces(player), ""
    for piece in pieces:
        start += piece
        if len(start) > _WHOLE_BYTES:
            return StreamingHttpResponse(chain([start], pieces), headers=headers)
    return HttpResponse(start, headers=headers)


def _pieces(player: Player) -> Iterator[str]:
    """A file that is cut short lacks its last brace, so it can never pass for a whole one."""
    yield _encode(contents.heading(player)).removesuffix("}")
    for name, section in contents.SECTIONS.items():
        yield f",{_encode(name)}:["
        for number, page in enumerate(filter(None, section.pages(player))):
            yield ("," if number else "") + _encode(page)[1:-1]
        yield "]"
    yield "}"
