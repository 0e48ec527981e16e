"""Works out a file's format and reads it. It never fetches a link."""

import io
import math
from collections.abc import Iterator
from itertools import chain
from typing import IO, Any

from puzzles.engine.board import BoardError
from puzzles.engine.budget import Budget
from puzzles.engine.messages import Message
from puzzles.pictures import files as pictures

from . import document, json_text, lines, links, saved_page, workbook
from .decoding import lines_of
from .own_links import Site
from .reading import MAX_BYTES, MAX_FILE_BYTES, TOO_LONG, Frame, Item, Reading, attempt, only_board
from .settling import Judge

_SECONDS_TO_SETTLE = 1
_FILE_TOO_LONG = Message(
    "file_too_long",
    "A file may take up to %(most)s MB, and this is longer. Use JSON Lines, with a board on each line.",
    most=MAX_FILE_BYTES // 10**6,
)


def read_text(source: str) -> Reading:
    """Read exactly one board."""
    return only_board(read_all(source))


def read_bytes(source: bytes) -> Reading:
    return only_board(read_all(source))


def read_all(source: str | bytes, site: Site | None = None) -> Iterator[Item]:
    """Yield each board of a text or a file that is already in memory, or what is wrong with it."""
    data, encoding = (source.encode(errors="replace"), "utf-8") if isinstance(source, str) else (source, None)
    if not encoding and is_binary(data):
        return map(sure, _read_binary(data, None))
    if len(data) > MAX_BYTES and not saved_page.matches(data[:1000].decode(errors="replace").lstrip("\ufeff")):
        raise BoardError(TOO_LONG)
    return _read(lines_of(io.BytesIO(data), encoding), site, Judge(_SECONDS_TO_SETTLE))


def read_stream(stream: IO[bytes], seconds_to_settle: float = math.inf) -> Iterator[Item]:
    """Yield each board, or what is wrong with it. A file with a board on each line may be of any length."""
    start = stream.read(16)
    if is_binary(start):
        return map(sure, _read_binary(start + stream.read(MAX_FILE_BYTES), None))
    return _read(lines_of(stream, start=start), None, Judge(seconds_to_settle))


def is_binary(start: bytes) -> bool:
    """A picture or a workbook. A library decodes those, so a server reads them in a child process."""
    return pictures.is_picture(start) or workbook.is_workbook(start)


def read_binary(budget: Budget, data: bytes, frame: Frame | None) -> dict[str, Any]:
    """As a question for a child process. A picture's board comes with its doubts, for `sure` or a person to judge."""
    return {"items": _read_binary(data, frame)}


def sure(item: Item) -> Item:
    """With nobody to look, a picture that is in doubt is refused."""
    return BoardError(item.seen.trouble) if isinstance(item, Reading) and item.seen and item.seen.trouble else item


def _read_binary(data: bytes, frame: Frame | None) -> list[Item]:
    if pictures.is_picture(data):
        from puzzles.pictures import reading  # It brings NumPy.

        return [attempt(reading.read, data, frame)]
    try:
        return [BoardError(_FILE_TOO_LONG)] if len(data) > MAX_FILE_BYTES else workbook.read(data, Judge())
    except BoardError as error:
        return [error]


def _read(rest: Iterator[str], site: Site | None, judge: Judge) -> Iterator[Item]:
    return map(judge.settle, _unsettled(rest, site, judge))


def _unsettled(rest: Iterator[str], site: Site | None, judge: Judge) -> Iterator[Item]:
    try:
        head, size, begun = [], 0, False
        for line in rest:
            head.append(line)
            if (size := size + len(line)) > MAX_FILE_BYTES:
                break
            if not begun and lines.says_something(line):
                begun = True
                if _starts_a_list(line, site) and "```" not in head[0]:
                    yield from lines.read_list(chain(head, rest), site)
                    return
        source = "".join(head)
        start = source[:MAX_BYTES]
        if size <= MAX_FILE_BYTES:
            yield from document.read(source, site, judge)
        elif not json_text.ARRAY.match(start) and (
            document.holds_json_lines(start) or document.count_links(start, site)
        ):
            yield from lines.read_list(chain(head, rest), site)
        else:
            raise BoardError(_FILE_TOO_LONG)
    except BoardError as error:
        yield error


def _starts_a_list(line: str, site: Site | None) -> bool:
    """A link may start a message or be a title, so it does not count. Nor does a whole collection on one line."""
    if len(line) > MAX_BYTES:
        return False
    if line.lstrip().startswith("{"):
        return lines.is_json(line)
    return "/" not in line and line.strip() in links.in_line(line, site)
