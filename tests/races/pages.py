"""Setting up races for browser tests, and moving them along by the server's clock."""

import re
from datetime import timedelta

from playwright.sync_api import expect

from play.races.hosting import COUNT_IN


def heading(player, name):
    return player.page.get_by_role("heading", name=name, exact=True)


def catch_up(*players):
    """Poll now, as a page does when it is looked at again."""
    for player in players:
        player.set_hidden(False)


def host(player, nickname, **choices):
    """Open a race as this browser, go to its lobby, and return its code."""
    request = player.page.context.request
    request.get("/api/v1/me/")
    token = next(cookie["value"] for cookie in player.page.context.cookies() if cookie["name"] == "csrftoken")
    body = {"nickname": nickname, "boards": 2, "difficulty": "easy"} | choices
    code = request.post("/api/v1/races/", data=body, headers={"X-CSRFToken": token}).json()["code"]
    player.page.goto(f"/r/{code}/")
    expect(heading(player, "Live race")).to_be_visible()
    return code


def try_join(player, nickname):
    player.page.locator("#join").get_by_label("Your nickname").fill(nickname)
    player.press(player.button("Join"))


def join(player, code, nickname):
    player.page.goto(f"/r/{code}/")
    try_join(player, nickname)
    expect(player.page.locator("#joining")).to_be_hidden()
    return player


def skip_count_in(site, *players):
    site.clock.shift(COUNT_IN)
    catch_up(*players)


def expect_board(player, number, of=2):
    expect(heading(player, f"Board {number} of {of}")).to_be_visible()
    return player.ready()


def pass_time(site, *players, **how_long):
    site.clock.shift(timedelta(**how_long))
    catch_up(*players)


POLL = re.compile(r"/api/v1/races/\w+/(\?.*)?$")
