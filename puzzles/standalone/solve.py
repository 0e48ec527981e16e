"""`tatami solve`."""

import json
import math
import sys
from argparse import ArgumentParser
from typing import Any

from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.engine.grading import grade
from puzzles.engine.hints.sentences import Explanation
from puzzles.engine.hints.walkthrough import walkthrough
from puzzles.engine.solver import Result, Status, solve
from puzzles.engine.verdict import verdict
from puzzles.terminal import draw, progress

from . import Write, positive, read_files

_COUNT_TO = 1000
_JSON = json.JSONEncoder(check_circular=False)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a file of boards, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each board")
    parser.add_argument("--count", action="store_true", help=f"count solutions, up to {_COUNT_TO:,}")
    parser.add_argument("--explain", action="store_true", help="give the reasoning, step by step")
    parser.add_argument("--time-limit", type=positive, default=10, metavar="S", help="CPU seconds for each board (10)")


def run(options: dict[str, Any], write: Write, warn: Write) -> None:
    all_unique = True
    show = _as_json if options["json"] else _as_picture
    readings = read_files(options["files"], warn)
    for reading in readings if sys.stdout.isatty() else progress(readings, "Solving"):
        budget = Budget(options["time_limit"], wall_seconds=math.inf)
        result = solve(reading.board, budget, count_to=_COUNT_TO if options["count"] else 2)
        steps = _explain(result, budget, warn) if options["explain"] else None
        write(show(result, options["count"], steps))
        all_unique &= result.status is Status.UNIQUE
    if not all_unique:
        sys.exit(1)


def _explain(result: Result, budget: Budget, warn: Write) -> list[Explanation]:
    try:
        return walkthrough(result, budget, by_position=True)
    except OutOfBudget as error:
        warn(f"The steps are left out. {error}")
        return []


def _as_json(result: Result, count: bool, steps: list[Explanation] | None) -> str:
    solutions = result.solutions
    line: dict[str, Any] = {
        "status": result.status,
        "solution": sorted(solutions[0]) if solutions else None,
        "hardest": result.hardest or "guess",
        "difficulty": grade(result),
        "score": result.score,
    }
    if count:
        line["solutions"] = None if result.status is Status.GAVE_UP else result.count
    if steps is not None:
        line["steps"] = [step.as_json() for step in steps]
    return _JSON.encode(line)


def _as_picture(result: Result, count: bool, steps: list[Explanation] | None) -> str:
    lines = [draw(result.board, result.solutions[0] if result.covers else []), verdict(result)]
    if count and result.status is not Status.GAVE_UP:
        lines.append(f"Solutions: {result.count:,}{' or more' if result.count == _COUNT_TO else ''}")
    lines += [f"{number:>3}. {step.title}. {step.text}" for number, step in enumerate(steps or [], 1)]
    return "\n".join(lines)
