"""How long hints are, and how long they take, on the library's Expert boards."""

import time
from collections import Counter
from statistics import quantiles

from puzzles.engine.budget import NO_TIME_LIMIT
from puzzles.engine.code import decode, digest
from puzzles.engine.hints import first_stage, hint, proven_marks
from puzzles.shipped import read_collection, read_proofs


def hints_alone(board, *, keeps_marks):
    """Yield each hint's steps, and its milliseconds of CPU."""
    patches, marks = [], set()
    while len(patches) < len(board.clues):
        began = time.process_time()
        steps = hint(board, patches, sorted(marks), NO_TIME_LIMIT).steps
        steps = first_stage(steps) if keeps_marks else steps
        yield steps, (time.process_time() - began) * 1000
        if keeps_marks:
            marks.update(proven_marks(board, steps))
        if placed := steps[-1].placed:
            patches.append(placed)
            marks = {mark for mark in marks if not placed.holds(*mark[:2])}


def measure():
    proofs = read_proofs()
    boards = [decode(code) for _, code in read_collection("library") if proofs[digest(code)]["difficulty"] == "expert"]
    for keeps_marks, name in [(True, "Keeping proven marks"), (False, "Keeping no marks")]:
        solves = [list(hints_alone(board, keeps_marks=keeps_marks)) for board in boards]
        longest = Counter(max(len(steps) for steps, _ in solve) for solve in solves)
        times = [spent for solve in solves for _, spent in solve]
        over = sum(count for length, count in longest.items() if length > 4)
        yield f"{name}: {over} of {len(boards)} boards have a hint of over four steps"
        yield f"  Boards by their longest hint: {dict(sorted(longest.items()))}"
        yield f"  99% of hints in {quantiles(times, n=100)[-1]:.0f} ms, the slowest in {max(times):.0f} ms"
