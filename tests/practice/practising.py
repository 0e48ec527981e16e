"""A player at the practice page, and one with solves behind them."""

from playwright.sync_api import expect

from puzzles.engine.budget import NO_TIME_LIMIT
from puzzles.engine.code import decode
from puzzles.engine.hints.walkthrough import walkthrough
from puzzles.engine.position import Position
from puzzles.engine.solver import solve
from puzzles.shipped import read_collection
from tests.making import ms, save_of


def open_practice(player, query=""):
    """Where a topic's positions start is left to chance, so this fixes the chance."""
    player.page.add_init_script("Math.random = () => 0")
    player.page.goto(f"/practice/{query}")
    return asked(player)


def asked(player):
    expect(player.status).to_contain_text("Find one patch")
    return player


def answers(player):
    given = player.patches()
    return [patch for patch in player.solution() if patch not in given and patch.area > 1]


def wrong_patch(player):
    """One that fits its clue and the empty cells."""
    start, solution = Position(player.board(), NO_TIME_LIMIT), player.solution()
    covered = sum(start.grid.mask(*patch) for patch in player.patches())
    fitting = (start.grid.patch(mask) for masks in start.candidates for mask in masks if not mask & covered)
    return next(patch for patch in fitting if patch not in solution and patch.area > 1)


def find(player, how="drag"):
    getattr(player, how)(answers(player)[0])
    expect(player.status).to_contain_text("That’s right")


def timed_save(number, seconds):
    """A solve of a catalog board, in the solver's order. `seconds` gives a patch's time from whether it was plain."""
    code = read_collection("catalog")[100 + number][1]
    opened = at = ms("2026-06-01T10:00") + number * 3_600_000
    moves, is_plain = [], True
    for step in walkthrough(solve(decode(code)), by_position=False):
        is_plain &= step.technique == "only_fit"
        if step.placed:
            at += int(1000 * seconds(is_plain))
            moves.append({"do": "place", "at": at, "add": [list(step.placed)]})
            is_plain = True
    return save_of(code, moves, elapsed=at - opened, opened=opened)


def improving_saves():
    """Eight solves: ever quicker at plain patches, and slow at the others throughout."""
    return [timed_save(n, lambda is_plain, n=n: 6 - n / 2 if is_plain else 21) for n in range(8)]
