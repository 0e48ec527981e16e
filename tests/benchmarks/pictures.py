"""Pictures in fonts that the reader has never seen: how many are read exactly, and whether any is misread in silence."""

import time
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from statistics import median

from puzzles.engine.board import BoardError
from puzzles.pictures import files, reading
from tests.pictures import fonts, scenes

SEEDS = range(10_000, 10_600)


def outcome_of(seed):
    board, scene, data = scenes.picture(seed, fonts.families(fonts.MEASURING))
    began = time.process_time()
    files.opened(data)
    opened = time.process_time()
    try:
        read = reading.read(data)
    except BoardError:
        read = None
    return scene, judged(board, read), time.process_time() - opened, opened - began


def judged(board, read):
    if not read:
        return "no grid found"
    if read.board == board:
        return "exact, but left to a person" if read.seen.trouble else "exact"
    wrong = {clue[:2] for clue in set(board.clues) ^ set(read.board.clues)}
    if not read.seen.trouble:
        return "WRONG, and the command took it"
    is_ringed = read.board.size == board.size and wrong <= set(read.seen.doubts)
    return "wrong, with each fault ringed" if is_ringed else "wrong, with a warning"


def measure():
    with ProcessPoolExecutor() as processes:
        results = list(processes.map(outcome_of, SEEDS, chunksize=10))
    by_scene = defaultdict(Counter)
    for scene, outcome, *_ in results:
        for name in ("all", scene):
            by_scene[name][outcome] += 1
    for scene, counts in by_scene.items():
        exact = sum(count for outcome, count in counts.items() if outcome.startswith("exact")) / counts.total()
        yield f"{scene}: {exact:.1%} of {counts.total()} exact. {dict(counts.most_common())}"
    yield f"Seeds misread in silence: {[seed for seed, each in zip(SEEDS, results, strict=True) if 'WRONG' in each[1]]}"
    reads, opens = (sorted(result[column] for result in results) for column in (2, 3))
    yield f"CPU: median {median(reads):.2f} s, 99% in {reads[-7]:.2f} s, slowest {reads[-1]:.2f} s, {median(reads) / median(opens):.0f}× opening it"
