"""One account in separate browser profiles."""

import re

import pytest
from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from play.models import Save, Solve
from play.saves import checks as save_checks
from tests.browser.player import Player
from tests.making import Api, make_user, many_solved_saves, solved_save


def test_guest_progress_survives_sign_up_and_appears_on_a_second_device(phone, player, entries):
    phone.open("/").win()
    phone.page.clock.install()
    first = phone.open("/catalog/1/").solution()[0]
    phone.page.clock.fast_forward("04:00")
    phone.drag(first)
    phone.sign_up("new@example.com")
    phone.synced()
    phone.reload().synced()
    expect(phone.page.locator("#notices")).to_be_empty()

    player.sign_in("new@example.com")
    expect(player.page.locator("#streak")).to_have_text("1-day streak")
    player.open("/catalog/1/").expect_patches({first})
    expect(player.page.get_by_role("timer")).to_contain_text("4:")
    assert Solve.objects.get().on_time


def test_offline_play_on_both_devices_merges_and_the_other_version_can_be_picked(phone, player, user):
    for device in (phone, player):
        device.sign_in(user.email)
        device.synced()
        device.page.context.set_offline(True)
    first, second = phone.solution()[:2]
    phone.drag(first)
    player.drag(second)
    for device in (player, phone):
        expect(device.page.locator("#sync")).to_have_text("Offline")
        device.page.context.set_offline(False)
        expect(device.page.locator("#sync")).to_have_text("Saved")
    phone.expect_patches({second})
    phone.button("Use the other version").click()
    phone.expect_patches({first})
    phone.synced()
    player.synced()
    player.expect_patches({first})
    assert len(Save.objects.get().data["logs"]) == 2


def test_a_lost_reply_is_sent_again_and_counts_once(player, user):
    player.sign_in(user.email)
    player.synced()
    player.page.route("**/sync/", lambda route: route.fetch() and route.abort(), times=2)
    player.win()
    expect(player.page.locator("#sync")).to_have_text("Retrying sync")
    expect(player.page.locator("#sync")).to_have_text("Saved")
    assert (Solve.objects.count(), len(Save.objects.get().data["logs"])) == (1, 1)


def test_signing_out_hides_everything_and_keeps_what_was_not_sent(player, user, entries):
    other = make_user("other@example.com")
    player.sign_in(user.email)
    player.win()
    player.synced()
    player.page.context.route("**/sync/", lambda route: route.abort())
    first = player.open("/catalog/1/").solution()[0]
    player.drag(first)
    tab = Player(player.page.context.new_page())
    tab.sign_out()
    player.expect_patches(set())
    tab.expect_patches(set())
    expect(tab.page.locator("#streak")).to_be_hidden()
    player.page.close()
    tab.page.context.unroute("**/sync/")

    tab.sign_in(other.email)
    tab.open("/catalog/1/").synced()
    assert not Save.objects.filter(player=other.player, started=True).exists()
    tab.sign_out()
    tab.sign_in(user.email)
    expect(tab.page.locator("#streak")).to_have_text("1-day streak")
    tab.open("/catalog/1/").expect_patches({first})


@pytest.mark.slow
def test_when_a_sign_in_expires_moves_wait_for_the_next(player, user):
    player.sign_in(user.email)
    player.synced()
    Session.objects.all().delete()
    player.drag(player.solution()[0])
    expect(player.page.get_by_role("link", name="Sign in again")).to_be_visible()
    player.sign_in(user.email)
    player.synced()
    assert Save.objects.get().started


def test_a_refused_save_stays_on_the_device_and_blocks_no_other(player, user, entries, monkeypatch):
    monkeypatch.setattr(save_checks, "MAX_MOVES", 1)
    patches = player.open("/catalog/1/").solution()[:2]
    for patch in patches:
        player.drag(patch)
    player.open("/catalog/2/").drag(player.solution()[0])
    player.sign_in(user.email)
    expect(player.page.locator("#notices")).to_contain_text("stays on this device")
    player.synced()
    assert [save.data["code"] for save in Save.objects.filter(started=True)] == [entries[1].board.code]
    player.open("/catalog/1/").expect_patches(patches)


@pytest.mark.slow
def test_a_first_sync_of_3000_boards_completes(player, user):
    api, saves = Api(user), many_solved_saves(3000)
    for start in range(0, 3000, 200):
        api.sync(*saves[start : start + 200])
    player.sign_in(user.email)
    player.synced()
    player.page.goto("/stats/")
    expect(player.page.locator("#solved")).to_have_text("3,000")


def test_a_daily_win_shows_where_the_time_falls(player):
    code = Api().get("daily/today/").json()["board"]["code"]
    for number in range(10):
        Api(make_user(f"p{number}@example.com")).sync(solved_save(code, elapsed=200_000))
    player.open("/").win()
    expect(player.win_sheet).to_contain_text(re.compile(r"Faster than about (9\d|100)% of 11 players"))
