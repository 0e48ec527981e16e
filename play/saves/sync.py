"""Taking in a device's changed saves, and handing back what it has not seen."""

import uuid
from collections import defaultdict
from datetime import datetime
from typing import Any, TypedDict

from django.db import transaction
from django.db.models import F

from accounts.models import User
from puzzles.engine.board import Board
from puzzles.engine.code import digest

from . import checks, solves
from .merging import SaveData, merge
from .models import ChangeCounter, Epoch, Save

MAX_SAVES = 200
"""In one request, and in one reply."""
_REPLY_BYTES = 2_000_000


class Cursor(TypedDict):
    epoch: str
    change: int


def sync(user: User, items: list[Any], cursor: Cursor | None, now: datetime) -> dict[str, Any]:
    """Merge the items. The reply holds each accepted save as it now stands, and a page of other changes."""
    epoch = str(Epoch.objects.get_or_create(pk=1)[0].name)
    results: list[dict[str, Any]] = [{} for _ in items]
    checked = {}
    for index, item in enumerate(items):
        try:
            checked[index] = checks.check_all_but_date(item)
        except checks.RejectedSave as refusal:
            results[index] = _refusal(refusal)
    if checked:
        with transaction.atomic():
            before = _reserve(user, len(checked))
            for index, result in _take_in(user, checked, before, now).items():
                results[index] = result
    else:
        before = ChangeCounter.objects.filter(user=user).values_list("last", flat=True).first() or 0

    reset = cursor is not None and (cursor["epoch"] != epoch or cursor["change"] > before)
    since = 0 if reset or cursor is None else cursor["change"]
    page, more = _page(user, since)
    return {
        "results": results,
        "saves": [_as_json(row) for row in page],
        "cursor": {"epoch": epoch, "change": page[-1].change if page else since},
        "more": more,
        "reset": reset,
    }


def begin_epoch() -> None:
    Epoch.objects.update_or_create(pk=1, defaults={"name": uuid.uuid4()})


def _reserve(user: User, changes: int) -> int:
    """Raise the counter, first of all, so that changes commit in the order of their numbers."""
    counter = ChangeCounter.objects.filter(user=user)
    if not counter.update(last=F("last") + changes):
        ChangeCounter.objects.bulk_create([ChangeCounter(user=user)], ignore_conflicts=True)
        counter.update(last=F("last") + changes)
    return counter.values_list("last", flat=True).get() - changes


def _take_in(
    user: User, checked: dict[int, tuple[SaveData, Board]], last_change: int, now: datetime
) -> dict[int, dict[str, Any]]:
    boards = {digest(save["code"]): board for save, board in checked.values()}
    rounds: dict[str, dict[int, Save]] = defaultdict(dict)
    for row in Save.objects.filter(user=user, digest__in=boards):
        rounds[row.digest][row.round] = row

    results, accepted, changed = {}, {}, {}
    for change, (index, (save, _)) in enumerate(checked.items(), last_change + 1):
        key, number = digest(save["code"]), save["round"]
        stored = rounds[key].get(number)
        try:
            checks.check_date(save, stored=stored.data["date"] if stored else None)
        except checks.RejectedSave as refusal:
            results[index] = _refusal(refusal)
            continue
        data = merge(stored.data if stored else save, save)
        if not stored or data != stored.data:
            try:
                size = checks.size_of(data)
            except checks.RejectedSave as refusal:
                results[index] = _refusal(refusal)
                continue
            started = any(log["moves"] for log in data["logs"])
            rounds[key][number] = changed[key, number] = Save(
                user=user,
                digest=key,
                round=number,
                data=data,
                size=size,
                started=started,
                change=change,
                changed=now,
            )
        accepted[index] = key, number

    if changed:
        played = [(boards[key], [row.data for row in rounds[key].values()]) for key in {key for key, _ in changed}]
        on_time = solves.credit(user, played, now)
        for row in changed.values():
            row.on_time = row.digest in on_time
        Save.objects.bulk_create(
            changed.values(),
            update_conflicts=True,
            unique_fields=["user", "digest", "round"],
            update_fields=["data", "size", "started", "on_time", "change", "changed"],
        )
    for index, (key, number) in accepted.items():
        results[index] = {"status": "accepted", **_as_json(rounds[key][number])}
    return results


def _page(user: User, since: int) -> tuple[list[Save], bool]:
    rows = Save.objects.filter(user=user, change__gt=since).order_by("change")
    sizes = list(rows.values_list("change", "size")[: MAX_SAVES + 1])
    until, total = since, 0
    for change, size in sizes[:MAX_SAVES]:
        if total and total + size > _REPLY_BYTES:
            break
        until, total = change, total + size
    if not sizes:
        return [], False
    page = list(rows.filter(change__lte=until))
    return page, sizes[-1][0] > until or not page


def _as_json(row: Save) -> dict[str, Any]:
    return {"save": row.data, "change": row.change, "on_time": row.on_time}


def _refusal(refusal: checks.RejectedSave) -> dict[str, Any]:
    return {"status": "refused", "code": refusal.code, "detail": str(refusal)}
