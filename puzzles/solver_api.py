"""What a page can ask the solver. Arguments and answers are plain data, so a child process can answer too."""

from random import Random
from typing import Any

from .engine import ambiguity, hints
from .engine.board import Board, BoardError, Patch
from .engine.budget import Budget
from .engine.check import NO_SOLUTION, Mark, Unsolvable
from .engine.check import check as check_work
from .engine.code import decode, encode
from .engine.grading import grade
from .engine.grid import grid_of
from .engine.hints.walk import Walked
from .engine.hints.walk import walk as walk_through
from .engine.hints.walkthrough import walkthrough
from .engine.judging import Judge, Judged
from .engine.solver import Result, Status, solve_in_full
from .engine.verdict import verdict
from .formats.credit import NO_CREDIT, Credit
from .formats.json_board import describe
from .formats.writer import WRITERS, write

Answer = dict[str, Any]
Rows = list[list[int]]
Change = tuple[list[Patch], list[Patch], bool]
"""The patches that a move took off and put on, and whether the player drew those, as opposed to bringing them back."""
Moment = tuple[list[Patch], Patch]
"""The patches on the board, and the one that was drawn next."""


def hint(budget: Budget, code: str, patches: Rows, marks: Rows, stages: bool = False) -> Answer:
    board = decode(code)
    wrong, wrong_marks, steps = hints.hint(board, *_work(patches, marks), budget)
    steps = hints.first_stage(steps) if stages else steps
    explained = [step.as_json() for step in steps]
    last = explained[-1] if explained else {"clue": None, "placed": None}
    return {
        "wrong": wrong,
        "wrong_marks": wrong_marks,
        "clue": last["clue"],
        "patch": last["placed"],
        "steps": explained,
        "marks": hints.proven_marks(board, steps),
    }


def check(budget: Budget, code: str, patches: Rows, marks: Rows) -> Answer:
    found = check_work(decode(code), *_work(patches, marks), budget)
    return {"wrong": found.wrong, "wrong_marks": found.wrong_marks}


def solution(budget: Budget, code: str, explain: bool) -> Answer:
    result = solve_in_full(decode(code), budget)
    if not result.covers:
        raise Unsolvable(NO_SOLUTION)
    steps = walkthrough(result, budget, by_position=False) if explain else []
    return {"patches": result.solutions[0], "steps": [step.as_json() for step in steps]}


def walk(budget: Budget, code: str) -> Answer:
    """Only a board with one solution has a walk: on any other, a patch that is off the walk may still be right."""
    result = solve_in_full(decode(code), budget)
    if result.status is not Status.UNIQUE:
        return {"legs": None}
    legs = walk_through(result, budget)
    return {"legs": [leg._asdict() | {"steps": [_walked(step) for step in leg.steps]} for leg in legs]}


def judge(budget: Budget, code: str, finish: list[Patch], changes: list[Change], techniques: bool) -> Answer:
    """Judge each patch that was drawn, in the position that the changes up to it leave."""
    solver, judged = Judge(decode(code), finish, budget), []
    on_board: dict[Patch, None] = {}
    for removed, added, is_drawn in changes:
        budget.check()
        for patch in removed:
            del on_board[patch]
        for patch in added:
            if is_drawn:
                judged.append(solver.judge(on_board, patch) if techniques else Judged(solver.is_right(on_board, patch)))
            on_board[patch] = None
    return {"judged": judged}


def ready(budget: Budget, code: str, finish: list[Patch], stops: list[Moment], finds: list[Moment]) -> Answer:
    """Say what could have been placed at each stop, and then why each find was right."""
    solver = Judge(decode(code), finish, budget)
    # The first stop is the one that a review leads with, so it alone gets a hint's wide search for a short argument.
    found = [solver.ready(*stop, quick=index > 0) for index, stop in enumerate(stops)]
    found += [solver.why(*find) for find in finds]
    return {"ready": [one._asdict() | {"steps": [step.as_json() for step in one.steps]} for one in found]}


def grading(budget: Budget, code: str) -> Answer:
    result = solve_in_full(decode(code), budget)
    return {"status": result.status, "difficulty": grade(result), "score": result.score}


def answers(budget: Budget, codes: list[str]) -> Answer:
    """Grade several boards, and give the solution of each that has just one."""
    results = (solve_in_full(decode(code), budget) for code in codes)
    return {
        "boards": [
            {
                "status": result.status,
                "difficulty": grade(result),
                "patches": result.solutions[0] if result.status is Status.UNIQUE else None,
            }
            for result in results
        ]
    }


def analyse(budget: Budget, code: str, credit: Credit = NO_CREDIT) -> Answer:
    return findings(solve_in_full(decode(code), budget), credit)


def make_unique(budget: Budget, code: str, patches: Rows, keep_patches: bool = False) -> Answer:
    board = ambiguity.make_unique(decode(code), _work(patches, [])[0], Random(code), budget, keep_patches=keep_patches)
    return {"code": encode(board)}


def findings(result: Result, credit: Credit = NO_CREDIT) -> Answer:
    board = result.board
    ambiguous = ambiguity.ambiguous_cells(result, Budget(0.05, memory=10**7)) if result.status is Status.MULTIPLE else 0
    return {
        "board": describe(board, grade(result), result.score or None),
        "status": result.status,
        "hardest": result.hardest or "guess",
        "verdict": verdict(result),
        "solutions": result.solutions,
        "ambiguous": grid_of(board.width, board.height).cells(ambiguous),
        "exports": [_export(board, name, credit) for name in WRITERS],
    }


def _walked(walked: Walked) -> Answer:
    return walked.step.as_json() | {"opening": walked.opening, "parts": [_walked(part) for part in walked.parts]}


def _export(board: Board, name: str, credit: Credit) -> dict[str, str | None]:
    try:
        return {"format": name, "text": write(board, name, credit), "refused": None}
    except BoardError as error:
        return {"format": name, "text": None, "refused": error.message}


def _work(patches: Rows, marks: Rows) -> tuple[list[Patch], list[Mark]]:
    return [Patch(*patch) for patch in patches], [Mark(*mark) for mark in marks]
