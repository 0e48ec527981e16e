"""LinkedIn's Patches page, as a browser saves it. Each cell says what it holds in its label for screen readers."""

import re
from html.parser import HTMLParser

from puzzles.engine.board import Board, BoardError, Clue, Shape
from puzzles.engine.messages import Message

from .reading import MAX_BYTES, Reading, quote

_PAGE = re.compile(r"\s*(<!--.{0,300}?-->\s*)?<(!doctype html|html|div|section|main)\b", re.I | re.S)
_FIRST_CELL = re.compile(r"""<\w+\s[^<>]{0,2000}data-cell-idx=["']?0\b""")
_LABEL = re.compile(
    r"Row ([0-9]{1,2}), column ([0-9]{1,2})"
    r"(?:, (square|wide|tall|freeform)[a-z ]* clue(?:, ([0-9]{1,4}) cells?)?)?(?:, in .*)?",
    re.I,
)
_NO_BOARD = Message(
    "page.no_board",
    "This page holds no Patches board. Save it as a complete page with the board showing, or give a screenshot.",
)


def matches(source: str) -> bool:
    return bool(_PAGE.match(source))


def read(source: str) -> Reading:
    """Only the part from the first cell on is parsed, since such a page runs to megabytes."""
    parser, first = _Cells(), _FIRST_CELL.search(source, max(0, source.find("data-cell-idx=") - 2100))
    parser.feed(source[first.start() : first.start() + MAX_BYTES] if first else "")
    cells: dict[tuple[int, int], Clue | None] = {}
    for label in parser.labels:
        if not (found := _LABEL.fullmatch(label.strip())):
            raise BoardError(
                Message(
                    "page.bad_label",
                    "A cell of this page says %(found)s. Only the page in English can be read.",
                    found=quote(label),
                )
            )
        row, col = int(found[1]) - 1, int(found[2]) - 1
        cells[row, col] = Clue(row, col, Shape(found[3].lower()), int(found[4] or 0) or None) if found[3] else None
    height, width = (max((cell[axis] + 1 for cell in cells), default=0) for axis in (0, 1))
    if not cells or len(cells) != width * height or not parser.is_closed:
        raise BoardError(_NO_BOARD)
    return Reading(Board(width, height, tuple(filter(None, cells.values()))))


class _Cells(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.labels: list[str] = []
        self.is_closed, self._depth = False, 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._depth += tag == "div"
        if "data-cell-idx" in (attributes := dict(attrs)):
            self.labels.append(attributes.get("aria-label") or "")

    def handle_endtag(self, tag: str) -> None:
        """A file that is cut off at the end of a row would otherwise be a shorter board."""
        self._depth -= tag == "div"
        self.is_closed |= self._depth < 0
