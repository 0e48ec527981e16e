"""Carrying curated boards between installations, as JSON Lines."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from typing import IO, Any, Literal, NamedTuple

from django.conf import settings
from django.db import transaction

from . import catalog, dailies, intake, states, titles
from .collections import GAME_OF
from .engine.board import BoardError, Game
from .engine.code import decode, encode
from .formats.credit import Credit
from .formats.json_board import describe
from .formats.reader import read_stream
from .formats.reading import Reading
from .games import GAMES, MAIN_DAILY
from .models import MAX_TITLE, Board, Collection, Daily, Frozen, LateStart, State, first_day
from .turns import in_turn

_LARGEST_NUMBER = 999_999
_KEYS = {game: (traits.key("date"), traits.key("number")) for game, traits in GAMES.items()}


class Outcome(NamedTuple):
    place: int
    result: Literal["added", "placed", "titled", "known", "not placed", "refused"]
    """Placed: it was stored before, and now has its day or number. Not placed: it is stored, and cannot have it."""
    detail: str
    board: Board | None = None


def as_json(board: Board) -> dict[str, Any]:
    credited = {"setter": board.setter} if board.setter else {}
    return describe(decode(board.code), board.difficulty, board.score, board.title) | credited


def export_collection(collection: str) -> Iterator[dict[str, Any]]:
    """Yield the listed boards in order. Retired ones stay behind."""
    named = {} if collection in GAME_OF else {"collection": collection}
    for entry in catalog.listed(collection).iterator():
        yield {"number": entry.number, "position": entry.position, **named, **_line(entry.board)}


def export_dailies(game: Game) -> Iterator[dict[str, Any]]:
    day, number = _KEYS[game]
    for daily in Daily.objects.filter(game=game).select_related("board").iterator():
        yield {day: daily.date.isoformat(), number: daily.number, **_line(daily.board)}


def _line(board: Board) -> dict[str, Any]:
    return as_json(board) | titles.for_export(board)


def import_boards(stream: IO[bytes], *, publish: bool, mirror: bool = False) -> Iterator[Outcome]:
    """Store each board. With `publish`, one that has a date or a number takes it; all others become drafts.

    With `mirror`, a day that is still to come takes the file's board even if it has another.
    """
    return import_readings(read_stream(stream), publish=publish, mirror=mirror)


def import_readings(
    readings: Iterable[Reading | BoardError], *, publish: bool, mirror: bool = False
) -> Iterator[Outcome]:
    settled: set[tuple[str, date]] = set()
    for index, reading in enumerate(readings, 1):
        try:
            if isinstance(reading, BoardError):
                raise reading
            with in_turn():
                outcome = _store(index, reading)
                if publish:
                    outcome = _publish(outcome, reading.extra, mirror, settled)
                    outcome = _retitle(outcome, reading, mirror)
        except BoardError as error:
            outcome = Outcome(index, "refused", str(error))
        yield outcome


def _store(index: int, reading: Reading) -> Outcome:
    code, titled = encode(reading.board), titles.from_file(reading)
    credit = Credit(titled.pop("own_title", ""), titled.pop("setter", ""))
    try:
        board = intake.admit(code, credit=credit, **titled)
    except intake.Duplicate as duplicate:
        twin = duplicate.twin
        return Outcome(index, "known", f"It is {_role(twin)}." if twin.code == code else str(duplicate), twin)
    cuts = [note for note in reading.notes if getattr(note, "id", "") == "credit.long_setter"]
    if board.own_title and len(reading.extra.get("own_title") or reading.credit.title) > MAX_TITLE:
        cuts.append(f"The title was cut to {MAX_TITLE} characters.")
    return Outcome(index, "added", " ".join(["It is a draft.", *cuts]), board)


def _retitle(outcome: Outcome, reading: Reading, mirror: bool) -> Outcome:
    """Give a board that was here the file's title if it has none, but never a turned twin, which it may not fit."""
    board = outcome.board
    if not board or board.code != encode(reading.board) or outcome.result == "not placed":
        return outcome
    titled = {name: value for name, value in titles.from_file(reading).items() if mirror or not getattr(board, name)}
    if not titles.update(board, titled):
        return outcome
    result = "titled" if outcome.result == "known" else outcome.result
    return outcome._replace(result=result, detail=f"{outcome.detail} It has taken the file's title.")


def _publish(outcome: Outcome, extra: dict[str, Any], mirror: bool, settled: set[tuple[str, date]]) -> Outcome:
    """Give a stored board the day or the number that the file asks for, or say why it cannot have it."""
    board = outcome.board
    assert board
    try:
        with transaction.atomic():
            if game := next((game for game, (key, _) in _KEYS.items() if key in extra), None):
                day = _date(extra, _KEYS[game][0])
                if game != MAIN_DAILY and _KEYS[game][1] in extra:
                    _take_numbering(game, day, _number(extra, _KEYS[game][1]))
                detail = _schedule(board, day, game, mirror, settled)
                settled.add((game, day))
            elif "number" in extra:
                position = _number(extra, "position") if "position" in extra else None
                detail = _enter(
                    board, _number(extra, "number"), position, extra.get("collection") == Collection.MASTERS
                )
            else:
                return outcome
    except Frozen as refusal:
        board.refresh_from_db()
        return outcome._replace(result="not placed", detail=f"{refusal} This board is {_role(board)}.")
    if not detail:
        return outcome
    return outcome._replace(result="added" if outcome.result == "added" else "placed", detail=detail)


def _take_numbering(game: Game, day: date, number: int) -> None:
    """A site with none of that daily yet counts them as the file does, so that carried ones keep their numbers."""
    if number > (day - settings.LAUNCH_DATE).days + 1 or Daily.objects.filter(game=game).exists():
        return
    if (first := day - timedelta(number - 1)) <= dailies.today():
        LateStart.objects.update_or_create(game=game.value, defaults={"date": first})


def _schedule(board: Board, day: date, game: Game, mirror: bool, settled: set[tuple[str, date]]) -> str:
    """Make a board a day's daily. Say what changed, if anything did."""
    holder, own = Daily.objects.filter(date=day, game=game).first(), Daily.objects.filter(board=board).first()
    if holder and holder == own:
        return ""
    dailies.require_fit(day, board, game)
    if day < first_day(game):
        raise Frozen(f"{day} lies before the launch.")
    if (game, day) in settled or (own and (own.game, own.date) in settled):
        raise Frozen(f"The file gives {day}, or this board, a second time.")
    if holder and day <= dailies.today():
        raise Frozen(f"{day} has been released with another board.")
    if holder and not mirror:
        raise Frozen(f"{day} has another board, which --mirror would replace.")
    if hasattr(board, "entry") or (own and (not mirror or own.date <= dailies.today())):
        raise Frozen(f"{day} cannot take a board that has another place.")
    if own:
        dailies.withdraw(own, clock=dailies.today)
        board.refresh_from_db()
    _approve(board)
    if holder:
        return f"It is {dailies.put(day, board, game=game, clock=dailies.today)}, in place of board {holder.board_id}."
    states.claim(board)
    return f"It is {Daily.objects.create(date=day, game=game.value, board=board)}."


def _enter(board: Board, number: int, position: int | None, is_master: bool) -> str:
    """Give a board a number. Say what changed, if anything did."""
    if hasattr(board, "entry"):
        return ""
    if hasattr(board, "daily"):
        raise Frozen("A daily cannot take a number.")
    catalog.require_fit(board, collection := Collection.MASTERS.value if is_master else "")
    _approve(board)
    states.claim(board)
    entry = catalog.enter(board, number=number, position=position, collection=collection)
    return f"It is {entry}." if entry.number == number else f"It is {entry}, since No. {number} is taken."


def _approve(board: Board) -> None:
    if board.state == State.DRAFT:
        states.approve(board)


def _role(board: Board) -> str:
    if place := getattr(board, "entry", None) or getattr(board, "daily", None):
        return f"{place}, which is retired" if board.state == State.RETIRED else str(place)
    return "a draft" if board.state == State.DRAFT else f"{board.state} here"


def _date(extra: dict[str, Any], key: str) -> date:
    try:
        return date.fromisoformat(str(extra[key]))
    except ValueError:
        raise BoardError(f'"{key}" must be a day such as "2026-04-01".') from None


def _number(extra: dict[str, Any], key: str) -> int:
    value = extra[key]
    if type(value) is not int or not 1 <= value <= _LARGEST_NUMBER:
        raise BoardError(f'"{key}" must be a whole number from 1 to {_LARGEST_NUMBER:,}.')
    return value
