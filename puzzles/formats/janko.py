"""Boards as janko.at publishes them, in sections such as [problem] and [solution]. Older ones have no brackets."""

import re
from collections.abc import Iterator
from dataclasses import replace

from puzzles.engine.board import BoardError
from puzzles.engine.messages import Message

from . import text
from .credit import fitted
from .reading import Item, Reading, attempt, quote

_PROBLEM = re.compile(r"^ *(\[problem\]|problem) *\n((?:[ \t]*[-0-9?._][^\n]*(?:\n|\Z)|[ \t]*\n)+)", re.M | re.I)
_SECTION = re.compile(r"^ *\[?(solution|end)\]? *$|^ *\[problem\]", re.M | re.I)
_SETTING = re.compile(r"^ *(puzzle|author|title|size|rows|cols)\b[ :=]+(.+)", re.M | re.I)
_OURS = re.compile(r"sh?ikaku|rechteck|rectangle", re.I)


def matches(source: str) -> bool:
    return bool(_SECTION.search(source) and _PROBLEM.search(source))


def read(source: str) -> Iterator[Item]:
    start = 0
    for problem in _PROBLEM.finditer(source):
        settings = {name.lower(): value.strip() for name, value in _SETTING.findall(source[start : problem.start()])}
        yield attempt(_board, problem[2], settings)
        start = problem.end()


def _board(rows: str, settings: dict[str, str]) -> Reading:
    if "puzzle" in settings and not _OURS.search(settings["puzzle"]):
        raise BoardError(Message("other_puzzle", "This holds %(found)s, not Shikaku.", found=quote(settings["puzzle"])))
    sides = [settings.get(name, settings.get("size", "")) for name in ("cols", "rows")]
    size = "x".join(sides) + "\n" if all(side.isdecimal() for side in sides) else ""
    credit, notes = fitted(settings.get("title"), settings.get("author"))
    return replace(text.read(size + rows), credit=credit, notes=notes)
