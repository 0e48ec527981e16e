"""No route solves a board that is being raced on, or that a timed run is on, however it is turned."""

from collections.abc import Collection
from contextlib import suppress

from django.utils import timezone
from django.utils.translation import gettext as _

from play.races.models import Race, RaceBoard, Seat
from play.refusals import Conflict
from play.timed_runs import runs
from puzzles.engine.board import BoardError
from puzzles.engine.code import likeness


class InPlay(Conflict):
    def __init__(self) -> None:
        super().__init__(
            "in_play", _("This board is in a race or a timed run. Help with it returns when that is over.")
        )


def refuse(code: str, asker: runs.Owner) -> None:
    if among([code], asker):
        raise InPlay


def among(codes: Collection[str], asker: runs.Owner | None) -> set[str]:
    """A numbered board is everyone's, so it is kept only from those who are racing on it."""
    keys, now = {}, timezone.now()
    for code in codes:
        with suppress(BoardError):  # The route has its own words for that.
            keys[code] = likeness(code)
    found = set(runs.boards_in_play(now).filter(fingerprint__in=keys.values()).values_list("fingerprint", flat=True))
    raced = RaceBoard.objects.filter(fingerprint__in=keys.values(), race__in=Race.objects.open(now))
    for key, entry, race, starts in raced.values_list("fingerprint", "entry", "race", "race__starts"):
        own = Seat.objects.filter(race=race, is_removed=False).exclude(nickname="")
        if not entry or (starts and asker and own.filter(**asker._asdict()).exists()):
            found.add(key)
    return {code for code, key in keys.items() if key in found}
