"""Moving a guest's rows to the player that they are merged into."""

from collections.abc import Iterator

from django.db import transaction
from django.db.models import Exists, Model, OuterRef

from accounts import merging
from accounts.models import Player

_AT_ONCE = 200


def move_rows(table: type[Model], guest: Player, heir: Player, *same: str) -> Iterator[object]:
    """A row that the heir has too, going by the fields in `same`, stays behind and is erased with the guest."""
    rows = table._default_manager.filter(player=guest)
    if same:
        twins = table._default_manager.filter(player=heir, **{name: OuterRef(name) for name in same})
        rows = rows.exclude(Exists(twins))
    while keys := list(rows.order_by("pk").values_list("pk", flat=True)[:_AT_ONCE]):
        with transaction.atomic():
            merging.hold(heir)
            rows.filter(pk__in=keys).update(player=heir)
        yield keys
