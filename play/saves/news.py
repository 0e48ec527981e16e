"""The saves that have changed since a device's cursor, a page at a time."""

from collections.abc import Iterable
from typing import NamedTuple

from accounts.models import Player

from . import storage
from .storage import Row

_PAGE_SAVES = 200
_PAGE_BYTES = 2_000_000


class Page(NamedTuple):
    rows: list[Row]
    until: int
    more: bool


def after(
    player: Player, since: int, last: int | None = None, in_hand: Iterable[Row] = (), *, skip_in_hand: bool = False
) -> Page:
    """`last` is the account's latest change, if that is known. Rows in hand are not read again."""
    known = {row.change: row for row in in_hand if row.change > since}
    if last is not None and last - since == sum(change <= last for change in known):
        # No other device has written, as is usual.
        listed = sorted((change, row.size) for change, row in known.items() if change <= last)
    else:
        listed = storage.changes_after(player, since, _PAGE_SAVES + len(known) + 1)
    chosen: list[int] = []
    until, total, more = since, 0, False
    for change, size in listed:
        if not (skip_in_hand and change in known):
            total += size
            if more := len(chosen) == _PAGE_SAVES or bool(chosen and total > _PAGE_BYTES):
                break
            chosen.append(change)
        until = change
    rows = [known[change] for change in chosen if change in known]
    rows += storage.load_changes(player, [change for change in chosen if change not in known])
    more = more or len(rows) < len(chosen)
    return Page(sorted(rows, key=lambda row: row.change), until if more else max(until, last or 0), more)
