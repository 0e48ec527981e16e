"""A setter's boards and offers: in the download, and when their account is deleted."""

from collections.abc import Iterator

from django.db.models import Q

from accounts.models import User
from play.personal_data.sections import fields_of
from puzzles.models import Board, State
from puzzles.turns import in_turn

from . import own_boards
from .models import Offer, OwnBoard, RemovedVersion


def erase(user: User) -> Iterator[object]:
    """A deleted account's boards go, unless they have a number or a day. Those stay, without the setter's name."""
    own = Board.objects.filter(Q(offers__user=user, offers__is_repeat=False) | Q(copied_offers__user=user))
    for key in set(own.values_list("pk", flat=True)):
        with in_turn():
            Board.objects.filter(pk=key, state__in=[State.DRAFT, State.APPROVED]).delete()
            Board.objects.filter(pk=key).update(setter="")
        yield key


SECTIONS = {
    "own_boards": fields_of(OwnBoard, *own_boards.FIELDS),
    "offers": fields_of(Offer, "code", "title", "setter", "created"),
}
LEFT_OUT = {
    RemovedVersion: "It holds only the random id of something deleted.",
    Offer.copies.through: "They are the editors' work.",
}
