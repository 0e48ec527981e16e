"""The boards that come with Tatami, one `number code` to a line under data/.

Proving them takes most of a first start, so data/proofs.csv holds what the solver found, under each code's digest.
A test proves every board again and compares, and so does each site in the background. A board that the file does not
vouch for is proven as it loads.
"""

import csv
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from . import catalog, intake
from .engine import grading
from .engine.code import digest
from .models import NOT_PROVEN_HERE, Board, CatalogEntry, Collection, PoolBoard, State
from .turns import in_turn

Line = tuple[int, str]
_DATA = Path(__file__).parent / "data"


def read_collection(name: str) -> list[Line]:
    return [(int(number), code) for number, code in map(str.split, (_DATA / f"{name}.txt").read_text().splitlines())]


def read_lines() -> list[Line]:
    return [line for name in Collection.values for line in read_collection(name)]


def read_proofs() -> dict[str, dict[str, Any]]:
    """Return `intake.facts_of` each board by its digest, as text, if this version of the grading found them."""
    rows = csv.DictReader((_DATA / "proofs.csv").read_text().splitlines())
    return {row["digest"]: row for row in rows if row["engine_version"] == str(grading.VERSION)}


def load(track: Callable[[Sequence[Line]], Iterable[Line]] = iter) -> None:
    """Store the shipped boards that are missing. A stored one is never touched, so editors' changes stay."""
    if not _missing():
        return
    with in_turn():
        if not Board.objects.exists():
            _fill_new_site(read_lines())
        if missing := _missing():
            homes = _homes()
            for number, code in track(missing):
                with suppress(intake.Duplicate):
                    catalog.enter(intake.admit(code, state=State.PUBLISHED), number=number, collection=homes[code])


def _homes() -> dict[str, str]:
    return {code: name for name in Collection.values for _, code in read_collection(name)}


def _missing() -> list[Line]:
    stored = set(Board.objects.values_list("digest", flat=True))
    return [line for line in read_lines() if digest(line[1]) not in stored]


def _fill_new_site(lines: list[Line]) -> None:
    """Store all the boards at once, or none if one lacks its proof or would meet another's number or twin."""
    proofs = read_proofs()
    if not all(digest(code) in proofs for _, code in lines):
        return
    boards = [
        Board(code=code, state=State.PUBLISHED, verified=NOT_PROVEN_HERE, **proofs[digest(code)]) for _, code in lines
    ]
    homes = _homes()
    places = [(homes[code], number) for number, code in lines]
    if not len(set(places)) == len({board.fingerprint for board in boards}) == len(lines):
        return
    Board.objects.bulk_create(boards)
    ids, last = dict(Board.objects.values_list("digest", "pk")), Counter[str]()
    entries = []
    for board, (collection, number) in zip(boards, places, strict=True):
        last[collection] += 1
        entries.append(
            CatalogEntry(collection=collection, number=number, position=last[collection], board_id=ids[board.digest])
        )
    CatalogEntry.objects.bulk_create(entries)
    PoolBoard.objects.filter(fingerprint__in=Board.objects.values("fingerprint")).delete()
