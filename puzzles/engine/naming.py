"""The noun phrases that sentences take as arguments."""

from collections.abc import Sequence

from .board import Clue, Game, Patch, Shape, name_cell
from .grading import Difficulty
from .messages import Message

GAME_NAMES = {Game.PATCHES: Message("game.patches", "Patches"), Game.SHIKAKU: Message("game.shikaku", "Shikaku")}
DIFFICULTY_NAMES = {
    Difficulty.EASY: Message("difficulty.easy", "Easy"),
    Difficulty.MEDIUM: Message("difficulty.medium", "Medium"),
    Difficulty.HARD: Message("difficulty.hard", "Hard"),
    Difficulty.EXPERT: Message("difficulty.expert", "Expert"),
}
_SHAPE_NAMES = {
    Shape.SQUARE: Message("shape.square", "Square"),
    Shape.WIDE: Message("shape.wide", "Wide"),
    Shape.TALL: Message("shape.tall", "Tall"),
}


def name_clue(clue: Clue, *, by_position: bool) -> Message:
    return _name_clue_at(clue) if by_position else _name_this_clue(clue)


def name_starred_clue(clue: Clue) -> Message:
    """Name the clue that an argument is for."""
    shape, number = _SHAPE_NAMES.get(clue.shape), clue.area
    if shape and number:
        return Message("starred_clue.both", "the starred %(shape)s %(number)s", shape=shape, number=number)
    if shape:
        return Message("starred_clue.shape", "the starred %(shape)s clue", shape=shape)
    if number:
        return Message("starred_clue.number", "the starred %(number)s", number=number)
    return Message("starred_clue.blank", "the starred Freeform clue")


def name_subject(clue: Clue, *, by_position: bool) -> Message:
    """Name a clue with no number, at the start of a sentence."""
    shape, cell = _SHAPE_NAMES.get(clue.shape), name_cell(clue.row, clue.col)
    if shape and by_position:
        return Message("subject_at.shape", "The %(shape)s clue at %(cell)s", shape=shape, cell=cell)
    if by_position:
        return Message("subject_at.blank", "The Freeform clue at %(cell)s", cell=cell)
    if shape:
        return Message("subject.shape", "This %(shape)s clue", shape=shape)
    return Message("subject.blank", "This Freeform clue")


def name_cells(cells: Sequence[tuple[int, int]]) -> Message:
    if len(cells) == 1:
        return name_cell(*cells[0])
    half = len(cells) // 2  # By halves, so that a long list nests only a few deep.
    return Message("cells", "%(first)s and %(last)s", first=name_cells(cells[:half]), last=name_cells(cells[half:]))


def name_patch(patch: Patch) -> Message:
    return Message(
        "patch",
        "%(width)s wide by %(height)s tall from %(cell)s",
        width=patch.width,
        height=patch.height,
        cell=name_cell(patch.row, patch.col),
    )


def _name_this_clue(clue: Clue) -> Message:
    shape, number = _SHAPE_NAMES.get(clue.shape), clue.area
    if shape and number:
        return Message("clue.both", "this %(shape)s %(number)s", shape=shape, number=number)
    if shape:
        return Message("clue.shape", "this %(shape)s clue", shape=shape)
    if number:
        return Message("clue.number", "this %(number)s", number=number)
    return Message("clue.blank", "this Freeform clue")


def _name_clue_at(clue: Clue) -> Message:
    shape, number, cell = _SHAPE_NAMES.get(clue.shape), clue.area, name_cell(clue.row, clue.col)
    if shape and number:
        return Message("clue_at.both", "the %(shape)s %(number)s at %(cell)s", shape=shape, number=number, cell=cell)
    if shape:
        return Message("clue_at.shape", "the %(shape)s clue at %(cell)s", shape=shape, cell=cell)
    if number:
        return Message("clue_at.number", "the %(number)s at %(cell)s", number=number, cell=cell)
    return Message("clue_at.blank", "the Freeform clue at %(cell)s", cell=cell)
