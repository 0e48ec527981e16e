"""Boards that someone has named by their numbers, for a race or for homework."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from puzzles import catalog
from puzzles.collections import COLLECTIONS
from puzzles.games import traits_of
from puzzles.models import Board

from .refusals import Invalid


def boards_numbered(game: str, numbers: Sequence[int]) -> list[Board]:
    collection = traits_of(game).collection
    found = {entry.number: entry.board for entry in catalog.listed(collection).filter(number__in=numbers)}
    for number in numbers:
        if number not in found:
            raise Invalid("no_such_board", COLLECTIONS[collection].no_such_board % {"number": number})
        if numbers.count(number) > 1:
            raise Invalid("board_twice", _("Board %(number)s is in the list twice.") % {"number": number})
    return [found[number] for number in numbers]
