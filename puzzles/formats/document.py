"""Tells the format of a text that is small enough to be looked at whole."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from puzzles.engine.board import BoardError
from puzzles.engine.messages import counted

from . import blocks, janko, json_text, lines, links, pencilbox, pzprv3, saved_page, tatham_save
from .own_links import Site
from .reading import Ambiguous, Item, Reading, attempt, skipped_notes
from .settling import Judge
from .totals import adds_up

_MOST_FENCES = 20
_FENCED = re.compile(r"^ *```\w* *\n(.*?)(?:^ *``` *$|\Z)", re.M | re.S)


def read(source: str, site: Site | None, judge: Judge) -> Iterator[Item]:
    try:
        yield from _items(source, site, judge)
    except BoardError as error:
        yield error


def _items(source: str, site: Site | None, judge: Judge) -> Iterator[Item]:
    start = source.lstrip()
    fences = list(_FENCED.finditer(source))
    if start.startswith(pzprv3.START):
        yield from (attempt(pzprv3.read_with_credit, part) for part in _files(start, pzprv3.START))
    elif start.startswith(tatham_save.START):
        yield from (
            attempt(lambda one: Reading(tatham_save.read(one)), part) for part in _files(start, tatham_save.START)
        )
    elif janko.matches(source):
        yield from janko.read(source)
    elif saved_page.matches(source):
        yield saved_page.read(source)
    elif pencilbox.matches(source):
        yield pencilbox.read(source)
    elif any(_is_a_file(fence[1]) for fence in fences):
        yield from _fenced(source, fences, site, judge)
    elif json_text.ARRAY.match(source) or (json_text.matches(source) and json_text.is_whole(source)):
        yield from json_text.read(source)
    elif holds_json_lines(source) or (json_text.matches(source) and _has_bare_link(source, site)):
        yield from lines.read_list(source.split("\n"), site)
    elif json_text.matches(source) and not ("](" in source and count_links(source, site)):
        yield from json_text.read(source)
    else:
        yield from _grids_or_links(source, site, judge)


def _files(source: str, start: str) -> list[str]:
    return re.split(f"\n(?={start})", source)


def _is_a_file(source: str) -> bool:
    return json_text.matches(source) or source.lstrip().startswith((pzprv3.START, tatham_save.START))


def _fenced(source: str, fences: list[re.Match[str]], site: Site | None, judge: Judge) -> Iterator[Item]:
    """Read what is inside Markdown's fences. Blank lines stand in for the rest, so that lines keep their numbers."""
    if len(fences) > _MOST_FENCES:
        raise BoardError(
            counted("too_many_fences", "A text may hold up to %(count)s Markdown fences.", count=_MOST_FENCES)
        )
    outside = _FENCED.sub(lambda fence: "\n" * fence[0].count("\n"), source).split("\n")
    notes = skipped_notes([(number, line) for number, line in enumerate(outside, 1) if line.strip()])
    for fence in fences:
        inside = "\n" * source.count("\n", 0, fence.start(1)) + fence[1].replace("```", "")
        for item in read(inside, site, judge):
            yield replace(item, notes=notes + item.notes) if isinstance(item, Reading) else item


def holds_json_lines(source: str) -> bool:
    """Tell a list whose first line is bad from a broken object, whose lines hold clues or rows but no boards."""
    whole = (line for line in source.split("\n") if lines.is_json(line))
    return any(isinstance(item, Reading) for line in whole for item in json_text.read(line))


def _has_bare_link(source: str, site: Site | None) -> bool:
    return any(line.strip() in links.in_line(line, site) for line in source.split("\n"))


def count_links(source: str, site: Site | None) -> int:
    return len(
        {link for line in source.split("\n") if lines.says_something(line) for link in links.in_line(line, site)}
    )


def _grids_or_links(source: str, site: Site | None, judge: Judge) -> Iterable[Item]:
    grids, count = blocks.read(source, judge), count_links(source, site)
    boards = [item.board for item in grids if isinstance(item, Reading)]
    boards += [board for item in grids if isinstance(item, Ambiguous) for board in item.boards[:1]]
    # A grid may have its own link in its title. A lone number in a message is no grid.
    if count > sum(board.height > 1 or adds_up(board) for board in boards):
        return lines.read_message(source, site)
    if not boards and not blocks.has_rows(source) and (refusal := links.refusal(source)):
        return [refusal]
    return grids
