"""Moving a guest's saves and solves to the player that they are merged into, a few boards to a transaction."""

from collections.abc import Iterator
from datetime import datetime
from typing import cast

from django.db import transaction
from django.db.models import Max
from django.utils import timezone

from accounts import merging
from accounts.models import Player

from . import checks, solves, storage
from .merging import SaveData, compact, merge_all
from .models import ChangeCounter, Save, Solve
from .outlines import outline_of
from .storage import Key, Row, Usage, Write

_ROUNDS, _BYTES = 50, 1_000_000


def move_saves(guest: Player, heir: Player) -> Iterator[object]:
    """No quota holds any back, since the guest's copy is about to go."""
    yield ChangeCounter.objects.filter(player=guest).delete()  # A sync that is under way can now write nothing.
    while Save.objects.filter(player=guest).exists() or Solve.objects.filter(player=guest).exists():
        with transaction.atomic():
            merging.hold(heir)
            _move_some(guest, heir, cast(datetime, guest.deleted))
        yield guest


def _move_some(guest: Player, heir: Player, now: datetime) -> None:
    storage.ledger_of(heir, now)
    storage.claim(heir, 0, Usage(0, 0))
    listed = list(Save.objects.filter(player=guest).order_by("digest", "round").values_list("pk", "size")[:_ROUNDS])
    count = max(1, _BYTES // max([1, *(size for _, size in listed)]))
    saves = list(Save.objects.filter(pk__in=[key for key, _ in listed[:count]]).order_by("digest", "round"))
    theirs = Solve.objects.filter(player=guest)
    theirs = theirs.filter(digest__in=[save.digest for save in saves]) if saves else theirs
    on_time = _move_solves(list(theirs[:_ROUNDS]), heir, {save.digest for save in saves})
    for save in saves:
        if outline_of(save.data).started or save.data["mode"] == "unlimited":  # Any other can be opened again.
            _add(heir, Key(save.digest, save.round), _as_joining(save.data, now), save.digest in on_time, now)
    Save.objects.filter(pk__in=[save.pk for save in saves]).delete()


def _move_solves(theirs: list[Solve], heir: Player, digests: set[str]) -> set[str]:
    """Keep the better of each two. Return the boards that now count for the streak."""
    digests = digests | {solve.digest for solve in theirs}
    own = {solve.digest: solve for solve in Solve.objects.filter(player=heir, digest__in=digests)}
    for solve in theirs:
        if (rival := own.get(solve.digest)) and solves.standing(rival) <= solves.standing(solve):
            solve.delete()
            continue
        if rival:
            rival.delete()
        Solve.objects.filter(pk=solve.pk).update(player=heir)
        own[solve.digest] = solve
    return {digest for digest, solve in own.items() if solve.on_time}


def _add(heir: Player, key: Key, save: SaveData, on_time: bool, now: datetime) -> None:
    stored = storage.load(heir, [key])[0].get(key)
    merged = merge_all([stored.save, save] if stored else [save])
    try:
        text = checks.text_of(merged)
    except checks.RejectedSave:  # Together they are too large, so the guest's becomes a round of its own.
        last = Save.objects.filter(player=heir, digest=key.digest).aggregate(last=Max("round"))["last"] or 0
        key, stored, merged = Key(key.digest, last + 1), None, cast(SaveData, save | {"round": last + 1})
        text = compact(merged)
    storage.claim(heir, 1, Usage(len(text) - stored.size, 0) if stored else Usage(len(text), 1))
    row = Row(key, merged, len(text), on_time, storage.ledger_of(heir, now).last)
    storage.put(heir, [Write.of(row, text)], timezone.now())


def _as_joining(save: SaveData, now: datetime) -> SaveData:
    """A solution that was shown counts from now on, so it takes nothing from a solve that has yet to be sent."""
    joined = round(now.timestamp() * 1000)
    for log in save["logs"]:
        for move in log["moves"]:
            if move["do"] == "reveal":
                move["at"] = max(move["at"], joined)
    return save
