"""Penpa+ links. After p= comes deflated text in base64, with lines for the grid, the question and the cells."""

import base64
import json
import re
import zlib
from itertools import accumulate
from typing import Any
from urllib.parse import unquote

from puzzles.engine.board import Board, BoardError, Clue, Shape, check_size
from puzzles.engine.messages import Message

from .credit import fitted
from .reading import MAX_BYTES, Reading, quote

_PAYLOAD = re.compile(r"[?#&]p=([^&#\s]+)")
_SPARE_COLUMNS = 4  # Cells are numbered on a grid with two more on each side.
_CIRCLED = (6, 7, 11)
_DAMAGED = Message("penpa.damaged", "This Penpa+ link is cut short or damaged. Copy the whole of it again.")
_NOT_PLAIN = Message(
    "penpa.not_plain", "This Penpa+ board is turned, or is more than a plain grid with numbers, so it cannot be read."
)


def matches(link: str) -> bool:
    return "penpa" in link and bool(_PAYLOAD.search(link))


def read(link: str) -> Reading:
    try:
        inflater, payload = zlib.decompressobj(-zlib.MAX_WBITS), _PAYLOAD.findall(link)[0]
        lines = inflater.decompress(base64.b64decode(unquote(payload) + "=="), 4 * MAX_BYTES).decode().split("\n")
        if not inflater.eof:
            raise BoardError(_DAMAGED)
        return _reading(lines[0].split(","), lines[3], json.loads(lines[5]))
    except BoardError:
        raise
    except (zlib.error, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise BoardError(_DAMAGED) from None


def _reading(header: list[str], question: str, steps: list[int]) -> Reading:
    if header[0] != "square" or header[4:7] != ["0", "1", "1"]:
        raise BoardError(_NOT_PLAIN)
    across = int(header[1]) + _SPARE_COLUMNS
    check_size(across - _SPARE_COLUMNS, int(header[2]))
    cells = {divmod(number, across) for number in accumulate(steps)}
    (top, left), (bottom, right) = min(cells), max(cells)
    width, height = right - left + 1, bottom - top + 1
    numbers, symbols = _layer(question, "zN", "number"), _layer(question, "zY", "symbol")
    texts = {key: "?" for key, symbol in symbols.items() if symbol[1].startswith("circle")}
    if len(cells) != width * height or len(texts) < len(symbols):
        raise BoardError(_NOT_PLAIN)
    texts |= {
        key: str(text).strip() or "?"
        for key, (text, style, *_) in numbers.items()
        if str(text).strip() or style in _CIRCLED
    }
    clues = []
    for key, text in texts.items():
        row, col = divmod(int(key), across)
        if (row, col) not in cells:
            raise BoardError(_NOT_PLAIN)
        if text != "?" and not text.isdecimal():
            raise BoardError(
                Message("penpa.bad_clue", "This Penpa+ board has %(found)s, which is no clue.", found=quote(text))
            )
        clues.append(Clue(row - top, col - left, Shape.FREEFORM, None if text == "?" else int(text)))
    named = dict(unquote(field).partition(": ")[::2] for field in header[15:17])
    credit, notes = fitted(named.get("Title"), named.get("Author"))
    return Reading(Board(width, height, tuple(clues)), notes, credit=credit)


def _layer(question: str, short: str, name: str) -> dict[str, Any]:
    """Its keys are shortened, and then have no quotes, so the whole line is not JSON."""
    found = re.search(f'[{{,](?:{short}|"{name}"):', question)
    return dict(json.JSONDecoder().raw_decode(question, found.end())[0]) if found else {}
