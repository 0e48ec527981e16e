"""`tatami generate`."""

import json
import math
import re
from argparse import ArgumentParser, ArgumentTypeError
from random import Random
from typing import Any

from puzzles.engine.board import BoardError, Game
from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.engine.code import fingerprint
from puzzles.engine.generator import Recipe, Unreachable, generate
from puzzles.engine.grading import Difficulty
from puzzles.engine.themes import THEMES, Themed, set_board, themes_for, title_of
from puzzles.formats.json_board import describe
from puzzles.terminal import progress

from . import UNREADABLE, Failure, Write, positive

_REPEATS = 200


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--game", required=True, choices=[game.value for game in Game])
    parser.add_argument("--size", required=True, type=_size, metavar="WxH")
    parser.add_argument("--difficulty", choices=[difficulty.value for difficulty in Difficulty], help="any by default")
    parser.add_argument("--count", type=int, default=1)
    parser.add_argument("--seed", help="the same seed gives the same boards")
    parser.add_argument("--symmetric", action="store_true", help="clue cells match under a half turn")
    parser.add_argument(
        "--theme", choices=["any", *THEMES], metavar="NAME", help="boards with a theme and a title: %(choices)s"
    )
    parser.add_argument("--time-limit", type=positive, default=60, metavar="S", help="CPU seconds for each board (60)")


def run(options: dict[str, Any], write: Write, warn: Write) -> None:
    rng = Random(options["seed"])  # With no seed, the system gives one.
    difficulty = options["difficulty"] and Difficulty(options["difficulty"])
    width, height = options["size"]
    if options["count"] < 1:
        raise Failure("--count must be 1 or more.", UNREADABLE)
    seen: set[str] = set()
    try:
        recipe = Recipe(Game(options["game"]), width, height, difficulty, options["symmetric"])
        themes = _themes(recipe, options.get("theme"), warn)
        for _ in progress(range(options["count"]), str(recipe)):
            made = _another(recipe, themes, rng, Budget(options["time_limit"], wall_seconds=math.inf), seen)
            line = describe(made.proven.board, made.proven.difficulty, made.proven.result.score)
            write(json.dumps(line | {"theme": made.theme, "title": title_of(made.title)} if made.title else line))
    except OutOfBudget:
        raise Failure("No board turned up in time. Raise --time-limit, or try a smaller size.") from None
    except BoardError as error:
        raise Failure(str(error), 1 if isinstance(error, Unreachable) else UNREADABLE) from None


def _themes(recipe: Recipe, wanted: str | None, warn: Write) -> list[str]:
    if not wanted:
        return []
    offered = themes_for(recipe)
    if wanted == "any":
        if not offered:
            warn(f"No theme is offered for {recipe}, so these boards are plain.")
        return offered
    if wanted not in offered:
        others = ", ".join(offered) or "none"
        raise Failure(f"The theme {wanted} is not offered for {recipe}. On offer there: {others}.", UNREADABLE)
    return [wanted]


def _another(recipe: Recipe, themes: list[str], rng: Random, budget: Budget, seen: set[str]) -> Themed:
    for _ in range(_REPEATS):
        if themes:
            made = set_board(recipe, rng, budget, theme=rng.choice(themes))
        else:
            made = Themed(generate(recipe, rng, budget))
        if (key := fingerprint(made.proven.board)) not in seen:
            seen.add(key)
            return made
    raise Unreachable(f"Only {len(seen)} different {recipe} boards turned up.")


def _size(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"([0-9]{1,4})[xX×]([0-9]{1,4})", text)):
        raise ArgumentTypeError("give the width and the height, such as 7x7")
    return int(match[1]), int(match[2])
