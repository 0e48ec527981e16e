"""How a feature lays out its part of a player's download."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from django.db.models import Model, QuerySet

from accounts.models import User

_PAGE_ROWS = 500
Pages = Callable[[User], Iterator[list[Any]]]


class Section(NamedTuple):
    """One list in the download. It is read a page at a time, with no query left open between pages."""

    tables: tuple[type[Model], ...]
    pages: Pages


def fields_of(table: type[Model], *names: str, order: str = "pk") -> Section:
    return Section((table,), lambda user: (list(page.values(*names)) for page in in_pages(table, user, order)))


def in_pages(table: type[Model], user: User, order: str) -> Iterator[QuerySet[Any]]:
    rows = table._default_manager.order_by(order, "pk")
    keys = list(rows.filter(user=user).values_list("pk", flat=True))
    for start in range(0, len(keys), _PAGE_ROWS):
        yield rows.filter(pk__in=keys[start : start + _PAGE_ROWS])
