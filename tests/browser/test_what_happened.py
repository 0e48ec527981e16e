"""Pages say which day it is, and what a player has earned and finished."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from puzzles import catalog
from tests.groups.pages import upload

pytestmark = pytest.mark.slow


def test_with_no_connection_yesterdays_daily_is_called_so(player):
    player.page.clock.install()
    player.open("/", start=False).page.context.set_offline(True)
    player.page.clock.fast_forward("24:00:00")
    said = "This is the daily of Wednesday,? 10 June. Today’s needs a connection."
    expect(player.page.locator("#notices")).to_contain_text(re.compile(said))


def test_stats_follow_midnight(site, player, user):
    site.clock.move_to(datetime(2026, 6, 10, 12, tzinfo=UTC))
    upload(user, 9, 40)
    player.page.clock.install()
    player.sign_in(user.email)
    player.page.goto("/stats/", wait_until="networkidle")
    expect(player.page.locator("#current")).to_have_text("1-day streak")
    player.page.clock.fast_forward("14:00:00")
    expect(player.page.locator("#current")).to_have_text("1-day streak")
    player.page.clock.fast_forward("24:00:00")
    expect(player.page.locator("#current")).to_have_text("No streak yet")


def test_the_seventh_day_names_its_freeze(player, user):
    for day in range(4, 10):
        upload(user, day, 40)
    player.sign_in(user.email)
    player.win()
    expect(player.win_sheet).to_contain_text("You earned a freeze.")


def test_a_retired_board_keeps_its_number_under_in_progress(player, entries):
    player.open("/catalog/2/").drag(max(player.solution(), key=lambda patch: patch.area))
    catalog.retire(entries[1])
    player.page.goto("/in-progress/")
    expect(player.page.locator("#boards")).to_contain_text("Catalog No. 2")


def test_learn_marks_a_finished_lesson(player):
    player.open("/learn/shared-cells/").fill()
    while player.button("Next board").is_visible():
        player.button("Next board").click()
        player.fill()
    finished = player.open("/learn/").page.locator(".lessons li", has_text="Finished")
    expect(finished.get_by_role("link")).to_have_attribute("href", "/learn/shared-cells/")
