"""No route solves a board that is being raced on, or that a timed run is on, however it is turned."""

from collections.abc import Collection
from contextlib import suppress

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Player
from play import features
from play.refusals import Conflict
from puzzles.engine.board import BoardError
from puzzles.engine.code import likeness


class InPlay(Conflict):
    def __init__(self) -> None:
        super().__init__(
            "in_play", _("This board is in a race or a timed run. Help with it returns when that is over.")
        )


def refuse(code: str, asker: Player | None) -> None:
    if among([code], asker):
        raise InPlay


def among(codes: Collection[str], asker: Player | None) -> set[str]:
    keys, now = {}, timezone.now()
    for code in codes:
        with suppress(BoardError):  # The route has its own words for that.
            keys[code] = likeness(code)
    found = {key for withheld in features.gather("in_play", "withheld") for key in withheld(keys.values(), asker, now)}
    return {code for code, key in keys.items() if key in found}
