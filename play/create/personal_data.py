"""A setter's boards and offers: in the download, in a merge, and when the player is deleted."""

from collections.abc import Iterator
from datetime import datetime

from django.db.models import Count, Exists, OuterRef, Q, Sum
from django.utils.translation import gettext_lazy as _

from accounts.models import Kind, Player
from play.guest_limits import ROW_BYTES
from play.personal_data.moving import move_rows
from play.personal_data.sections import About, fields_of
from puzzles.models import Board, State
from puzzles.turns import in_turn

from . import own_boards
from .models import Offer, OwnBoard, RemovedVersion


def merge(guest: Player, heir: Player) -> Iterator[object]:
    """No quota holds any back. A version that either has deleted stays deleted."""
    yield from move_rows(RemovedVersion, guest, heir, "version")
    yield from move_rows(OwnBoard, guest, heir, "version")
    removed = RemovedVersion.objects.filter(player=heir).values("version")
    yield OwnBoard.objects.filter(player=heir, version__in=removed).delete()
    # Of two offers of one board, the one that made the editors' draft stands.
    firsts = Offer.objects.filter(player=guest, is_repeat=False).values("fingerprint")
    yield Offer.objects.filter(player=heir, fingerprint__in=firsts, is_repeat=True).delete()
    yield from move_rows(Offer, guest, heir, "fingerprint")


def summary(player: Player, now: datetime) -> dict[str, int]:
    return {"made": OwnBoard.objects.filter(player=player).count()}


def guest_bytes() -> int:
    sums = OwnBoard.objects.filter(player__kind=Kind.GUEST).aggregate(size=Sum("size"), rows=Count("pk"))
    removals = RemovedVersion.objects.filter(player__kind=Kind.GUEST).count()
    return int((sums["size"] or 0) + sums["rows"] * ROW_BYTES + removals * own_boards.BYTES_A_REMOVAL)


def erase(player: Player) -> Iterator[object]:
    """A deleted player's boards go, unless they have a number or a day. Those stay, without the setter's name."""
    own = Board.objects.filter(Q(offers__player=player, offers__is_repeat=False) | Q(copied_offers__player=player))
    for key in set(own.values_list("pk", flat=True)):
        with in_turn():
            Board.objects.filter(pk=key, state__in=[State.DRAFT, State.APPROVED]).delete()
            Board.objects.filter(pk=key).update(setter="")
        yield key


WORTH_KEEPING = Exists(OwnBoard.objects.filter(player=OuterRef("pk"))) | Exists(
    Offer.objects.filter(player=OuterRef("pk"))
)
_ABOUT = About(
    _(
        "The boards that you make, and any that you offer to the editors. One that has been published "
        "outlasts you, without your name. A picture that you have read is never kept."
    )
)
SECTIONS = {
    "own_boards": fields_of(OwnBoard, *own_boards.FIELDS, about=_ABOUT),
    "offers": fields_of(Offer, "code", "title", "setter", "created", about=_ABOUT),
}
LEFT_OUT = {
    RemovedVersion: "It holds only the random id of something deleted.",
    Offer.copies.through: "They are the editors' work.",
}
