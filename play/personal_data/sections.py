"""How a feature lays out its part of a player's download."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from django.db.models import Model, QuerySet

from accounts.models import Player

_PAGE_ROWS = 500
Pages = Callable[[Player], Iterator[list[Any]]]


class Section(NamedTuple):
    """One list in the download. It is read a page at a time, with no query left open between pages."""

    tables: tuple[type[Model], ...]
    pages: Pages


def fields_of(table: type[Model], *names: str, order: str = "pk", owner: str = "player") -> Section:
    return Section(
        (table,), lambda player: (list(page.values(*names)) for page in in_pages(table, player, order, owner))
    )


def in_pages(table: type[Model], player: Player, order: str, owner: str = "player") -> Iterator[QuerySet[Any]]:
    rows = table._default_manager.order_by(order, "pk")
    keys = list(rows.filter(**{owner: player}).values_list("pk", flat=True))
    for start in range(0, len(keys), _PAGE_ROWS):
        yield rows.filter(pk__in=keys[start : start + _PAGE_ROWS])
