"""What a sync answers for each item."""

from typing import Any

from django.core.cache import cache
from django.utils.translation import get_language

from accounts.models import Player
from puzzles.engine.code import digest

from .batches import Batch
from .checks import RejectedSave
from .merging import compact, merge_all
from .uploads import Upload

Result = dict[str, Any]

STALE: Result = {"status": "stale"}
DEFERRED: Result = {"status": "deferred"}
MAX_BYTES = 2_500_000
"""Of merged saves, in one reply's results."""
_REMEMBERED_SECONDS = 86_400


def refused(refusal: RejectedSave) -> Result:
    return {"status": "refused", "code": refusal.code, "detail": str(refusal)}


def answer(batch: Batch, uploads: dict[int, Upload], *, brief: bool) -> dict[int, Result]:
    """When the reply is full, the plain form repeats the save that was sent. The merged one comes with the news."""
    results = dict.fromkeys(uploads, STALE) | {index: refused(refusal) for index, refusal in batch.refused.items()}
    room = MAX_BYTES
    for index in sorted(batch.accepted):
        row, meant = batch.accepted[index]
        result = results[index] = {"status": "accepted", "change": row.change, "on_time": row.on_time}
        if brief and row.save == merge_all([meant]):
            continue
        if row.size <= room:
            room -= row.size
            result["save"] = row.save
        elif brief:
            results[index] = DEFERRED
        else:
            result["save"] = merge_all([meant])
    return results


def remember(player: Player, epoch: str, uploads: dict[int, Upload], results: dict[int, Result]) -> None:
    """The plain form cannot defer: a tab takes any result but `accepted` as final, and repeats only a whole request.

    So a request that needs too much work fails once it has done its share, and the repeat skips what was answered.
    """
    kept = {
        _name(player, epoch, upload): {name: value for name, value in results[index].items() if name != "save"}
        for index, upload in uploads.items()
    }
    cache.set_many(kept, _REMEMBERED_SECONDS)


def recall(player: Player, epoch: str, uploads: dict[int, Upload]) -> dict[int, Result]:
    names = {index: _name(player, epoch, upload) for index, upload in uploads.items()}
    kept = cache.get_many(names.values())
    results = {index: dict(kept[name]) for index, name in names.items() if name in kept}
    for index, result in results.items():
        if result["status"] == "accepted":
            result["save"] = merge_all([uploads[index].save])
    return results


def _name(player: Player, epoch: str, upload: Upload) -> str:
    return f"answered:{player.uuid}:{epoch}:{get_language()}:{digest(compact(upload.save))}"
