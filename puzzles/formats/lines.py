"""Texts with a board on a line: a list of any length, or a message with links among its words."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from puzzles.engine.board import BoardError
from puzzles.engine.messages import Message

from . import json_text, links
from .headings import has_word
from .own_links import Site
from .reading import MAX_BYTES, TOO_LONG, Item, Reading, attempt, on_line, skipped_notes

_NOT_A_BOARD = Message("not_a_board", "This is not a board, though other lines each hold one.")


def says_something(line: str) -> bool:
    return bool(line.strip()) and not line.lstrip(' \t"').startswith(("#", "%", "//", "```"))


def is_json(line: str) -> bool:
    return line.lstrip().startswith(("{", "[[")) and line.strip() != "{}" and json_text.is_whole(line)


def read_list(lines: Iterable[str], site: Site | None) -> Iterator[Item]:
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_BYTES:
            yield on_line(number, TOO_LONG)
        elif says_something(line):
            yield from (_placed(item, number) for item in _items(line.strip(), site))


def read_message(source: str, site: Site | None) -> Iterator[Item]:
    """Words are skipped, with notes on the first board. A link that is given twice counts once."""
    lines = [(number, line) for number, line in enumerate(source.split("\n"), 1) if says_something(line)]
    found = {number: links.in_line(line, site) for number, line in lines}
    words = {number: line for number, line in lines if not found[number] and _is_words(line)}
    notes, seen = skipped_notes(list(words.items())), set()
    for number, line in lines:
        if not found[number] and number not in words:
            yield on_line(number, getattr(links.refusal(line), "message", _NOT_A_BOARD))
        for link, read in found[number].items():
            if link not in seen:
                seen.add(link)
                item = attempt(read)
                if isinstance(item, Reading):
                    item, notes = replace(item, notes=notes + item.notes), []
                yield item if len(lines) == 1 else _placed(item, number)


def _is_words(line: str) -> bool:
    """Otherwise it may be a row, a damaged link, or the rest of a link that mail has broken in two."""
    if len(line.split()) == 1 and any(char in "0123456789/" for char in line):
        return False
    return has_word(line) or not any(char.isascii() and (char.isalnum() or char == ".") for char in line)


def _items(line: str, site: Site | None) -> Iterator[Item]:
    if line.startswith(("{", "[[")):
        try:
            yield from json_text.read(line)
        except BoardError as error:
            yield error
    elif found := links.in_line(line, site):
        yield from (attempt(read) for read in found.values())
    else:
        yield links.refusal(line) or BoardError(_NOT_A_BOARD)


def _placed(item: Item, number: int) -> Item:
    return on_line(number, item.message) if isinstance(item, BoardError) else item
