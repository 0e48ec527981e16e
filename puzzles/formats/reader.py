"""Works out a text's format and reads it. It never fetches a link."""

import codecs
import io
import json
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import IO, Any

from puzzles.engine.board import BoardError
from puzzles.engine.code import decode
from puzzles.engine.messages import Message

from . import json_board, linkedin, puzzlink, pzprv3, tatham, text
from .credit import fitted
from .reading import MAX_BYTES, TOO_LONG, Reading

_CODE = re.compile(r"(?:\S*/)?(a[0-9]+x[0-9]+-[^\s/?#]*)/?(?:[?#]\S*)?")
_ARRAY = re.compile(r"\s*\[\s*\{")
_LONGEST_LINK = 32_000
_ARRAY_TOO_LONG = Message(
    "json.array_too_long",
    "A JSON array may take up to %(most)s KB, and this is longer. Use JSON Lines instead.",
    most=MAX_BYTES // 1024,
)


def read_text(source: str) -> Reading:
    """Read exactly one board."""
    return read_bytes(source.encode(errors="replace"))


def read_bytes(source: bytes) -> Reading:
    if len(source) > MAX_BYTES:
        raise BoardError(TOO_LONG)
    return only_board(read_stream(io.BytesIO(source)))


def only_board(items: Iterable[Reading | BoardError]) -> Reading:
    readings = iter(items)
    first = next(readings)
    if isinstance(first, BoardError):
        raise first
    if next(readings, None):
        raise BoardError(Message("several_boards", "There are several boards here. Give one at a time."))
    return first


def read_stream(stream: IO[bytes]) -> Iterator[Reading | BoardError]:
    """Yield each board, or what is wrong with it. A file with a board on each line may be of any length."""
    lines = _lines(stream)
    try:
        head, size, begun = [], 0, False
        for line in lines:
            head.append(line)
            if (size := size + len(line)) > MAX_BYTES:
                break
            if not begun and _says_something(line):
                begun = True
                if _is_whole_board(line.strip()):
                    yield from _line_by_line(chain(head, lines))
                    return
        source = "".join(head)
        if _is_a_board_to_a_line(source):
            yield from _line_by_line(chain(head, lines))
        elif size > MAX_BYTES:
            raise BoardError(_ARRAY_TOO_LONG if _ARRAY.match(source) else TOO_LONG)
        else:
            yield from _document(source)
    except BoardError as error:
        yield error


def _lines(stream: IO[bytes]) -> Iterator[str]:
    """Decode a piece at a time, with every kind of line break as a plain one. An overlong line is cut short."""
    piece = stream.read(4096)
    if piece.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise BoardError(
            Message("not_text", "This is a spreadsheet or a document, not text. Save it as CSV and try that.")
        )
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(_encoding(piece))("replace"), True)
    rest, skipping = "", False
    while piece:
        *lines, rest = (rest + decoder.decode(piece)).split("\n")
        if skipping and lines:
            lines, skipping = lines[1:], False
        yield from (line + "\n" for line in lines)
        if skipping:
            rest = ""
        elif len(rest) > MAX_BYTES:
            yield rest
            rest, skipping = "", True
        piece = stream.read(4096)
    yield rest + decoder.decode(b"", final=True)


def _encoding(start: bytes) -> str:
    try:
        name = json.detect_encoding(start)  # By the byte-order mark, or by where the zero bytes fall.
        codecs.getincrementaldecoder(name)().decode(start)
    except UnicodeError:
        return "cp1252"
    return name


def _says_something(line: str) -> bool:
    return bool(line.strip()) and not line.lstrip().startswith(("#", "%", "//", "```"))


def _is_whole_board(line: str) -> bool:
    if line.startswith("{"):
        try:
            return bool(_parse_json(line))
        except BoardError:
            return False
    return bool(_reader_of(_unwrapped(line)))


def _reader_of(line: str) -> Callable[[str], Reading] | None:
    """Return what reads a code, a game ID or a link, if the line is one."""
    if len(line) > _LONGEST_LINK or pzprv3.matches(line):
        return None
    if "-" in line and (code := _CODE.fullmatch(line)):
        return lambda _: Reading(decode(code[1]))
    if tatham.matches(line):
        return lambda line: Reading(tatham.read(line))
    return puzzlink.read if puzzlink.matches(line) else None


def _is_a_board_to_a_line(source: str) -> bool:
    """Tell a list of boards whose first line is bad from one board, or one array, that is spread over lines."""
    if _ARRAY.match(source) or _succeeds(_parse_json, source):
        return False
    lines = [line.strip() for line in source.split("\n") if _says_something(line)]
    boards = sum(_succeeds(_one_line, line) for line in lines if _is_whole_board(line))
    # A grid may have its own link in its title.
    return boards > 1 or (boards == 1 and not _succeeds(text.read, source))


def _succeeds(read: Callable[[str], object], source: str) -> bool:
    try:
        read(source)
    except BoardError:
        return False
    return True


def _line_by_line(lines: Iterator[str]) -> Iterator[Reading | BoardError]:
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_BYTES:
            yield _on_line(number, TOO_LONG)
        elif _says_something(line):
            try:
                yield _one_line(line.strip())
            except BoardError as error:
                yield _on_line(number, error.message)


def _on_line(number: int, fault: str) -> BoardError:
    return BoardError(Message("on_line", "Line %(line)s: %(fault)s", line=number, fault=fault))


def _one_line(line: str) -> Reading:
    if line.startswith("{"):
        return _from_json(_parse_json(line))
    line = _unwrapped(line)
    if not (read := _reader_of(line)):
        raise BoardError(Message("not_a_board", "This is not a board, though other lines each hold one."))
    return read(line)


def _unwrapped(line: str) -> str:
    """Take off the quotes or brackets that mail and chat put around a link."""
    return line.strip("<>\"'`")


def _document(source: str) -> Iterator[Reading | BoardError]:
    start = source.lstrip()
    is_title = re.match(r"\[\w", start) and not re.search(r'\{\s*"', start)
    if start.startswith(("{", "[")) and not is_title:
        data = _parse_json(source)
        has_boards = isinstance(data, list) and any(isinstance(item, dict) for item in data)
        yield from _item_by_item(data) if has_boards else [_from_json(data)]
    elif pzprv3.matches(source):
        yield Reading(pzprv3.read(source))
    elif re.fullmatch(r"https?://\S+\s*", start):
        raise BoardError(
            Message(
                "link.no_board",
                "The link holds no board, and links are never fetched. One that does: %(example)s",
                example=puzzlink.EXAMPLE,
            )
        )
    else:
        yield text.read(source)


def _item_by_item(items: list[Any]) -> Iterator[Reading | BoardError]:
    for number, item in enumerate(items, 1):
        try:
            yield _from_json(item)
        except BoardError as error:
            yield BoardError(Message("in_item", "Item %(item)s: %(fault)s", item=number, fault=error.message))


def _parse_json(source: str) -> Any:
    try:
        return json.loads(source)
    except json.JSONDecodeError as error:
        raise BoardError(_broken_json(error)) from None
    except (RecursionError, ValueError):
        raise BoardError(
            Message("json.too_deep", "The JSON is nested too deeply, or holds too long a number.")
        ) from None


def _broken_json(error: json.JSONDecodeError) -> Message:
    if "\n" in error.doc:
        return Message(
            "json.broken_on_line",
            "The JSON breaks at line %(line)s, column %(column)s: %(reason)s. A board looks like %(example)s.",
            line=error.lineno,
            column=error.colno,
            reason=error.msg,
            example=json_board.EXAMPLE,
        )
    return Message(
        "json.broken",
        "The JSON breaks at column %(column)s: %(reason)s. A board looks like %(example)s.",
        column=error.colno,
        reason=error.msg,
        example=json_board.EXAMPLE,
    )


def _from_json(data: Any) -> Reading:
    if not isinstance(data, dict):
        raise BoardError(
            Message(
                "json.not_an_object", "A board in JSON is an object, such as %(example)s.", example=json_board.EXAMPLE
            )
        )
    if theirs := linkedin.find(data):
        return Reading(linkedin.read(theirs))
    inner = data.get("board")  # As the API wraps it.
    ours = inner if "clues" not in data and isinstance(inner, dict) else data
    credit, notes = fitted(ours.get("title"), ours.get("setter"))
    return Reading(json_board.read(ours), json_board.notes_on(ours) + notes, data, credit)
