"""The solver, the generator and hints, in CPU time."""

import resource
import shutil
import subprocess
import time
from random import Random
from statistics import mean, median, quantiles

from puzzles.engine.board import Game
from puzzles.engine.budget import NO_TIME_LIMIT
from puzzles.engine.code import decode
from puzzles.engine.generator import Recipe, generate
from puzzles.engine.grading import Difficulty
from puzzles.engine.hints import hint
from puzzles.engine.solver import solve
from puzzles.formats.reader import read_text
from puzzles.shipped import read_collection

from .cp_sat import cp_sat
from .timing import milliseconds

TATHAM = shutil.which("sgt-rect") or shutil.which("sgt-rect", path="/usr/games")


def tathams(width, height, count):
    """Return his boards, and the milliseconds that each took to make."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    lines = subprocess.check_output([TATHAM, "--generate", str(count), f"{width}x{height}#1"], text=True).split()
    spent = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
    return [read_text(line).board for line in lines], spent * 1000 / count


def measure():
    if not TATHAM:
        yield "Skipped the comparisons with sgt-rect. Install it with: sudo apt-get install sgt-puzzles"
    for width, height in [(7, 7), (10, 10), (14, 14), (20, 15)] if TATHAM else []:
        boards, theirs = tathams(width, height, 1500)
        for board in boards[:-200]:  # Warm the cache of candidates, on other boards than those timed.
            solve(board)
        ours = mean(milliseconds(solve, board) for board in boards[-200:])
        whole, counting = map(mean, zip(*map(cp_sat, boards[-200:]), strict=True))
        yield f"Solve {width}×{height}: {ours:.2f} ms; CP-SAT {whole / ours:.1f}× that, or {counting / ours:.1f}× without its model"
        rng = Random(1)
        made = mean(milliseconds(generate, Recipe(Game.SHIKAKU, width, height), rng) for _ in range(400))
        yield f"Generate Shikaku {width}×{height}: {made:.1f} ms, {made / theirs:.2f}× the time of sgt-rect"

    times = [milliseconds(solve, decode(code)) for _, code in read_collection("library")]
    slow = sum(spent >= 1 for spent in times)
    yield f"Solve the library: mean {mean(times):.2f} ms, slowest {max(times):.1f} ms, {slow} of 2,000 at 1 ms or more"

    for difficulty in Difficulty:
        rng, boards, times, lengths = Random(1), [], [], []
        recipe = Recipe(Game.PATCHES, 10, 10, difficulty, True)
        made = mean(milliseconds(lambda *given: boards.append(generate(*given).board), recipe, rng) for _ in range(60))  # noqa: B023
        for board in boards:
            patches = []
            while len(patches) < len(board.clues):
                began = time.process_time()
                steps = hint(board, patches, [], NO_TIME_LIMIT).steps
                times.append((time.process_time() - began) * 1000)
                lengths.append(len(steps))
                patches.append(steps[-1].placed)
        yield f"{recipe}: made in {made:.0f} ms; 95% of hints in {quantiles(times, n=20)[-1]:.1f} ms, median {median(lengths):g} steps"
