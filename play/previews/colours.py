"""A colour for each clue, as the page gives it. frontend/static/game/colours.js is the twin, and explains the method.

A picture must be cheap, so this gives up sooner. A board that is too open gets the colours in turn.
"""

import math
from dataclasses import dataclass

from puzzles.engine.board import Board
from puzzles.engine.budget import Budget, OutOfBudget
from puzzles.engine.candidates import candidates_of
from puzzles.engine.grid import grid_of, union

_COLOURS = 9
_MOST_CELLS = 400
_MOST_CANDIDATES = 800
_MOST_CHOICES = 2000


@dataclass(slots=True)
class _Link:
    other: int
    risk: float
    cost: float


def colours_of(board: Board) -> list[int]:
    links = _links_of(board)
    if not links:
        return [clue % _COLOURS for clue in range(len(board.clues))]
    colours = [-1] * len(links)
    best, least_risk = colours, math.inf
    for _ in range(0, _MOST_CHOICES, len(links)):
        for clue, own in enumerate(links):
            costs = [(colour - clue) % _COLOURS * 1e-6 for colour in range(_COLOURS)]
            for link in own:
                if colours[link.other] >= 0:
                    costs[colours[link.other]] += link.cost
            colours[clue] = costs.index(min(costs))
        risk = 0.0
        for clue, own in enumerate(links):
            for link in own:
                if colours[link.other] == colours[clue]:
                    link.cost += link.risk
                    risk += link.risk
        if risk < least_risk:
            best, least_risk = colours.copy(), risk
        if not risk:
            break
    return best


def _links_of(board: Board) -> list[list[_Link]] | None:
    if board.width * board.height > _MOST_CELLS:
        return None
    try:
        candidates = candidates_of(board, Budget(memory=200 * _MOST_CANDIDATES))
    except OutOfBudget:
        return None
    if sum(map(len, candidates)) > _MOST_CANDIDATES:
        return None
    grid = grid_of(board.width, board.height)
    reaches = [union(masks) for masks in candidates]
    links: list[list[_Link]] = [[] for _ in candidates]
    for one, masks in enumerate(candidates):
        edged, near = [(mask, grid.beside(mask)) for mask in masks], grid.beside(reaches[one])
        for other in (other for other in range(one) if near & reaches[other]):
            if touching := sum(1 for a, edge in edged for b in candidates[other] if edge & b and not a & b):
                risk = math.sqrt(touching / len(masks) / len(candidates[other]))
                links[one].append(_Link(other, risk, risk))
                links[other].append(_Link(one, risk, risk))
    return links
