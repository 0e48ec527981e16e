"""Addresses of puzz.link and pzv.jp."""

import re
from urllib.parse import unquote

from puzzles.engine.board import Board, BoardError, Clue, Shape, check_size
from puzzles.engine.code import spell_gap, with_gaps
from puzzles.engine.messages import Message

from .reading import Reading, quote, require_no_shapes
from .totals import adds_up

EXAMPLE = "https://puzz.link/p?shikaku/3/2/2h.g2"

_GAPS = "ghijklmnopqrstuvwxyz"
_ADDRESS = re.compile(r"(?:[^?\s]*\?(?:[^&/\s]*&)*)?([a-z][a-z0-9_]*)/((?:[^/\s]*/){0,3}?[0-9]+/[0-9]+(?:/\S*)?)")
_SIZE_AND_BODY = re.compile(r"((?:[^/]*/)*?)([0-9]{1,9})/([0-9]{1,9})(?:/(.*))?")
_TOKEN = re.compile(r"[g-z]|[0-9a-f.]|-[0-9a-f]{2}|\+[0-9a-f]{3}")
_ALTERED_RULES = Message("link.altered_rules", "The link asks for altered rules. It was read under the usual ones.")


def matches(line: str) -> bool:
    return bool(_ADDRESS.fullmatch(unquote(line)))


def read(line: str) -> Reading:
    address = _ADDRESS.fullmatch(unquote(line))  # Not form-style decoding, which would turn + into a space.
    parts = address and _SIZE_AND_BODY.fullmatch(address[2])
    if not address or not parts:
        raise BoardError(
            Message("link.no_size", "The link has no width and height. One looks like %(example)s.", example=EXAMPLE)
        )
    if address[1] not in ("shikaku", "shikaku_edit", "shikaku_play"):
        raise BoardError(
            Message(
                "link.other_game",
                "The link is to %(found)s, not Shikaku. One looks like %(example)s.",
                found=quote(address[1]),
                example=EXAMPLE,
            )
        )
    width, height = int(parts[2]), int(parts[3])
    check_size(width, height)
    body = re.split(r"""[/&"'#<>)\],;]""", parts[4] or "")[0]
    altered = any(flag.startswith("v:") for flag in parts[1].split("/"))
    notes: list[str] = [_ALTERED_RULES] if altered else []
    clues, cells = _clues(body, width, height)
    if cells < width * height and body.endswith("."):  # The sentence's full stop, since a whole link has every cell.
        clues, cells = _clues(body.rstrip("."), width, height)
    board = Board(width, height, clues)
    if cells < width * height and not adds_up(board):
        raise BoardError(
            Message("link.cut_short", "The link ends before its %(size)s board does. Copy all of it.", size=board.size)
        )
    return Reading(board, notes)


def write(board: Board) -> str:
    require_no_shapes(board, Message("format.puzzlink", "A puzz.link address"))
    clues, tail = with_gaps(board)
    body = "".join(spell_gap(gap, _GAPS) + _number(clue.area) for gap, clue in clues) + spell_gap(tail, _GAPS)
    # Programs that spot links in text take a final dot for punctuation.
    return f"https://puzz.link/p?shikaku/{board.width}/{board.height}/{body}{'/' * body.endswith('.')}"


def _clues(body: str, width: int, height: int) -> tuple[tuple[Clue, ...], int]:
    """Also count the cells that the link describes."""
    clues, cell, at = [], 0, 0
    while at < len(body):
        if not (token := _TOKEN.match(body, at)):
            raise BoardError(
                Message(
                    "link.bad_cells",
                    "The link's cells cannot be read from %(found)s. One looks like %(example)s.",
                    found=quote(body[at:]),
                    example=EXAMPLE,
                )
            )
        text, at = token[0], token.end()
        if text in _GAPS:
            cell += _GAPS.index(text) + 1
        elif cell < width * height:
            area = None if text == "." else int(text.lstrip("+-"), 16)
            clues.append(Clue(*divmod(cell, width), Shape.FREEFORM, area))
            cell += 1
        elif body[token.start() :] != ".":  # A full stop after a link belongs to the sentence.
            raise BoardError(
                Message(
                    "link.too_many_cells", "The link has more cells than a %(size)s board.", size=f"{width}×{height}"
                )
            )
    return tuple(clues), cell


def _number(area: int | None) -> str:
    if area is None:
        return "."
    if area > 0xFFF:
        raise BoardError(Message("link.number_too_big", "A puzz.link address cannot hold a number above 4095."))
    return f"{area:x}" if area < 16 else f"-{area:02x}" if area < 256 else f"+{area:03x}"
