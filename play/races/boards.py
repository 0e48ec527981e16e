"""Choosing a race's boards, all of them before it opens. They come from the pools or a collection, never a daily."""

from collections.abc import Sequence
from random import Random
from typing import Any

from play.numbered import boards_numbered
from puzzles import pools
from puzzles.engine.code import decode
from puzzles.engine.generator import Recipe
from puzzles.formats.json_board import describe
from puzzles.games import GIANTS, traits_of
from puzzles.models import title_text

from .models import Race, RaceBoard

MAX_BOARDS = 10
MAX_MINUTES = 60
SIDES = {"easy": 6, "medium": 7, "hard": 8, "expert": 8}
MINUTES_FOR_A_BOARD = {"easy": 2, "medium": 3, "hard": 5, "expert": 8}

_TRIES_FOR_A_NEW_BOARD = 5


def fresh(game: str, difficulty: str, count: int, rng: Random) -> list[RaceBoard]:
    side = SIDES[difficulty]
    return _deal([pools.OFFERS[game, side, side, difficulty]] * count, rng, set())


def named(game: str, numbers: Sequence[int]) -> list[RaceBoard]:
    found = zip(numbers, boards_numbered(game, numbers), strict=True)
    copied = ("code", "difficulty", "score", "title_key", "own_title")
    return [RaceBoard(entry=number, **{name: getattr(board, name) for name in copied}) for number, board in found]


def for_rematch(race: Race, rng: Random) -> list[RaceBoard]:
    """Named boards have been seen by now, so each gives way to a fresh one of its difficulty and the nearest size."""
    played = list(race.boards.all())
    recipes = [_recipe_like(board, race) for board in played]
    return _deal(recipes, rng, {board.code for board in played})


def usual_minutes(boards: Sequence[RaceBoard]) -> int:
    """Enough for a beginner. A board that is bigger than those we deal gets more, by its area."""
    minutes = 0.0
    for board in boards:
        grid = decode(board.code)
        minutes += MINUTES_FOR_A_BOARD[board.difficulty] * max(1, grid.width * grid.height / max(SIDES.values()) ** 2)
    return min(MAX_MINUTES, round(minutes))


def as_json(board: RaceBoard) -> dict[str, Any]:
    return describe(decode(board.code), board.difficulty, board.score, board.own_title or title_text(board.title_key))


def _recipe_like(board: RaceBoard, race: Race) -> Recipe:
    if race.difficulty:
        return pools.OFFERS[race.game, SIDES[race.difficulty], SIDES[race.difficulty], race.difficulty]
    grid = decode(board.code)
    sizes = [size for size in traits_of(race.game).sizes if size not in GIANTS]
    width, height = min(sizes, key=lambda size: abs(size[0] * size[1] - grid.width * grid.height))
    return pools.OFFERS[race.game, width, height, board.difficulty]


def _deal(recipes: Sequence[Recipe], rng: Random, seen: set[str]) -> list[RaceBoard]:
    """A board that is made on the spot may repeat another, since small themed ones are few."""
    boards = []
    for recipe in recipes:
        for _try in range(_TRIES_FOR_A_NEW_BOARD):
            themed = pools.deal_titled(recipe, rng)
            if themed.proven.code not in seen:
                break
        proven = themed.proven
        seen.add(proven.code)
        boards.append(
            RaceBoard(code=proven.code, difficulty=proven.difficulty, score=proven.result.score, title_key=themed.title)
        )
    return boards
