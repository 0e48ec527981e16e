"""Today, in California and in Tokyo."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.groups.pages import expect_rows, group_of, upload
from tests.making import Api, daily_solve, titled_daily
from tests.offline.test_served_offline import forget_http_cache, wait_for_kit


def at(site, player, path, *moment):
    site.clock.move_to(datetime(2026, 6, *moment, tzinfo=UTC))
    with player.page.expect_response("**/me/"):  # Which sets the page's clock.
        player.page.goto("/help/")
    player.page.wait_for_load_state("networkidle")
    player.page.goto(path)
    return player


def test_on_a_wednesday_night_in_california_it_is_wednesday_everywhere(site, new_player):
    phone = new_player(PHONE, timezone_id="America/Los_Angeles", locale="en-US")
    titled_daily(10, "")
    group, [otter] = group_of("Breakfast club", "Otter")
    upload(otter, 10, 600)
    at(site, phone, "/", 11, 4).ready(start=False)
    expect(phone.page.locator(".cover-start .cover-title")).to_have_text("Wednesday")
    expect(phone.page.locator("#day-note")).to_have_text("Counts until Thursday, 5 pm")
    assert phone.page.url.endswith(f"{site.url}/")
    phone.ready().win()
    expect(phone.win_sheet).to_contain_text("1 day streak")

    phone.page.goto(f"/g/{group.invite}/")
    phone.page.get_by_label("Your nickname").fill("Wren")
    phone.button("Join").tap()
    expect(phone.page.locator("#day-name")).to_have_text("Wed 10 Jun")
    expect(phone.page.locator("#day li").first).to_contain_text("1WYou")
    phone.button("The day after").tap()
    expect_rows(phone, "#day", ["Otter not yet", "You not yet"])

    at(site, phone, "/", 11, 15).ready().win()
    phone.open("/daily/shikaku/").win()
    expect(phone.win_sheet).to_contain_text("New board at 5 pm")
    expect(phone.page.locator("body")).not_to_contain_text("UTC")


@pytest.mark.slow
def test_it_is_wednesday_in_california_with_no_network_too(site, new_player):
    phone = new_player(PHONE, timezone_id="America/Los_Angeles", service_workers="allow")
    titled_daily(10, "")
    at(site, phone, "/daily/2026-06-11/", 11, 4).ready().drag(phone.solution()[0])
    wait_for_kit(phone, site.url)
    phone.page.context.set_offline(True)
    forget_http_cache(phone.page)
    phone.open("/", start=False)
    expect(phone.page.locator(".cover-start .cover-title")).to_have_text("Wednesday")
    phone.ready().win()
    expect(phone.win_sheet).to_contain_text("1 day streak")


def test_in_tokyo_the_daily_that_keeps_the_streak_comes_first_and_the_other_is_one_tap_away(site, new_player, user):
    phone = new_player(PHONE, timezone_id="Asia/Tokyo", locale="en-GB")
    Api(user).sync(daily_solve(8))
    titled_daily(9, "")
    phone.sign_in(user.email)
    phone.synced()
    at(site, phone, "/", 10, 12).ready(start=False)
    expect(phone.page.locator(".cover-start .cover-title")).to_have_text("Tuesday")
    expect(phone.page.locator("#day-note")).to_contain_text("keeps your streak. It counts until Thursday, 9:00")
    phone.page.get_by_role("link", name="Skip to today’s").tap()
    phone.page.wait_for_url("/daily/2026-06-10/")
    phone.ready().win()
    phone.win_sheet.get_by_role("link", name="Keep your streak: play Tuesday’s").tap()
    phone.page.wait_for_url("/daily/2026-06-09/")
    phone.ready().win()
    expect(phone.win_sheet).to_contain_text("3 day")


@pytest.mark.slow
def test_a_streak_from_elsewhere_shows_until_the_one_here_is_broken(site, player):
    at(site, player, "/", 10, 12).ready().win()
    player.page.goto("/stats/")
    player.button("I have a streak elsewhere").click()
    player.page.get_by_label("Days in a row elsewhere").fill("212")
    player.button("Save").click()
    expect(player.page.locator("#streak")).to_have_text("1-day streak +212")
    at(site, player, "/", 11, 12).ready().win()
    expect(player.win_sheet).to_contain_text("212 days brought along")
    at(site, player, "/", 14, 12).ready().win()
    player.page.goto("/stats/")
    expect(player.page.locator("#streak")).to_have_text("1-day streak")
