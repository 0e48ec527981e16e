"""Set a Shikaku board whose clues draw a figure."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from random import Random

from puzzles.engine.board import Board, Clue
from puzzles.engine.budget import Budget
from puzzles.engine.code import encode
from puzzles.engine.generator import Recipe, generate
from puzzles.engine.generator.sketch import Stuck
from puzzles.engine.generator.targets import target_for
from puzzles.engine.proof import prove_in_full

from .shikaku_figures import Canvas, accented
from .shikaku_repair import GIANT, number
from .shikaku_table import FIGURES, TITLES, Figure
from .themed import Themed, no_such_board

__all__ = ["THEMES", "TITLES", "draw", "figures_for", "set_board", "themes_for"]

THEMES = tuple(dict.fromkeys(figure.theme for figure in FIGURES))

_DRAWINGS = 5000
_TILINGS = 400
_TILINGS_BEFORE_ANOTHER_THEME = 12


def themes_for(recipe: Recipe) -> list[str]:
    return list(dict.fromkeys(figure.theme for figure in figures_for(recipe)))


def figures_for(recipe: Recipe) -> list[Figure]:
    width, height = recipe.width, recipe.height
    return [
        figure
        for figure in FIGURES
        if width in figure.sides
        and height in figure.sides
        and recipe.difficulty in (None, *figure.difficulties)
        and (width == height or not figure.square)
        and (figure.has_half_turn or not _is_symmetric(recipe))
    ]


def set_board(recipe: Recipe, rng: Random, budget: Budget, *, theme: str | None, avoid: Collection[str]) -> Themed:
    offered = themes_for(recipe)
    if theme:
        if theme in offered and (themed := _set(theme, recipe, rng, budget, _TILINGS)):
            return themed
        raise no_such_board(recipe, theme)
    names = [name for name in offered if name not in avoid] if theme is None else []
    for name in rng.sample(names, len(names)):
        if themed := _set(name, recipe, rng, budget, _TILINGS_BEFORE_ANOTHER_THEME):
            return themed
    return Themed(generate(replace(recipe, symmetric=_is_symmetric(recipe)), rng, budget))


def _is_symmetric(recipe: Recipe) -> bool:
    return recipe.symmetric or recipe.width * recipe.height >= GIANT


def _set(theme: str, recipe: Recipe, rng: Random, budget: Budget, tilings: int) -> Themed | None:
    target = target_for(recipe.game, recipe.width * recipe.height, recipe.difficulty, rng)
    figures = [figure for figure in figures_for(recipe) if figure.theme == theme]
    for _ in range(_DRAWINGS):
        budget.check()
        figure = rng.choice(figures)
        if not (blank := draw(figure, recipe.width, recipe.height, rng)):
            continue
        with suppress(Stuck):
            proven = prove_in_full(encode(number(blank, target, rng, budget)), budget)
            if recipe.difficulty in (None, proven.difficulty):
                return Themed(proven, theme, rng.choice(figure.titles))
        if not (tilings := tilings - 1):
            break
    return None


def draw(figure: Figure, width: int, height: int, rng: Random) -> Board | None:
    """Draw a figure in blank clues. Give nothing if they huddle, or lie thicker or thinner than people set them."""
    cells = width * height
    least, most = (5.5, 9) if cells >= GIANT else (4.2, 7.5) if cells > 81 else (4, 7)
    canvas = Canvas(width, height, round(cells / rng.uniform(least + 0.7, most - 0.7)), rng)
    points = figure.draw(canvas)
    if figure.accents and cells / most / 1.5 <= len(points) < canvas.clues:
        points = accented(points, canvas)
    if not (cells / most <= len(points) <= cells / least and canvas.is_filled_by(points)):
        return None
    return Board(width, height, tuple(Clue((y + height) // 2, (x + width) // 2) for x, y in points))
