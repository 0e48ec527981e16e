"""A review of one solve: its longest stops, its wrong patches, its hints, and a hard step that was found quickly."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from statistics import median_low
from typing import Any

from play.saves.merging import Log
from puzzles import solver_api
from puzzles.engine.board import Board, Patch
from puzzles.engine.budget import OutOfBudget, Overloaded
from puzzles.engine.rules import clues_in
from puzzles.engine.steps import Technique
from puzzles.solver_api import Answer

from .placements import Ask, History, Placement

_PLACEMENT_FIELDS = ("patch", "spent_ms", "right", "technique", "move", "is_own_find")
_MOST_STOPS = 3
_LEAST_STOP_MS = 6000
_STOP_TIMES_USUAL = 2.5
_QUICK_MS = 4000
_MOST_FINDS = 3
"""Those tried for praise, which goes to the first that has a short argument."""
_LEAST_LEFT = 3
"""The last patches of a board are easy, whatever the technique."""
_UNEXPLAINED: Answer = {"wrong": [], "steps": [], "technique": None}


@dataclass(frozen=True, slots=True)
class _Stop:
    placement: int
    """The one that ended it."""
    move: int
    """The move that followed its longest gap."""
    ms: int


def review(board: Board, log: Log, ask: Ask, *, opened: int | None = None) -> dict[str, Any]:
    """Where the reasons cost too much, as on some giants, give the rest and say that it is not `explained`."""
    history = History(board, log, opened)
    try:
        return _review(board, history, ask, explained=True)
    except Overloaded:
        raise
    except OutOfBudget:
        return _review(board, history, ask, explained=False)


def _review(board: Board, history: History, ask: Ask, *, explained: bool) -> dict[str, Any]:
    placements = history.placements(ask, techniques=explained)
    usual = median_low([placement.spent_ms for placement in placements] or [0])
    waits = sorted(_waits(history, placements), key=lambda stop: -stop.ms)
    least = max(_LEAST_STOP_MS, _STOP_TIMES_USUAL * usual)
    stops = [stop for stop in waits if stop.ms >= least][:_MOST_STOPS]
    finds = _best_finds(board, placements, usual, least)
    mistakes = _mistakes(board, history, placements)
    costliest = max((one for one in mistakes if one["instead"]), key=lambda one: one["stood_ms"], default=None)
    # Each has a placement's index, and the right patch to give the reasons for. The last with reasons gets the name.
    asked = [("praise", placements.index(find), find.patch) for find in reversed(finds)]
    asked += [("correction", costliest["placement"], costliest["instead"])] if costliest else []
    reasons = [_UNEXPLAINED] * (len(stops) + len(asked))
    if explained and reasons:
        reasons = ask(
            solver_api.ready,
            code=history.code,
            finish=history.finish,
            stops=[(history.board_before(stop.move), placements[stop.placement].patch) for stop in stops],
            finds=[(history.board_before(placements[index].move), patch) for _, index, patch in asked],
        )["ready"]
    moments = {
        name: _moment(_Stop(index, placements[index].move, placements[index].spent_ms), why)
        for (name, index, _), why in zip(asked, reasons[len(stops) :], strict=True)
        if why["steps"]
    }
    return {
        "placements": [{name: getattr(placement, name) for name in _PLACEMENT_FIELDS} for placement in placements],
        "longest": waits[0].placement if waits and waits[0].ms else None,
        "exact": history.timing.is_exact,
        "explained": explained,
        "times_ms": list(accumulate(history.timing.gaps)),
        "stops": list(map(_moment, stops, reasons)),
        "mistakes": mistakes,
        "hints": [index for index, move in enumerate(history.moves) if move["do"] == "hint"],
        "praise": moments.get("praise"),
        "correction": moments.get("correction"),
    }


def _moment(stop: _Stop, reasons: Answer) -> dict[str, Any]:
    return {"placement": stop.placement, "move": stop.move, "ms": stop.ms, **reasons}


def _waits(history: History, placements: list[Placement]) -> Iterator[_Stop]:
    start = 0
    for index, placement in enumerate(placements):
        if moves := range(start, placement.move + 1):
            yield _Stop(index, max(moves, key=history.timing.gaps.__getitem__), history.timing.at_least(moves))
        start = placement.move + 1


def _best_finds(board: Board, placements: list[Placement], usual: int, least_stop: float) -> list[Placement]:
    """A patch is no quick find if its clue had been tried before, or if a stop just before it did the thinking."""
    finds, tried, wait_before = [], set[int](), 0
    for placement in placements:
        if len(board.clues) - len(tried) < _LEAST_LEFT:
            break
        clues = clues_in(board, placement.patch)
        is_quick = 0 < placement.spent_ms <= max(_QUICK_MS, usual) and wait_before < least_stop
        if placement.is_own_find and is_quick and placement.technique and tried.isdisjoint(clues):
            finds.append((placement.technique.rank, -placement.spent_ms, placement))
        tried.update(clues)
        wait_before = placement.spent_ms
    hard = [find for find in finds if find[0] > Technique.ONLY_FIT.rank]
    return [find[2] for find in sorted(hard, key=lambda find: find[:2], reverse=True)[:_MOST_FINDS]]


def _mistakes(board: Board, history: History, placements: list[Placement]) -> list[dict[str, Any]]:
    """Each wrong patch once, where it was first put down. One that the next stroke grew was only unfinished."""
    found: dict[Patch, dict[str, Any]] = {}
    solution = {clues_in(board, patch)[0]: patch for patch in history.finish}
    for index, (placement, after) in enumerate(zip(placements, [*placements[1:], None], strict=False)):
        patch, clues = placement.patch, clues_in(board, placement.patch)
        is_grown = after and patch in history.changes[after.move][0] and _is_inside(patch, after.patch)
        if not (placement.right or is_grown or patch in found):
            instead = solution.get(clues[0]) if len(clues) == 1 else None
            found[patch] = {"placement": index, "removed": None, "stood_ms": 0, "instead": instead}
    times = list(accumulate(history.timing.gaps))
    standing = dict(found)
    for move, (removed, _, _) in enumerate(history.changes):
        for patch in removed:
            if patch in standing and (put := placements[standing[patch]["placement"]].move) < move:
                standing.pop(patch).update(removed=move, stood_ms=times[move] - times[put])
    for mistake in standing.values():
        mistake["stood_ms"] = times[-1] - times[placements[mistake["placement"]].move]
    return list(found.values())


def _is_inside(inner: Patch, outer: Patch) -> bool:
    return outer.holds(inner.row, inner.col) and outer.holds(inner.row + inner.height - 1, inner.col + inner.width - 1)
