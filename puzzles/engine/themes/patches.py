"""Set a Patches board, clues first: draw a figure, tile around it in a palette, and climb towards the difficulty."""

import math
from collections.abc import Collection
from dataclasses import replace
from random import Random

from puzzles.engine.board import Board
from puzzles.engine.budget import Budget
from puzzles.engine.code import encode
from puzzles.engine.generator import Recipe, generate
from puzzles.engine.generator.targets import Target, target_for
from puzzles.engine.grading import Difficulty
from puzzles.engine.proof import Unsound, prove_in_full
from puzzles.engine.solver import reason
from puzzles.engine.symmetry import images

from .draft import Drafter
from .figures import Pen
from .palettes import generous
from .table import PLAIN, TABLE, Theme
from .themed import Themed, no_such_board

THEMES = tuple(TABLE)
TITLES = {title.key: title.message for theme in TABLE.values() for title in theme.titles}

_PLAIN_SHARE = 0.25
_ATTEMPTS = 3000
_ATTEMPTS_BEFORE_ANOTHER_THEME = 250
_FEWEST_CLUES = 5
_PATIENCE = 12
_STALLED = 4


def themes_for(recipe: Recipe) -> list[str]:
    return [name for name, theme in TABLE.items() if theme.suits(recipe)]


def set_board(recipe: Recipe, rng: Random, budget: Budget, *, theme: str | None, avoid: Collection[str]) -> Themed:
    offered = themes_for(recipe)
    if theme:
        if theme in offered and (themed := _set(theme, recipe, rng, budget, _ATTEMPTS)):
            return themed
        raise no_such_board(recipe, theme)
    names = [name for name in offered if name not in avoid]
    rng.shuffle(names)
    if theme == "" or rng.random() < _PLAIN_SHARE:
        names = []
    for name in [*names[:3], ""] if PLAIN.suits(recipe) else []:
        if themed := _set(name, recipe, rng, budget, _ATTEMPTS_BEFORE_ANOTHER_THEME):
            return themed
    return Themed(generate(recipe, rng, budget))


def _set(name: str, recipe: Recipe, rng: Random, budget: Budget, attempts: int) -> Themed | None:
    theme = TABLE.get(name, PLAIN)
    # The palette says what is hidden, in place of the generator's shares.
    target = target_for(recipe.game, recipe.width**2, recipe.difficulty, rng)
    target = replace(target, no_number=(0, 1), freeform=(0, 1))
    for _ in range(attempts):
        budget.check()
        drafter = _start(theme, recipe, rng, budget)
        if not (board := drafter and _climb(drafter, theme, target, budget)):
            continue
        # Tiling from the top left leaves its scraps at the bottom, so no way up is favoured.
        board = rng.choice(list(images(board)))
        try:
            proven = prove_in_full(encode(board), budget)
        except Unsound:
            continue
        if recipe.difficulty in (None, proven.difficulty):
            return Themed(proven, name, rng.choice(theme.titles_of(board)).key if name else "")
    return None


def _start(theme: Theme, recipe: Recipe, rng: Random, budget: Budget) -> Drafter | None:
    side = recipe.width
    mean = math.exp(rng.uniform(*map(math.log, theme.mean_area)))
    pen = Pen(side, max(_FEWEST_CLUES, round(side**2 / mean)), rng)
    rng.choice(theme.figures)(pen)
    if len(pen.cells) < _FEWEST_CLUES or abs(len(pen.cells) - pen.count) > max(2, pen.count / 4):
        return None
    palette = rng.choice(theme.palettes)(side**2 / len(pen.cells), rng)
    if recipe.difficulty is Difficulty.EASY:
        palette = generous(palette)
    return Drafter(side, pen.cells, palette, rng, budget)


def _climb(drafter: Drafter, theme: Theme, target: Target, budget: Budget) -> Board | None:
    """Keep each change that leaves the board true to its theme and no further from the target."""
    rng, best, least, idle = drafter.rng, None, math.inf, 0
    suspects = list(range(len(drafter.cells)))
    seen: set[Board] = set()
    while (idle := idle + 1) <= _PATIENCE + len(drafter.cells):
        if best:
            change = drafter.retiled if rng.random() < 0.5 else drafter.refaced
            draft = change(best, rng.choice(suspects))
        elif idle > 3 or not (draft := drafter.first()):
            return None
        if not draft or (board := drafter.board(draft)) in seen:
            continue
        seen.add(board)
        if theme.titles and not theme.titles_of(board):
            continue
        result, position = reason(board, target.hardest, budget)
        distance = _STALLED + len(position.open) if position.open else target.shortfall(result)
        if not distance:
            return board
        if distance <= least:
            idle = idle if distance == least else 0
            best, least, suspects = draft, distance, position.open or list(range(len(drafter.cells)))
    return None
