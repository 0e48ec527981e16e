"""A guest's progress, whatever becomes of their browser."""

import json
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from accounts.models import Player as StoredPlayer
from play import guest_limits, tasks
from play.groups import membership
from play.models import OwnBoard, Save, Solve
from tests.browser.player import Player
from tests.groups.pages import expect_rows, group_of
from tests.making import PASSWORD, TINY
from tests.players.pages import erase_storage, expect_streak, stored_in
from tests.servers import wait_for


def test_a_first_solve_makes_a_player_and_everything_comes_back_after_the_storage_is_erased(phone, entries):
    begun = phone.open("/catalog/1/").solution()[0]
    phone.drag(begun)
    phone.open("/")
    assert not StoredPlayer.objects.exists()
    assert [cookie["expires"] for cookie in phone.page.context.cookies()] == [-1]
    phone.win()
    expect(phone.win_sheet.get_by_role("link", name="Your progress is kept for you")).to_have_attribute(
        "href", "/devices/"
    )
    phone.open("/create/").drag((0, 0, 2, 6))
    wait_for(lambda: phone.page.wait_for_timeout(50) or OwnBoard.objects.exists(), "the board to be sent")

    erase_storage(phone)
    phone.open("/catalog/1/").expect_patches({begun})
    expect_streak(phone, 1)
    phone.page.goto("/my-boards/")
    expect(phone.page.locator("#boards li")).to_have_count(1)
    assert StoredPlayer.objects.count() == 1


def test_two_tabs_that_make_the_first_solve_at_once_give_one_player(player):
    tab, held = Player(player.page.context.new_page()), []
    player.page.context.route("**/api/v1/guest/", lambda route: held.append(route))
    player.open("/")
    tab.open("/daily/shikaku/")
    for window in (player, tab):
        window.page.bring_to_front()
        window.win()
    wait_for(lambda: tab.page.wait_for_timeout(20) or len(held) == 2, "both tabs to ask")
    # Each leaves as it was made, with no guest's cookie.
    cookie = "; ".join(f"{each['name']}={each['value']}" for each in player.page.context.cookies())
    for route in held:
        route.fulfill(response=route.fetch(headers=route.request.headers | {"cookie": cookie}))
    for window in (player, tab):
        expect(window.page.locator("#sync")).to_have_text("Saved")
    assert list(Solve.objects.values_list("player", flat=True)) == [StoredPlayer.objects.get().pk] * 2


def test_a_guest_in_two_groups_signs_in_to_an_account_that_is_in_one_of_them(phone):
    both, [_, account] = group_of("Both", "Heron", "Otter")
    other = membership.create(both.members.get(is_owner=True).player, "Other", "Heron", both.created)
    phone.open("/").win()
    for group in (both, other):
        phone.page.goto(f"/g/{group.invite}/")
        phone.page.get_by_label("Your nickname").fill("Wren")
        phone.button("Join").tap()
        phone.page.wait_for_url("**/friends/*/")
    phone._submit("/accounts/login/", "Sign in", login=account.email, password=PASSWORD)
    expect(phone.question).to_contain_text("1 board and a 1-day streak were played here")
    expect(phone.question.get_by_role("listitem")).to_have_text(["2 groups"])
    assert membership.present().filter(player=account.player).count() == 1
    phone.answer()
    expect_streak(phone, 1)
    time = "{}:{:02}".format(*divmod(Solve.objects.get().elapsed_ms // 1000, 60))
    for group in (both, other):
        phone.page.goto(f"/friends/{group.pk}/")
        expect_rows(phone, "#day", [f"1 You {time}", "Heron not yet"])
    phone.sign_out()
    expect_streak(phone, 0)


def test_signing_up_keeps_the_player_and_leaves_nothing_for_the_next_person(player):
    player.open("/").win()
    player.synced()
    guest = StoredPlayer.objects.get()
    player.page.goto("/accounts/signup/")
    expect(player.page.locator("#played-here")).to_contain_text("1 board · 1-day streak")
    player.sign_up("new@example.com", is_mine=False)
    expect_streak(player, 1)
    assert StoredPlayer.objects.get(account__email="new@example.com") == guest
    player.synced()
    player.sign_out()
    player.expect_patches(set())
    expect_streak(player, 0)
    expect(player.page.locator("#notices")).to_be_empty()


def test_the_next_person_on_a_shared_computer_signs_up_afresh_and_the_guest_finds_their_streak(player):
    player.open("/").win()
    player.synced()
    player._submit("/accounts/signup/", "That is not mine: start afresh", email="next@example.com", password1=PASSWORD)
    player.ready().synced()
    expect(player.question).to_have_count(0)
    expect_streak(player, 0)
    player.sign_out()
    expect_streak(player, 1)
    assert Solve.objects.get().player.is_guest


def test_forget_me_erases_the_server_and_the_device_and_a_tab_left_open_brings_nothing_back(player):
    player.open(f"/b/{TINY}/").win()
    tab = Player(player.page.context.new_page()).open("/")
    tab.drag(tab.solution()[0])
    tab.synced()
    player.page.bring_to_front()
    player.page.goto("/devices/")
    with player.page.expect_download() as download:
        player.page.get_by_role("link", name="Download all your data").click()
    saves = json.loads(download.value.path().read_text())["saves"]
    assert len(saves) == 2
    player.button("Forget me").click()
    with tab.page.expect_navigation():
        player.page.locator("dialog[open]").get_by_role("button", name="Forget me").click()
        expect(player.page.locator("#notices")).to_contain_text("asked to be forgotten")
    tab.ready(start=False)
    expect(tab.page.get_by_text("New here?")).to_be_visible()
    assert not [save for save in saves if save["code"] in stored_in(player)]
    assert not StoredPlayer.objects.exists()


@pytest.mark.slow
def test_a_guest_who_was_away_too_long_sends_what_their_browser_still_has(site, player):
    player.open("/").win()
    player.synced()
    earlier = StoredPlayer.objects.get().uuid
    player.page.goto("about:blank")
    site.clock.shift(timedelta(days=61))
    tasks.clean_up()
    assert not Save.objects.exists()
    player.page.goto("/help/")
    wait_for(lambda: player.page.wait_for_timeout(50) or Solve.objects.exists(), "the solve to go up again")
    assert (Solve.objects.get().on_time, StoredPlayer.objects.get().uuid == earlier) == (True, False)


@pytest.mark.slow
def test_past_a_limit_play_goes_on_in_the_browser_and_says_so(player, monkeypatch):
    monkeypatch.setattr(guest_limits, "NEW_IN_ALL_AN_HOUR", 0)
    player.open("/").win()
    expect(player.page.locator("#notices")).to_contain_text("You can play on, and this browser keeps your progress.")
    expect(player.win_sheet.get_by_role("link", name="Your progress is in this browser")).to_be_visible()
    player.reload()
    expect(player.page.locator("#sync")).to_have_text("In this browser only")
    expect_streak(player, 1)
    monkeypatch.setattr(guest_limits, "NEW_IN_ALL_AN_HOUR", 9)
    player.reload()
    expect(player.page.locator("#sync")).to_have_text("Saved")
    assert Solve.objects.get().on_time


@pytest.mark.slow
def test_play_works_with_cookies_refused(player, monkeypatch):
    monkeypatch.setattr("django.http.HttpResponse.set_cookie", lambda *cookie, **options: None)
    player.open("/").win()
    expect(player.page.locator("#notices")).to_contain_text("This browser refuses cookies.")
    player.reload()
    expect_streak(player, 1)
    assert not StoredPlayer.objects.exists()
