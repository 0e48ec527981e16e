"""Every mode is reached and played by keyboard alone."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.races.pages import expect_board, heading, pass_time, skip_count_in

FOCUSED_WORDS = """() => {
    const focused = document.querySelector(":focus");
    return (focused?.labels?.[0] ?? focused)?.innerText || focused?.ariaLabel || "";
}"""


def tab_to(player, name, text=""):
    """Press a link or a button, or type into a field and send its form."""
    deadline = time.monotonic() + 30  # A page may show its links only once it has read the saves.
    while time.monotonic() < deadline:
        player.page.keyboard.press("Tab")
        if name in map(str.strip, player.page.evaluate(FOCUSED_WORDS).split("\n")):
            player.page.keyboard.type(text)
            return player.page.keyboard.press("Enter")
    raise AssertionError(f"Tab never reaches {name}.")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("steps", "title"),
    [
        ([], "Daily"),
        (["Shikaku"], "Daily"),
        (["Boards", "Catalog", "No. 2"], "Catalog No. 2"),
        (["Boards", "Shikaku library", "No. 1"], "Shikaku No. 1"),
        (["Boards", "Unlimited"], "Unlimited"),
    ],
    ids=["daily", "shikaku daily", "catalog", "library", "unlimited"],
)
def test_each_mode_is_reached_and_won_by_keyboard_alone(player, entries, steps, title):
    player.open("/", start=False)
    for name in steps:
        if name.startswith("No."):
            expect(player.page.locator(".card .board").first).to_be_visible()
        with player.page.expect_navigation():
            tab_to(player, name)
    expect(player.page.locator("h1, #subtitle").filter(has_text=title)).to_have_count(1)
    if "Daily" in title:
        player.ready(start=False)
        tab_to(player, "Start")
    player.ready(start=False).win("type_corners")
    player.page.keyboard.press("Escape")
    expect(player.page.locator("[role=gridcell]:focus")).to_have_count(1)


def test_a_run_and_a_lesson_are_played_by_keyboard_alone(player):
    player.page.goto("/clock/")
    expect(player.button("Start")).to_be_enabled()
    tab_to(player, "Start")
    player.ready().fill("type_corners")
    expect(player.status).to_contain_text(re.compile(r"Board 2\. \d+ seconds left"))
    player.open("/learn/").fill("type_corners")
    tab_to(player, "Next board")
    expect(player.page.locator("#subtitle")).to_have_text("Board 2 of 5")
    expect(player.page.locator("[role=gridcell]:focus")).to_have_count(1)


def test_a_race_is_opened_joined_run_and_run_again_by_keyboard_alone(site, new_player):
    host, guest = new_player(), new_player()
    for player in (host, guest):
        player.page.goto("/friends/")
        expect(player.page.locator("#no-groups")).to_be_visible()
    tab_to(host, "Start a race")
    tab_to(host, "A nickname for the race", "Otter")
    expect(heading(host, "Live race")).to_be_visible()
    tab_to(guest, "Race code", host.page.url.split("/")[-2])
    expect(guest.page.locator("#joining")).to_be_visible()
    tab_to(guest, "Your nickname", "Heron")
    expect(heading(host, "2 players")).to_be_visible()
    with host.page.expect_response("**/start/"):
        tab_to(host, "Start")
    skip_count_in(site, host, guest)
    for number in (1, 2, 3):
        expect_board(guest, number, of=3).fill("type_corners")
    expect(heading(guest, "You have finished")).to_be_visible()
    pass_time(site, host, guest, hours=1)
    expect(heading(guest, "You won!")).to_be_visible()
    tab_to(guest, "Rematch")
    expect(heading(guest, "Live race")).to_be_visible()
