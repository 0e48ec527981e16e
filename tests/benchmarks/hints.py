"""How long hints are, and how long they take, on the library's Expert boards."""

import time
from collections import Counter
from statistics import quantiles

from puzzles.engine.budget import NO_TIME_LIMIT
from puzzles.engine.code import decode, digest
from puzzles.engine.hints import first_stage, hint, proven_marks
from puzzles.engine.hints.argument import best_argument
from puzzles.engine.position import Position
from puzzles.shipped import read_collection, read_proofs

WAYS = [
    ("As the site plays", True, True),
    ("With marks, but never stopping at them", True, False),
    ("With no marks", False, False),
]


def hints_alone(board, *, keeps_marks, stages=False):
    """Yield each hint's steps, and its milliseconds of CPU."""
    patches, marks = [], set()
    while len(patches) < len(board.clues):
        began = time.process_time()
        steps = hint(board, patches, sorted(marks), NO_TIME_LIMIT).steps
        steps = first_stage(steps) if stages else steps
        yield steps, (time.process_time() - began) * 1000
        if keeps_marks:
            marks.update(proven_marks(board, steps))
        if placed := steps[-1].placed:
            patches.append(placed)
            marks = {mark for mark in marks if not placed.holds(*mark[:2])}


def measure():
    proofs = read_proofs()
    boards = [decode(code) for _, code in read_collection("library") if proofs[digest(code)]["difficulty"] == "expert"]
    for name, keeps_marks, stages in WAYS:
        solves = [list(hints_alone(board, keeps_marks=keeps_marks, stages=stages)) for board in boards]
        longest = Counter(max(len(steps) for steps, _ in solve) for solve in solves)
        times = [spent for solve in solves for _, spent in solve]
        over = sum(count for length, count in longest.items() if length > 4)
        yield f"{name}: {over} of {len(boards)} boards have a hint of over four steps"
        yield f"  Boards by their longest hint: {dict(sorted(longest.items()))}"
        yield f"  99% of hints in {quantiles(times, n=100)[-1]:.0f} ms, the slowest in {max(times):.0f} ms"
    unjoined = [max(deductions(board)) for board in boards]
    over = sum(length > 4 for length in unjoined)
    yield f"With no marks, and joined steps counted apart: {over} have over four, and the longest has {max(unjoined)}"


def deductions(board):
    """Yield the length of each hint if nothing were joined."""
    position = Position(board, NO_TIME_LIMIT)
    while position.open:
        steps = [step for group in best_argument(position, NO_TIME_LIMIT) for step in group]
        yield len(steps)
        position.keep(steps[-1].clue, [steps[-1].cells])
        position.settle([steps[-1].clue])
