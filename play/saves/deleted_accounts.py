"""Erasing a deleted account's saves, which may be 200,000 rows or 250 MB."""

from collections.abc import Iterator

from accounts.models import User

from .models import ChangeCounter, Save

_ROWS, _BYTES = 100, 1_000_000


def stop_syncs(user: User) -> Iterator[object]:
    """A sync writes only by raising the counter, and makes no new one for a deleted account."""
    yield ChangeCounter.objects.filter(user=user).delete()


def erase_saves(user: User) -> Iterator[object]:
    while rows := list(Save.objects.filter(user=user).values_list("pk", "size")[:_ROWS]):
        count = max(1, _BYTES // max(1, *(size for _, size in rows)))
        yield Save.objects.filter(pk__in=[key for key, _ in rows[:count]]).delete()
