"""No route solves a board that is being raced on, or that a timed run is on, however it is turned.

Nor does one give a pupil more help with their homework than its teacher allows.
"""

from collections.abc import Collection
from contextlib import suppress
from typing import Literal

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Player
from play import features
from play.refusals import Conflict
from puzzles.engine.board import BoardError
from puzzles.engine.code import likeness

Help = Literal["check", "hint", "solution"]


class InPlay(Conflict):
    def __init__(self) -> None:
        super().__init__(
            "in_play", _("This board is in a race or a timed run. Help with it returns when that is over.")
        )


def refuse(code: str, asker: Player | None, wanted: Help) -> None:
    if among([code], asker):
        raise InPlay
    if in_homework([code], asker, wanted):
        raise Conflict("homework", _("This board is your homework. That help comes once you have solved it."))


def among(codes: Collection[str], asker: Player | None) -> set[str]:
    keys, now = _keys_of(codes), timezone.now()
    found = {key for withheld in features.gather("in_play", "withheld") for key in withheld(keys.values(), asker, now)}
    return {code for code, key in keys.items() if key in found}


def in_homework(codes: Collection[str], asker: Player | None, wanted: Help) -> set[str]:
    if not (asker and asker.is_pupil) or wanted == "check":
        return set()
    keys = _keys_of(codes)
    found = {
        key for unhelped in features.gather("in_play", "unhelped") for key in unhelped(keys.values(), asker, wanted)
    }
    return {code for code, key in keys.items() if key in found}


def _keys_of(codes: Collection[str]) -> dict[str, str]:
    keys = {}
    for code in codes:
        with suppress(BoardError):  # The route has its own words for that.
            keys[code] = likeness(code)
    return keys
