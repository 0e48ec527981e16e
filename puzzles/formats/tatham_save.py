"""Games saved by Simon Tatham's puzzles. Each line is a key, the length of its value, and the value."""

import re

from puzzles.engine.board import Board, BoardError
from puzzles.engine.messages import Message

from . import tatham
from .reading import quote

START = "SAVEFILE:"

_RECORD = re.compile(r"^([A-Z]+) *:[0-9]+:(.*)", re.M)


def read(text: str) -> Board:
    saved = {key: value.strip() for key, value in _RECORD.findall(text)}
    if saved.get("GAME", "Rectangles") != "Rectangles":
        raise BoardError(
            Message("tatham.other_game", "The saved game is %(found)s, not Rectangles.", found=quote(saved["GAME"]))
        )
    # PARAMS are for the next game that the player starts, and may be another size.
    game_id = f"{saved.get('CPARAMS')}:{saved.get('DESC')}"
    if not saved.keys() >= {"GAME", "CPARAMS", "DESC"} or not tatham.matches(game_id):
        raise BoardError(Message("tatham.bad_save", "The saved game is cut short or damaged. Save it again."))
    return tatham.read(game_id)
