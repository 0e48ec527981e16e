"""Offering a board to the editors, and what its setter may know of it afterwards.

Refusing a board at once because it repeats a draft or a daily still to come would tell that the site has it. So such an
offer is answered like any other, and the editors see it on the board that they had. It changes nothing there, and is
turned down once that board is public or discarded.
"""

from datetime import date, datetime, timedelta
from typing import Any

from django.db import models
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import Player
from play.player_lock import lock_player
from play.refusals import Conflict
from puzzles import intake
from puzzles.engine.proof import Proven
from puzzles.formats.credit import Credit
from puzzles.models import Board, State
from puzzles.turns import in_turn

from .models import Offer

MOST_IN_A_WEEK = 10
GUESTS_PER_DAY = {"address": 40, "site": 400}
"""One guest can always become another, and an editor reads each offer."""
LONGEST_SIDE = 30
_WEEK = timedelta(days=7)


class OfferStatus(models.TextChoices):
    WAITING = "waiting"
    ACCEPTED = "accepted"
    PUBLISHED = "published"
    DECLINED = "declined"
    DUPLICATE = "duplicate"


_FURTHEST_FIRST = (OfferStatus.PUBLISHED, OfferStatus.DUPLICATE, OfferStatus.ACCEPTED, OfferStatus.WAITING)


class TooMany(Exception):
    def __init__(self, wait: timedelta) -> None:
        sentence = _("You can offer up to %(most)s boards in seven days. Offer this one later.")
        super().__init__(sentence % {"most": MOST_IN_A_WEEK})
        self.wait = wait


def offer(player: Player, proven: Proven, credit: Credit, now: datetime) -> Offer:
    """Make a draft of a proven board. Offering it again returns the first offer, whatever became of it."""
    fingerprint = intake.facts_of(proven)["fingerprint"]
    with in_turn():
        lock_player(player)
        if earlier := offers_of(player).filter(fingerprint=fingerprint).first():
            if earlier.code != proven.code:
                raise Conflict("duplicate", _("You have offered this board already, turned or mirrored."))
            return earlier
        if Board.objects.public(now.date()).filter(fingerprint=fingerprint).exists():
            raise Conflict("duplicate", _("This board is on the site already, perhaps turned or mirrored."))
        recent = list(player.offers.filter(created__gt=now - _WEEK).order_by("created"))
        if len(recent) >= MOST_IN_A_WEEK:
            raise TooMany(recent[-MOST_IN_A_WEEK].created + _WEEK - now)
        made = Offer(player=player, code=proven.code, fingerprint=fingerprint, created=now, **credit._asdict())
        try:
            made.board = intake.admit_proven(proven, credit=credit)
        except intake.Duplicate as duplicate:
            made.board, made.is_repeat = duplicate.twin, True
        made.save()
        return made


def offers_of(player: Player) -> QuerySet[Offer]:
    return (
        Offer.objects.filter(player=player)
        .select_related("board__entry", "board__daily")
        .prefetch_related("copies")
        .order_by("pk")
    )


def describe(made: Offer, today: date) -> dict[str, Any]:
    sent = {"code": made.code, "title": made.title, "setter": made.setter, "created": made.created}
    return sent | {"status": _status_of(made, today)}


def _status_of(made: Offer, today: date) -> OfferStatus:
    """The furthest that the board, or a copy of it, has come."""
    statuses = {_status_as(board, made, today) for board in (made.board, *made.copies.all()) if board}
    return next((status for status in _FURTHEST_FIRST if status in statuses), OfferStatus.DECLINED)


def _status_as(board: Board, made: Offer, today: date) -> OfferStatus:
    """A daily still to come reads as any approved board does."""
    if hasattr(board, "entry") or (hasattr(board, "daily") and board.daily.date <= today):
        return OfferStatus.DUPLICATE if made.is_repeat else OfferStatus.PUBLISHED
    return OfferStatus.WAITING if made.is_repeat or board.state == State.DRAFT else OfferStatus.ACCEPTED
