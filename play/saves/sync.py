"""Taking in a device's changed saves, and handing back what it has not seen. docs/api.md has the protocol."""

import uuid
from datetime import datetime
from typing import Any, TypedDict

from accounts.models import Player

from . import early_solves, news, replies, storage, uploads
from .batches import Batch, Overtaken
from .checks import RejectedSave
from .models import Epoch
from .replies import Result
from .storage import Ledger
from .uploads import Upload

MAX_SAVES = 200
"""In one request."""
MAX_STORED_BYTES = 2_500_000
"""Of stored saves, that one request may merge into. Any one save fits, and so does all that a request can hold."""
_MAX_TRIES = 50


class Cursor(TypedDict):
    epoch: str
    change: int


class SendAgain(Exception):
    """The request could not be finished within its bounds. What it did is kept, so sending it again gets further."""


def sync(
    player: Player, items: list[Any], cursor: Cursor | None, now: datetime, *, network: str, brief: bool = False
) -> dict[str, Any]:
    ledger = storage.ledger_of(player, now)
    reset = cursor is not None and (cursor["epoch"] != ledger.epoch or cursor["change"] > ledger.last)
    since = None if reset or cursor is None else cursor["change"]
    if ledger.has_solves_due:
        early_solves.credit_due(player, now)
        ledger = storage.ledger_of(player, now)

    results: dict[int, Result] = {}
    waiting: dict[int, Upload] = {}
    for index, item in enumerate(items):
        try:
            upload = uploads.read(item, brief=brief)
        except RejectedSave as refusal:
            results[index] = replies.refused(refusal)
        else:
            if upload.after and since is None:  # Its change number may be from before a restore.
                results[index] = replies.STALE
            else:
                waiting[index] = upload

    taken = _within_bounds(player, waiting, brief)
    if not brief and len(taken) < len(waiting):
        results |= replies.recall(player, ledger.epoch, waiting)
        waiting = {index: upload for index, upload in waiting.items() if index not in results}
        taken = _within_bounds(player, waiting, brief)
    batch, last = _take_in(player, ledger, taken, now, network)
    answered = replies.answer(batch, taken, brief=brief)
    if not brief and len(taken) < len(waiting):
        replies.remember(player, ledger.epoch, taken, answered)
        raise SendAgain
    results |= answered

    in_hand = [row for index, (row, _) in batch.accepted.items() if results[index]["status"] == "accepted"]
    page = news.after(player, since or 0, last, in_hand, skip_in_hand=brief)
    return {
        "results": [results.get(index, replies.DEFERRED) for index in range(len(items))],
        "saves": [row.as_json() for row in page.rows],
        "cursor": {"epoch": ledger.epoch, "change": page.until},
        "more": page.more,
        "reset": reset,
    }


def begin_epoch() -> None:
    Epoch.objects.update_or_create(pk=1, defaults={"name": uuid.uuid4()})


def _within_bounds(player: Player, waiting: dict[int, Upload], brief: bool) -> dict[int, Upload]:
    """Return the first uploads, as many as the size of their stored rounds allows."""
    if len(waiting) <= 1:
        return waiting
    sizes = storage.sizes_of(player, {upload.key for upload in waiting.values()})
    taken: dict[int, Upload] = {}
    total = 0
    for index, upload in waiting.items():
        # A brief upload is compared with its round, and may be built from it, so each repeat counts again.
        total += sizes[upload.key] if brief else sizes.pop(upload.key, 0)
        if taken and total > MAX_STORED_BYTES:
            break
        taken[index] = upload
    return taken


def _take_in(
    player: Player, ledger: Ledger, taken: dict[int, Upload], now: datetime, network: str
) -> tuple[Batch, int]:
    """A batch is overtaken only when another was stored, so one of any that race always ends."""
    wasted = 0
    for _ in range(_MAX_TRIES):
        batch = Batch(player, ledger, taken)
        try:
            return batch, batch.commit(now, network)
        except Overtaken:
            wasted += batch.size
        if wasted > 2 * MAX_STORED_BYTES:
            break
        ledger = storage.ledger_of(player, now)
    raise SendAgain
