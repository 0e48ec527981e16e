"""Works out a text's format and reads it. It never fetches a link."""

import io
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import IO

from puzzles.engine.board import BoardError
from puzzles.engine.messages import Message

from . import document, json_text, lines, links
from .decoding import lines_of
from .own_links import Site
from .reading import MAX_BYTES, TOO_LONG, Item, Reading

_ARRAY_TOO_LONG = Message(
    "json.array_too_long",
    "A JSON array may take up to %(most)s KB, and this is longer. Use JSON Lines instead.",
    most=MAX_BYTES // 1024,
)


def read_text(source: str) -> Reading:
    """Read exactly one board."""
    return only_board(read_all(source))


def read_bytes(source: bytes) -> Reading:
    return only_board(read_all(source))


def read_all(source: str | bytes, site: Site | None = None) -> Iterator[Item]:
    """Yield each board of a text or a file that is already in memory, or what is wrong with it."""
    data, encoding = (source.encode(errors="replace"), "utf-8") if isinstance(source, str) else (source, None)
    if len(data) > MAX_BYTES:
        raise BoardError(TOO_LONG)
    return _read(lines_of(io.BytesIO(data), encoding), site)


def read_stream(stream: IO[bytes]) -> Iterator[Item]:
    """Yield each board, or what is wrong with it. A file with a board on each line may be of any length."""
    return _read(lines_of(stream), None)


def only_board(items: Iterable[Item]) -> Reading:
    readings = iter(items)
    first = next(readings)
    if isinstance(first, BoardError):
        raise first
    if next(readings, None):
        raise BoardError(Message("several_boards", "There are several boards here. Give one at a time."))
    return first


def _read(rest: Iterator[str], site: Site | None) -> Iterator[Item]:
    try:
        head, size, begun = [], 0, False
        for line in rest:
            head.append(line)
            if (size := size + len(line)) > MAX_BYTES:
                break
            if not begun and lines.says_something(line):
                begun = True
                if _starts_a_list(line, site) and "```" not in head[0]:
                    yield from lines.read_list(chain(head, rest), site)
                    return
        source = "".join(head)
        if size <= MAX_BYTES:
            yield from document.read(source, site)
        elif json_text.ARRAY.match(source):
            raise BoardError(_ARRAY_TOO_LONG)
        elif document.holds_json_lines(source) or document.count_links(source, site):
            yield from lines.read_list(chain(head, rest), site)
        else:
            raise BoardError(TOO_LONG)
    except BoardError as error:
        yield error


def _starts_a_list(line: str, site: Site | None) -> bool:
    """A link may start a message or be a grid's title, so it does not count."""
    if line.lstrip().startswith("{"):
        return lines.is_json(line)
    return "/" not in line and line.strip() in links.in_line(line, site)
