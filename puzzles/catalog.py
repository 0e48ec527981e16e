"""The numbered collections: the Patches catalog, the Shikaku library and Masters."""

from collections import defaultdict

from django.db import IntegrityError, transaction
from django.db.models import Count, F, Max, QuerySet
from django.dispatch import Signal

from . import masters, states
from .engine.code import decode
from .engine.generator.masters import shortcoming
from .games import traits_of
from .models import Board, CatalogEntry, Collection, Frozen, State
from .selection import PLANS
from .turns import in_turn

replaced = Signal()
"""Sent with the `board` that has been replaced, inside the transaction that replaces it."""


def listed(collection: str) -> QuerySet[CatalogEntry]:
    return CatalogEntry.objects.filter(collection=collection, board__state=State.PUBLISHED).select_related("board")


def listed_positions(collection: str) -> dict[int, int]:
    """Give each listed entry's id its position as players see it. Stored positions have gaps and ties."""
    return {pk: position for position, pk in enumerate(listed(collection).values_list("pk", flat=True), 1)}


def sizes(collection: str) -> dict[tuple[int, int], int]:
    """Count the listed boards of each size, smallest first. The collection's own sizes come before any others."""
    rows = listed(collection).order_by().values_list("board__width", "board__height").annotate(Count("pk"))
    counts = {(width, height): count for width, height, count in sorted(rows)}
    own = PLANS[collection].sizes if collection in PLANS else masters.SIZES
    return dict(sorted(counts.items(), key=lambda item: item[0] not in own))


def find(collection: str, number: int) -> CatalogEntry | None:
    """Find an entry by its number, which goes on working after the board is retired."""
    return CatalogEntry.objects.filter(collection=collection, number=number).select_related("board").first()


@in_turn()
def add(board: Board, *, position: int | None = None, collection: str = "") -> CatalogEntry:
    """Publish an approved board under a new number, in its game's collection unless another is named."""
    require_fit(board, collection)
    states.claim(board)
    return enter(board, position=position, collection=collection)


def require_fit(board: Board, collection: str) -> None:
    if collection == Collection.MASTERS and (reason := shortcoming(decode(board.code))):
        raise Frozen(f"{board} is no board for Masters. {reason}")


def enter(
    board: Board, *, number: int | None = None, position: int | None = None, collection: str = ""
) -> CatalogEntry:
    """Give a board its entry: under the number asked for if that is free, and else under the next."""
    collection = collection or traits_of(board.game).collection
    entries = CatalogEntry.objects.filter(collection=collection)
    while True:
        if number is None or entries.filter(number=number).exists():
            number = (entries.aggregate(last=Max("number"))["last"] or 0) + 1
        position = position or (entries.aggregate(last=Max("position"))["last"] or 0) + 1
        try:
            with transaction.atomic():
                return entries.create(collection=collection, number=number, position=position, board=board)
        except IntegrityError:
            if not entries.filter(number=number).exists():  # Otherwise another editor took the number.
                raise


def retire(entry: CatalogEntry) -> None:
    """Take an entry out of the lists. It keeps its number."""
    states.retire(entry.board)


def restore(entry: CatalogEntry) -> None:
    states.restore(entry.board)


@in_turn()
def replace(entry: CatalogEntry, board: Board) -> CatalogEntry:
    """Retire an entry, and put a board of the same kind in its position under a new number."""
    if board.kind != entry.board.kind:
        raise Frozen(f"{entry} is {entry.board.kind}, and its replacement is {board.kind}.")
    require_fit(board, entry.collection)
    entry.refresh_from_db(fields=["position"])
    position = listed_positions(entry.collection).get(entry.pk, 0)
    retire(entry)
    successor = add(board, position=entry.position, collection=entry.collection)
    if listed_positions(entry.collection)[successor.pk] != position:  # An import can leave two at one stored position.
        move_in_list(successor, position)
    replaced.send(CatalogEntry, board=entry.board)
    return successor


@in_turn()
def move_in_list(entry: CatalogEntry, position: int) -> None:
    """Make an entry the first, second or nth of those that players see. Those between make way."""
    positions = listed_positions(entry.collection)
    if entry.pk not in positions:
        raise Frozen(f"{entry} is retired, and has no position. Restore it first.")
    if not 1 <= position <= len(positions):
        raise Frozen(f"Give a position from 1 to {len(positions):,}.")
    if position == positions[entry.pk]:
        raise Frozen(f"{entry} is at position {position:,} already.")
    stored = dict(CatalogEntry.objects.filter(collection=entry.collection).values_list("pk", "position"))
    order = list(stored)
    index = order.index(list(positions)[position - 1])
    order.remove(entry.pk)
    order.insert(index, entry.pk)
    shifts = defaultdict(list)
    for new, pk in enumerate(order, 1):
        if new != stored[pk]:
            shifts[new - stored[pk]].append(pk)
    for shift, ids in shifts.items():
        CatalogEntry.objects.filter(pk__in=ids).update(position=F("position") + shift)
    entry.position = index + 1


@in_turn()
def move(entry: CatalogEntry, position: int) -> None:
    """Put an entry at a stored position, which counts retired entries too. Those between make way."""
    entry.refresh_from_db(fields=["position"])
    others = CatalogEntry.objects.filter(collection=entry.collection).exclude(pk=entry.pk)
    if position < entry.position:
        others.filter(position__gte=position, position__lt=entry.position).update(position=F("position") + 1)
    else:
        others.filter(position__gt=entry.position, position__lte=position).update(position=F("position") - 1)
    entry.position = position
    entry.save(update_fields=["position"])


@in_turn()
def mirror(boards: list[Board]) -> tuple[int, int]:
    """Make the boards' collection list just these, in this order. Return how many it retired and restored."""
    positions = {board.pk: position for position, board in enumerate(boards, 1)}
    collections = set(CatalogEntry.objects.filter(board__in=boards).values_list("collection", flat=True))
    retired = restored = 0
    for entry in CatalogEntry.objects.filter(collection__in=collections).select_related("board"):
        is_listed = entry.board.state == State.PUBLISHED
        if entry.board_id in positions:
            CatalogEntry.objects.filter(pk=entry.pk).update(position=positions[entry.board_id])
            if not is_listed:
                restore(entry)
                restored += 1
        elif is_listed:
            retire(entry)
            retired += 1
    return retired, restored
