"""The boards that come with Tatami, one `number code` to a line under data/."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from django.db import transaction

from . import catalog, intake
from .engine.code import digest
from .models import Board, State

Line = tuple[int, str]
_DATA = Path(__file__).parent / "data"


def read_collection(name: str) -> list[Line]:
    return [(int(number), code) for number, code in map(str.split, (_DATA / f"{name}.txt").read_text().splitlines())]


def load(track: Callable[[Sequence[Line]], Iterable[Line]] = iter) -> None:
    """Store the shipped boards that are missing. A stored one is never touched, so editors' changes stay."""
    stored = set(Board.objects.values_list("digest", flat=True))
    lines = [*read_collection("catalog"), *read_collection("library")]
    missing = [line for line in lines if digest(line[1]) not in stored]
    if not missing:
        return
    with transaction.atomic():
        for number, code in track(missing):
            with suppress(intake.Duplicate):
                catalog.enter(intake.admit(code, state=State.PUBLISHED), number=number)
