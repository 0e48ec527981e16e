"""Carrying curated boards between installations, as JSON Lines."""

from collections.abc import Iterator
from datetime import date
from typing import IO, Any, Literal, NamedTuple

from django.conf import settings
from django.db import transaction

from . import catalog, intake
from .engine.board import BoardError
from .engine.code import decode, encode
from .formats.json_board import describe
from .formats.reader import read_stream
from .formats.reading import Reading
from .models import Board, CatalogEntry, Daily, State

_LARGEST_NUMBER = 999_999


class Outcome(NamedTuple):
    place: int
    result: Literal["added", "known", "refused"]
    detail: str
    board: Board | None = None


def as_json(board: Board) -> dict[str, Any]:
    return describe(decode(board.code), board.difficulty, board.score)


def export_collection(collection: str) -> Iterator[dict[str, Any]]:
    """Yield the listed boards in order. Retired ones stay behind."""
    for entry in catalog.listed(collection).iterator():
        yield {"number": entry.number, "position": entry.position, **as_json(entry.board)}


def export_dailies() -> Iterator[dict[str, Any]]:
    for daily in Daily.objects.select_related("board").iterator():
        yield {"date": daily.date.isoformat(), "number": daily.number, **as_json(daily.board)}


def import_boards(stream: IO[bytes], *, publish: bool) -> Iterator[Outcome]:
    """Store each board. With `publish`, one that has a date or a number takes it; all others become drafts."""
    for index, reading in enumerate(read_stream(stream), 1):
        try:
            if isinstance(reading, BoardError):
                raise reading
            with transaction.atomic():
                board = intake.admit(encode(reading.board))
                detail = _publish(board, reading) if publish else ""
        except intake.Duplicate as duplicate:
            yield Outcome(index, "known", str(duplicate), duplicate.twin)
        except BoardError as error:
            yield Outcome(index, "refused", str(error))
        else:
            yield Outcome(index, "added", detail or "It is a draft.", board)


def _publish(board: Board, reading: Reading) -> str:
    if "date" in reading.extra:
        day = _date(reading.extra["date"])
        if day < settings.LAUNCH_DATE or Daily.objects.filter(date=day).exists():
            return f"It is a draft, since {day} has its daily or lies before the launch."
        placed: Daily | CatalogEntry = Daily.objects.create(date=day, board=board)
    elif "number" in reading.extra:
        position = _number(reading.extra, "position") if "position" in reading.extra else None
        placed = catalog.enter(board, number=_number(reading.extra, "number"), position=position)
    else:
        return ""
    Board.objects.filter(pk=board.pk).update(state=State.PUBLISHED)
    return f"It is {placed}."


def _date(value: object) -> date:
    try:
        return date.fromisoformat(str(value))
    except ValueError:
        raise BoardError('"date" must be a day such as "2026-04-01".') from None


def _number(extra: dict[str, Any], key: str) -> int:
    value = extra[key]
    if type(value) is not int or not 1 <= value <= _LARGEST_NUMBER:
        raise BoardError(f'"{key}" must be a whole number from 1 to {_LARGEST_NUMBER:,}.')
    return value
