"""The technique that cost a class most, by the coach's judgement of each patch that its pupils drew."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from statistics import fmean
from typing import Any

from frontend.database import let_go
from play.review.placements import History
from play.saves.merging import SaveData
from puzzles.engine.board import BoardError
from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.engine.code import decode
from puzzles.engine.steps import Technique
from puzzles.solver_api import Answer

from . import progress
from .models import Assignment

_MOST_SAVES = 120
_SECONDS = 1
_LEAST_PATCHES = 3
_MOST_MS = 3 * 60_000
"""For one patch, so that a child who was called away decides nothing."""
_SETBACK_MS = 20_000
"""What a wrong patch or a hint adds to the next right patch."""


def technique(assignment: Assignment) -> Technique | None:
    """None until two techniques have each been needed a few times. It reads the latest saves, for up to a second."""
    latest = progress.saves_on(assignment).filter(round=1, started=True).order_by("-changed")[:_MOST_SAVES]
    saves = list(latest.values_list("data", flat=True))
    let_go()
    costs: dict[Technique, list[int]] = defaultdict(list)
    budget = Budget(_SECONDS, memory=8_000_000)
    with suppress(OutOfBudget):
        for save in saves:
            with suppress(BoardError):  # A log too long to follow.
                for needed, cost in _costs(save, budget):
                    costs[needed].append(cost)
    known = {needed: fmean(each) for needed, each in costs.items() if len(each) >= _LEAST_PATCHES}
    return max(known, key=known.__getitem__) if len(known) > 1 else None


def _costs(save: SaveData, budget: Budget) -> Iterator[tuple[Technique, int]]:
    def ask(question: Callable[..., Answer], **arguments: Any) -> Answer:
        return question(budget, **arguments)

    board, cost = decode(save["code"]), 0
    for placement in History(board, progress.shown_log(board, [save]), save["opened"]).placements(ask):
        cost += placement.spent_ms + _SETBACK_MS * (placement.hinted if placement.right else 1)
        if placement.right:
            if placement.technique and not placement.repeated:
                yield placement.technique, min(cost, _MOST_MS)
            cost = 0
