"""Keeping a player's own boards level with its devices.

A version never changes, and one that has been removed never returns. An edit adds a version and removes the one that it
was made from. So two devices that edit one board leave two versions, and order and repetition make no difference.
"""

from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Player
from play.player_lock import lock_player
from puzzles.engine.board import Board, BoardError, Clue, Patch
from puzzles.engine.code import decode
from puzzles.formats.credit import plain
from puzzles.translating import translate

from .models import OwnBoard, RemovedVersion

MOST_BOARDS = 200
MOST_BYTES = 1_000_000
MOST_REMOVALS = 50_000
BYTES_A_PATCH = 14
BYTES_A_REMOVAL = 100
FIELDS = ("version", "key", "width", "height", "code", "patches", "title", "setter", "edited")

Upload = dict[str, Any]


def sync(player: Player, *, have: list[UUID], add: list[Upload], remove: list[UUID]) -> dict[str, Any]:
    """Take a device's changes. Return the versions that it lacks, and what became of those that it holds."""
    faults = {upload["version"]: fault for upload in add if (fault := _fault_of(upload))}
    refused = [{"version": version, "code": "bad_board", "detail": fault} for version, fault in faults.items()]
    if add or remove:
        with transaction.atomic():
            lock_player(player)
            _remove(player, remove)
            for upload in add:
                if upload["version"] not in faults and not _add(player, upload):
                    refused.append({"version": upload["version"], "code": "quota", "detail": _full()})
            _forget_oldest_removals(player)
    held = {*have, *(upload["version"] for upload in add)}
    stored = OwnBoard.objects.filter(player=player)
    unknown = held - set(stored.values_list("version", flat=True))
    gone = set(RemovedVersion.objects.filter(player=player, version__in=unknown).values_list("version", flat=True))
    return {
        "boards": list(stored.exclude(version__in=held).order_by("pk").values(*FIELDS)),
        "gone": sorted(gone),
        "missing": sorted(unknown.intersection(have) - gone),
        "refused": refused,
    }


def _fault_of(upload: Upload) -> str:
    width, height = upload["width"], upload["height"]
    try:
        board = decode(upload["code"]) if upload["code"] else Board(width, height, (Clue(0, 0),))
    except BoardError as error:
        return translate(error.message)
    if (board.width, board.height) != (width, height):
        return _("Its code is of another size.")
    if not all(board.contains(Patch(*patch)) for patch in upload["patches"]):
        return _("One of its patches is off the board.")
    return ""


def _add(player: Player, upload: Upload) -> bool:
    """False if there is no room. What it replaces goes only once it is safe itself."""
    version, replaces = upload["version"], set(upload["replaces"]) - {upload["version"]}
    sizes = dict(OwnBoard.objects.filter(player=player).values_list("version", "size"))
    if version not in sizes and not RemovedVersion.objects.filter(player=player, version=version).exists():
        size = len(upload["code"]) + BYTES_A_PATCH * len(upload["patches"])
        others = [taken for other, taken in sizes.items() if other not in replaces]
        if len(others) >= MOST_BOARDS or sum(others) + size > MOST_BYTES:
            return False
        credit = {name: plain(upload[name]) for name in ("title", "setter")}
        OwnBoard.objects.create(player=player, size=size, **{name: upload[name] for name in FIELDS} | credit)
    _remove(player, replaces)
    return True


def _remove(player: Player, versions: Iterable[UUID]) -> None:
    rows = [RemovedVersion(player=player, version=version) for version in versions]
    RemovedVersion.objects.bulk_create(rows, ignore_conflicts=True)
    OwnBoard.objects.filter(player=player, version__in=[row.version for row in rows]).delete()


def _forget_oldest_removals(player: Player) -> None:
    removals = RemovedVersion.objects.filter(player=player)
    for newest_to_go in removals.order_by("-pk").values_list("pk", flat=True)[MOST_REMOVALS : MOST_REMOVALS + 1]:
        removals.filter(pk__lte=newest_to_go).delete()


def _full() -> str:
    return _("My boards is full: it holds %(most)s boards and 1 MB. Delete one to make room.") % {"most": MOST_BOARDS}
