"""A second device, by a link or its code."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from accounts.models import Player
from play.models import Solve
from tests.making import TINY
from tests.players.pages import expect_streak, make_code, stored_in, use_code


def test_a_link_says_whose_it_is_works_once_and_its_device_can_be_signed_out(player, phone, new_player):
    player.open("/").win()
    code = make_code(player)
    phone.page.goto(f"/d/#{code}")
    expect(phone.page.locator("#progress")).to_have_text("1 board · 1-day streak")
    expect_streak(phone, 0)
    phone.button("That is me: play here").tap()
    expect_streak(phone, 1)
    expect(player.page.locator("#notices")).to_contain_text("Your other device is linked.")
    phone.open(f"/b/{TINY}/").win()
    phone.synced()
    assert (Solve.objects.count(), Player.objects.count()) == (2, 1)

    (third := new_player()).page.goto(f"/d/#{code}")
    expect(third.page.get_by_role("alert")).to_contain_text("used or over ten minutes old")

    phone.put_away()
    player.page.locator("#devices li", has_text="Last played").get_by_role("button").click()
    player.page.locator("dialog[open]").get_by_role("button", name="Sign out").click()
    expect(player.page.locator("#devices li")).to_have_count(1)
    phone.page.goto("/help/")
    expect(phone.page.locator("#notices")).to_contain_text("This device was signed out.")
    expect_streak(phone, 0)
    assert TINY not in stored_in(phone)


def test_a_link_that_is_used_late_says_so_and_changes_nothing(site, player, phone):
    phone.page.goto(f"/d/#{make_code(player)}")
    expect(phone.page.get_by_role("heading", name="A guest")).to_be_visible()
    site.clock.shift(timedelta(minutes=10))
    phone.button("That is me: play here").tap()
    expect(phone.page.get_by_role("alert")).to_contain_text("over ten minutes old")
    assert Player.objects.get().devices.count() == 1


@pytest.mark.parametrize("is_mine", [True, pytest.param(False, marks=pytest.mark.slow)])
def test_a_device_with_its_own_progress_is_asked_before_anything_merges(player, phone, is_mine):
    player.open(f"/b/{TINY}/").win()
    phone.open("/").win()
    phone.synced()
    use_code(phone, make_code(player))
    expect(phone.question).to_contain_text("1 board and a 1-day streak were played here")
    assert Player.objects.count() == 2
    phone.answer(is_mine).synced()
    player.page.goto("/help/")
    player.synced()
    for device in (phone, player):
        expect_streak(device, int(is_mine))
    assert (Solve.objects.count(), Player.objects.count()) == (2, 2 - is_mine)
    if not is_mine:
        phone.page.goto("/devices/")
        phone.page.locator("#devices li", has_text="This device").get_by_role("button").tap()
        phone.page.locator("dialog[open]").get_by_role("button", name="Sign out").tap()
        expect_streak(phone, 1)


@pytest.mark.slow
def test_an_app_installed_from_safari_offers_once_to_take_a_typed_code(player, phone):
    player.open("/").win()
    phone.page.add_init_script("navigator.standalone = true")
    phone.page.goto("/help/")
    phone.page.get_by_role("link", name="Bring your progress here").tap()
    phone.page.get_by_label("The code").fill(make_code(player).lower())
    expect(phone.page.locator("#notices")).to_be_empty()
    phone.button("Continue").tap()
    phone.button("That is me: play here").tap()
    expect_streak(phone, 1)


@pytest.mark.slow
def test_a_linked_device_of_a_guest_who_was_away_too_long_goes_on_with_what_it_has(player, phone):
    player.open("/").win()
    use_code(phone, make_code(player))
    expect_streak(phone, 1)
    for device in (player, phone):
        device.page.goto("about:blank")
    Player.objects.update(deleted=Player.objects.get().created)
    Player.objects.get().delete()
    phone.page.goto("/help/")
    phone.button("Go on with it here").tap()
    expect(phone.page.locator("#sync")).to_have_text("Saved")
    expect_streak(phone, 1)
    assert Solve.objects.get().on_time
