"""Hints, Check, the solution and New game from what the device keeps."""

import re

import pytest
from playwright.sync_api import expect

from puzzles.engine.board import Patch
from tests.browser.player import PHONE
from tests.browser.sources import run_with
from tests.catalog.test_browser_chapters import codes  # noqa: F401
from tests.engine import brute_force
from tests.making import fresh_code
from tests.servers import wait_for

pytestmark = pytest.mark.slow

API = re.compile("/api/v1/")
WALKS = re.compile("/api/v1/walks/")


def from_store(page, call):
    module, name, *given = call
    return run_with(page, f"store/{module}.js", f"(ours, given) => ours.{name}(...given)", given)


def kept(player):
    return from_store(player.page, ["kept", "listKept"])


def moves_on(player, code):
    rounds = from_store(player.page, ["progress", "roundsOf", code])
    return [{**move, "at": None} for save in rounds for move in save["logs"][0]["moves"] if move["do"] != "resume"]


def press(player, name):
    expect(player.button(name)).not_to_have_attribute("aria-disabled", "true")
    player.button(name).click()


def take_help(player, code):
    """Check a wrong patch, have a hint remove it and place its own, and then show the solution."""
    solution = player.open("/catalog/2/").solution()
    candidates = [Patch(*patch) for found in brute_force.candidates(player.board()).values() for patch in found]
    player.drag(next(patch for patch in candidates if patch not in solution and patch.area > 1))
    press(player, "Check")
    expect(player.status).to_contain_text("1 patch is wrong")
    press(player, "Hint")
    expect(player.status).to_contain_text("Removed 1 wrong patch")
    reason = player.status.inner_text()
    for _ in range(2):
        press(player, "Hint")
    player.aid("Show solution")
    player.button("Show it").click()
    player.expect_patches(player.solution())
    player.button("Steps").click()
    expect(player.button("Next step")).to_be_visible()
    wait_for(lambda: moves_on(player, code)[-1]["do"] == "reveal", "the save")
    *moves, reveal = moves_on(player, code)
    return reason, moves, sorted(reveal["add"])


def test_help_and_new_boards_come_from_the_device_when_the_server_fails_and_count_the_same(new_player, codes):  # noqa: F811
    player = new_player(PHONE, fetches_ahead=True)
    page = player.page
    player.open("/catalog/1/").drag(player.solution()[0])
    wait_for(lambda: any(board["code"] == codes[21] and board["bytes"] for board in kept(player)), "the walks")
    assert not any(board["spare"] for board in kept(player))
    player.open("/unlimited/").win()
    wait_for(lambda: sum(bool(board["spare"] and board["bytes"]) for board in kept(player)) == 5, "the spares")
    walked = {board["code"] for board in kept(player) if board["bytes"]}
    assert [number for number, code in codes.items() if code in walked] == list(range(1, 22))
    page.route(API, lambda route: route.abort())
    assert take_help(player, codes[2]) == take_help(new_player(PHONE), codes[2])

    player.open(f"/b/{fresh_code(1)}/").button("Hint").click()
    expect(player.status).to_contain_text("for this board are not kept offline")
    first = player.open("/unlimited/").board()
    page.route(API, lambda route: None)  # A link that carries nothing, and never says so.
    player.button("New game").click()
    wait_for(lambda: player.board() != first, "the second spare")
    player.button("Hint").click()
    expect(page.locator(".ring").first).to_be_visible()
    page.route(API, lambda route: route.abort())
    for _ in range(3):
        last = player.board()
        player.button("New game").click()
        wait_for(lambda last=last: player.board() != last, "the next spare")
    player.button("New game").click()
    expect(player.status).to_contain_text("A new board needs a connection")
