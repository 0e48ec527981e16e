"""How a feature lays out its part of a player's download."""

from collections.abc import Callable, Iterator
from datetime import timedelta
from typing import Any, NamedTuple

from django.db.models import Model, QuerySet

from accounts.models import Player

_PAGE_ROWS = 500
Pages = Callable[[Player], Iterator[list[Any]]]


class About:
    """What the privacy page says of a section. Its figures are the very spans by which the rows are deleted."""

    def __init__(self, sentence: Any, **spans: timedelta) -> None:
        self._sentence, self._spans = sentence, spans

    def words(self) -> str:
        return str(self._sentence) % {name: span.days for name, span in self._spans.items()}


class Section(NamedTuple):
    """One list in the download. It is read a page at a time, with no query left open between pages."""

    tables: tuple[type[Model], ...]
    pages: Pages
    about: About


def fields_of(table: type[Model], *names: str, about: About, order: str = "pk", owner: str = "player") -> Section:
    return Section(
        (table,), lambda player: (list(page.values(*names)) for page in in_pages(table, player, order, owner)), about
    )


def in_pages(table: type[Model], player: Player, order: str, owner: str = "player") -> Iterator[QuerySet[Any]]:
    rows = table._default_manager.order_by(order, "pk")
    keys = list(rows.filter(**{owner: player}).values_list("pk", flat=True))
    for start in range(0, len(keys), _PAGE_ROWS):
        yield rows.filter(pk__in=keys[start : start + _PAGE_ROWS])
