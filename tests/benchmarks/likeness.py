"""How well a model tells our dailies from boards set by people: `python -m tests.benchmarks.likeness THEIRS.jsonl`.

The project ships no such boards, since they belong to their setters. An AUC of 0.5 is chance.
"""

import os
import time
from argparse import ArgumentParser
from collections import Counter
from datetime import date, timedelta
from itertools import combinations
from math import dist
from pathlib import Path
from random import Random
from statistics import mean, pstdev

import django
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import RepeatedStratifiedKFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from puzzles.engine.board import Shape
from puzzles.engine.generator import generate
from puzzles.engine.solver import solve
from puzzles.engine.themes import set_board
from puzzles.formats.reader import read_text

MODELS = {
    "logistic": make_pipeline(StandardScaler(), LogisticRegression(class_weight="balanced", max_iter=1000)),
    "forest": RandomForestClassifier(60, min_samples_leaf=3, class_weight="balanced", random_state=0),
}


def in_lines(cells):
    """Return the cells that are in an evenly spaced row, column or diagonal of three or more."""
    found = set()
    for first, second in combinations(sorted(cells), 2):
        down, along = second[0] - first[0], second[1] - first[1]
        third = (second[0] + down, second[1] + along)
        if third in cells and (not down or not along or down == abs(along)):
            found |= {first, second, third}
    return found


def of_the_idea(board):
    """The features that show a theme."""
    clues, last = board.clues, board.width - 1
    at = {(clue.row, clue.col): clue for clue in clues}
    twins = [(clue, twin) for clue in clues if (twin := at.get((last - clue.row, last - clue.col)))]
    moves = [((row, last - col), (col, row), (col, last - row)) for row, col in at]
    return {
        "mirror or quarter turn": set(at) in map(set, zip(*moves, strict=True)),
        "in a line": len(in_lines(at)) / len(clues),
        "different clues": len({(clue.shape, clue.area) for clue in clues}) / len(clues),
        "different shapes": len({clue.shape for clue in clues}),
        "twins share a shape": sum(one.shape is other.shape for one, other in twins) / max(1, len(twins)),
        "twins share a number": sum(one.area == other.area for one, other in twins) / max(1, len(twins)),
        "blank": mean(clue.shape is Shape.FREEFORM and not clue.area for clue in clues),
    }


def of_the_rest(board):
    """Other features of the clues, and some of the answer."""
    clues, last = board.clues, board.width - 1
    cells = {(clue.row, clue.col) for clue in clues}
    numbers = Counter(clue.area for clue in clues if clue.area)
    patches = solve(board).solutions[0]
    areas = [patch.area for patch in patches]

    def near(*offsets):
        return mean(any((row + down, col + along) in cells for down, along in offsets) for row, col in cells)

    return {
        "clues to a cell": len(clues) / board.width**2,
        "no number": mean(not clue.area for clue in clues),
        **{shape.value: mean(clue.shape is shape for clue in clues) for shape in Shape},
        "different numbers": len(numbers) / len(clues),
        "commonest number": max(numbers.values(), default=0) / len(clues),
        "half turn": mean((last - row, last - col) in cells for row, col in cells),
        "on the edge": mean(bool({row, col} & {0, last}) for row, col in cells),
        "in a corner": mean({row, col} <= {0, last} for row, col in cells),
        "on a diagonal": mean(row in (col, last - col) for row, col in cells),
        "touching": near((0, 1), (1, 0), (0, -1), (-1, 0)),
        "corner to corner": near((1, 1), (1, -1), (-1, 1), (-1, -1)),
        "rows and columns used": (len({row for row, _ in cells}) + len({col for _, col in cells})) / (2 * board.width),
        "patches of two": mean(area == 2 for area in areas),
        "odd patches": mean(area % 2 for area in areas),
        "strips": mean(1 in (patch.height, patch.width) for patch in patches),
        "long strips": mean(min(patch[2:]) == 1 and patch.area > 4 for patch in patches),
        "largest patch": max(areas) / board.width**2,
        "spread of areas": pstdev(areas) / mean(areas),
    }


def held_out(board):
    """Features that the setter was not tuned on. Tuning on them would spoil the test."""
    clues, side = board.clues, board.width
    cells, patches = [clue[:2] for clue in clues], solve(board).solutions[0]
    numbers = [clue.area for clue in clues if clue.area]
    placed = list(zip(clues, patches, strict=True))
    corners = Counter(
        (row, col) for p in patches for row in (p.row, p.row + p.height) for col in (p.col, p.col + p.width)
    )
    spans = [(p.row, p.height) for p in patches], [(p.col, p.width) for p in patches]
    return {
        "from the centre": mean(dist(cell, ((side - 1) / 2,) * 2) for cell in cells) / side,
        "to the nearest clue": mean(min(dist(cell, other) for other in cells if other != cell) for cell in cells),
        "fullest line": max(max(Counter(axis).values()) for axis in zip(*cells, strict=True)) / side,
        "number and shape": mean(bool(clue.area) and clue.shape is not Shape.FREEFORM for clue in clues),
        "prime numbers": sum(number in (2, 3, 5, 7, 11, 13) for number in numbers) / len(clues),
        "cells numbered": sum(numbers) / side**2,
        "at a patch's corner": mean(
            clue.row - p.row in (0, p.height - 1) and clue.col - p.col in (0, p.width - 1) for clue, p in placed
        ),
        "square patches": mean(patch.height == patch.width for patch in patches),
        "different patches": len({tuple(sorted(patch[2:])) for patch in patches}) / len(clues),
        "twins of one size": mean(one[2:] == other[2:] for one, other in zip(patches, patches[::-1], strict=True)),
        "four patches meet": sum(count == 4 for count in corners.values()) / len(clues),
        "cuts right across": sum(
            not any(start < line < start + length for start, length in way) for way in spans for line in range(1, side)
        ),
    }


def dailies(days, rng):
    """Yield a run of themed dailies, with no theme twice in a week."""
    recent = []
    for recipe in recipes(days):
        themed = set_board(recipe, rng, avoid=recent)
        recent = [*recent[-5:], themed.theme]
        yield themed


def recipes(days):
    from puzzles.dailies import recipe_for  # It needs Django set up.

    return [recipe_for(date(2027, 1, 4) + timedelta(days=day)) for day in range(days)]


def auc(model, theirs, ours):
    rows = [list(features.values()) for features in theirs + ours]
    folds = RepeatedStratifiedKFold(n_splits=5, n_repeats=3, random_state=0)
    return cross_val_score(model, rows, [1] * len(theirs) + [0] * len(ours), cv=folds, scoring="roc_auc").mean()


def measure(path, days, seed):
    published = [read_text(line).board for line in path.read_text().splitlines() if line.strip()]
    rng, began = Random(seed), time.process_time()
    boards = {
        "theirs": [board for board in published if 6 <= board.width == board.height <= 8],
        "themed": [themed.proven.board for themed in dailies(days, rng)],
    }
    yield f"A daily takes {(time.process_time() - began) * 1000 / days:.0f} ms of CPU"
    boards["generated"] = [generate(recipe, rng).board for recipe in recipes(days)]
    idea = {name: [of_the_idea(board) for board in some] for name, some in boards.items()}
    unseen = {name: [held_out(board) for board in some] for name, some in boards.items()}
    every = {
        name: [of_the_idea(board) | of_the_rest(board) | held_out(board) for board in some]
        for name, some in boards.items()
    }
    yield " " * 24 + "".join(f"{f'{name} ({len(some)})':>16}" for name, some in boards.items())
    for feature in every["theirs"][0]:
        yield f"{feature:24}" + "".join(f"{mean(row[feature] for row in rows):16.2f}" for rows in every.values())
    for features in (idea, unseen, every):
        for name, model in MODELS.items():
            themed, generated = (auc(model, features["theirs"], features[ours]) for ours in ("themed", "generated"))
            yield f"AUC, {name}, {len(features['theirs'][0])} features: themed {themed:.2f}, generated {generated:.2f}"


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("theirs", type=Path, help="Patches boards, one to a line; those of 6×6 to 8×8 are used")
    parser.add_argument("--days", type=int, default=280)
    parser.add_argument("--seed", default="1")
    options = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    for line in measure(options.theirs, options.days, options.seed):
        print(line, flush=True)
