"""Text grids, CSV and TSV, as people and spreadsheets save them."""

import re

from puzzles.engine.board import MAX_SIDE, Board, BoardError, Clue, Shape, check_size
from puzzles.engine.messages import Message, counted

from . import cells, title_lines
from .cells import Line
from .credit import NO_CREDIT, Credit
from .reading import Reading, quote

EXAMPLE = Message(
    "text.example", 'A row looks like "W6 . . 4": a number, a letter (S, W, T, F) or both, and a dot for an empty cell.'
)

_SHAPES = {"s": Shape.SQUARE, "w": Shape.WIDE, "t": Shape.TALL, "f": Shape.FREEFORM, "?": Shape.FREEFORM}
_LOOK_ALIKES = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    "\u00a0\u202f\u3000\u2013\u2014\u2212\u00b7\u30fb\u201c\u201d", '   ---..""', "\u200b\ufeff"
)
_NOT_AN_ERROR = r"(?!#(?:N/A|[A-Z/0]{3,7}[!?]))"  # A spreadsheet's #REF! spoils a row, and starts no comment.
_NOT_A_ROW = re.compile(
    r'\s*("?' + _NOT_AN_ERROR + r"[#%].*|sep=.|```\w*|\+[-+=]+\+|\|?( ?:?-{2,}:? ?\|)+( ?:?-{2,}:?)?)\s*"
)
_SIZE = re.compile(r'[\s"]*([0-9]{1,4})(?:[\s",;|x×X]+([0-9]{1,4}))?[\s",;|]*')
_MOST_LINES = 8 * MAX_SIDE


def read(text: str) -> Reading:
    numbered = list(enumerate(text.translate(_LOOK_ALIKES).split("\n"), 1))
    skipped = [(number, line) for number, line in numbered if _NOT_A_ROW.fullmatch(line)]
    kept = [(number, line) for number, line in numbered if line and not _NOT_A_ROW.fullmatch(line)]
    if (count := len(kept) + len(skipped)) > _MOST_LINES:
        raise BoardError(
            counted(
                "text.too_many_lines",
                "A board has up to %(most)s rows, and the text has %(lines)s lines.",
                count=count,
                most=MAX_SIDE,
                lines=f"{count:,}",
            )
        )
    lines = cells.split(kept)
    width = cells.usual_width(lines)
    written, headings = text.split("\n"), []
    while len(lines) > 1 and _is_title(lines[0], width):
        headings.append(written[lines[0].number - 1])
        skipped.append(lines.pop(0)[:2])
    if not lines:
        raise BoardError(Message("text.no_board", "There is no board here. %(example)s", example=EXAMPLE))
    heading = _size_lines(lines, width)
    skipped += [line[:2] for line in lines[:heading]]
    notes: list[str] = [
        Message("text.skipped", "Line %(line)s was skipped: %(found)s.", line=number, found=quote(line))
        for number, line in sorted(skipped)
        if not title_lines.is_labelled(line)
    ]
    rows = lines[heading:]
    gaps = len({row.number - index for index, row in enumerate(rows)}) - 1
    if 0 < gaps < len(rows) - 1:
        notes.append(
            Message(
                "text.gaps",
                "Lines %(first)s to %(last)s were read as one board, across the gaps.",
                first=rows[0].number,
                last=rows[-1].number,
            )
        )
    board = _board(rows)
    # A spreadsheet may add these by itself, and nothing in the file tells them from real ones.
    if not any(rows[-1].cells) or (board.width == width and not any(row.cells[-1] for row in rows)):
        notes.append(
            Message(
                "text.empty_end",
                "The board was read as %(size)s, counting the empty rows or columns at its end.",
                size=board.size,
            )
        )
    credit, cuts = title_lines.read(written, headings)
    return Reading(board, notes + cuts, credit=credit)


def write(board: Board, credit: Credit = NO_CREDIT) -> str:
    labels = {(clue.row, clue.col): write_clue(clue) for clue in board.clues}
    width = max(map(len, labels.values()))
    rows = [
        " ".join(labels.get((row, col), ".").ljust(width) for col in range(board.width)).rstrip()
        for row in range(board.height)
    ]
    # The size settles the grids that could be read in two ways: a single column, or a row like a size line.
    if board.width <= 2:
        rows.insert(0, f"{board.width}x{board.height}")
    return "\n".join(title_lines.write(credit) + rows)


def write_clue(clue: Clue) -> str:
    letter = "" if clue.shape is Shape.FREEFORM else clue.shape[0].upper()
    return f"{letter}{clue.area or ''}" or "?"


def _is_title(line: Line, width: int) -> bool:
    if _SIZE.fullmatch(line.text) or line.valid == len(line.cells):
        return False
    if len(line.cells) == width:
        return 2 * line.valid < width
    return 2 * line.valid <= len(line.cells) or bool(re.search(r"[^\W\d_]{3}", line.text))


def _size_lines(lines: list[Line], width: int) -> int:
    """Count the lines at the top that give the size: none, one, or two of one number each."""
    found = [match.groups() if (match := _SIZE.fullmatch(line.text)) else None for line in lines[:2]]
    if found[0] and found[0][1]:
        count, size = 1, [int(number) for number in found[0]]
    elif found[0] and found[-1] and not found[-1][1] and len(lines) > 2:
        count, size = 2, [int(found[0][0]), int(found[-1][0])]
    elif found[0] and len(lines[0].cells) != width and int(found[0][0]) == len(lines) - 1 == width:
        return 1
    else:
        return 0
    could_be_rows = all(len(line.cells) == line.valid == width for line in lines[:count])
    if len(lines) == count and could_be_rows:
        return 0
    rest = _board(lines[count:]) if not could_be_rows else _board_or_none(lines[count:])
    if not rest or sorted(size) != sorted([rest.width, rest.height]):
        if could_be_rows or not rest:
            return 0
        raise BoardError(
            Message(
                "text.wrong_size",
                "Line %(line)s gives the size as %(first)s by %(second)s, but the rows make a %(size)s board. "
                "Mend the rows, or remove that line.",
                line=lines[0].number,
                first=size[0],
                second=size[1],
                size=rest.size,
            )
        )
    if not could_be_rows:
        return count
    as_size, as_rows = _could_add_up(rest), _could_add_up(_board_or_none(lines))
    if as_size == as_rows:
        raise BoardError(
            Message(
                "text.size_or_row",
                "Line %(line)s could be the size or a row. Write a size as %(size)s; "
                "if it is a row, put the size above it in that way.",
                line=lines[0].number,
                size=f"{size[0]}x{size[1]}",
            )
        )
    return count if as_size else 0


def _could_add_up(board: Board | None) -> bool:
    if not board:
        return False
    total, area = sum(clue.area or 1 for clue in board.clues), board.width * board.height
    return total == area if all(clue.area for clue in board.clues) else total <= area


def _board_or_none(rows: list[Line]) -> Board | None:
    try:
        return _board(rows)
    except BoardError:
        return None


def _board(rows: list[Line]) -> Board:
    if not rows:
        raise BoardError(Message("text.no_rows", "There are no rows under the size. %(example)s", example=EXAMPLE))
    width = cells.usual_width(rows)
    for row in rows:
        if stray := [cell for cell in row.cells if not (cells.EMPTY.fullmatch(cell) or cells.CLUE.fullmatch(cell))]:
            raise BoardError(
                Message(
                    "text.bad_cell",
                    "Line %(line)s: %(found)s is not a clue. %(example)s",
                    line=row.number,
                    found=quote(stray[0]),
                    example=EXAMPLE,
                )
            )
        if len(row.cells) != width:
            raise BoardError(
                counted(
                    "text.uneven",
                    "Line %(line)s has %(count)s cells, where other rows have %(width)s. %(example)s",
                    count=len(row.cells),
                    line=row.number,
                    width=width,
                    example=EXAMPLE,
                )
            )
    grid = _without_frame(rows)
    check_size(len(grid[0]), len(grid))
    clues = [
        Clue(row, col, _SHAPES[(match[1] or match[4] or "f").lower()], int(match[2] or match[3] or 0) or None)
        for row, line in enumerate(grid)
        for col, cell in enumerate(line)
        if (match := cells.CLUE.fullmatch(cell))
    ]
    return Board(len(grid[0]), len(grid), tuple(clues))


def _without_frame(rows: list[Line]) -> list[list[str]]:
    """Drop the empty columns that a separator at the start or the end of every line makes."""
    grid = [row.cells for row in rows]
    start, end = (not any(line[edge] for line in grid) for edge in (0, -1))
    inner = [line[start : len(line) - end] for line in grid]
    if not (start or end) or not inner[0]:
        return grid
    flat = [cell for line in inner for cell in line]
    if all(flat) and any(cells.EMPTY.fullmatch(cell) for cell in flat):
        return inner  # Empty cells are written out here, so a cell with nothing in it is no cell.
    if start and end and all(row.text.strip().startswith("|") for row in rows):
        if any("||" in row.text for row in rows):
            raise BoardError(
                Message(
                    "text.outer_bars",
                    "The outer bars could be a frame or empty columns. Write a dot in each empty cell.",
                )
            )
        return inner
    return grid
