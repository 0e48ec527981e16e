"""The page's own colouring, run in Node over every shipped board."""

import json
import subprocess
from itertools import combinations

import pytest

from puzzles.engine.code import decode
from puzzles.engine.solver import solve
from puzzles.shipped import read_collection
from tests import tools

pytestmark = pytest.mark.slow

COLOUR_ALL = """
import { readFileSync } from "node:fs";
import { decode } from "./frontend/static/game/code.js";
import { coloursOf } from "./frontend/static/game/colours.js";
console.log(JSON.stringify(JSON.parse(readFileSync(0)).map((code) => coloursOf(decode(code)))));
"""


def touch(one, other):
    rows = min(one.row + one.height, other.row + other.height) - max(one.row, other.row)
    cols = min(one.col + one.width, other.col + other.width) - max(one.col, other.col)
    return min(rows, cols) == 0 < max(rows, cols)


def has_clash(board, colours):
    colour_at = {clue[:2]: colour for clue, colour in zip(board.clues, colours, strict=True)}
    coloured = [
        (patch, colour)
        for patch in solve(board).solutions[0]
        for (row, col), colour in colour_at.items()
        if 0 <= row - patch.row < patch.height and 0 <= col - patch.col < patch.width
    ]
    return any(colour == same and touch(one, other) for (one, colour), (other, same) in combinations(coloured, 2))


def test_touching_patches_share_a_colour_on_no_shipped_board():
    tools.need("node")
    codes = [code for name in ("catalog", "library") for _, code in read_collection(name)]
    command = ["node", "--input-type=module", "--eval", COLOUR_ALL]
    colours = json.loads(subprocess.check_output(command, input=json.dumps(codes), text=True, cwd=tools.ROOT))
    assert [code for code, own in zip(codes, colours, strict=True) if has_clash(decode(code), own)] == []
