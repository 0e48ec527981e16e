"""Unlimited and Beat the Clock."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from play.models import ClockRun


@pytest.mark.parametrize(("game", "size", "how"), [("patches", "6×6", "drag"), ("shikaku", "5×5", "type_corners")])
def test_unlimited_deals_resumes_and_remembers_the_choice(player, game, size, how):
    page = player.open("/unlimited/").page
    for label, choice in (("Game", game.title()), ("Size", size), ("Difficulty", "Easy")):
        page.get_by_label(label, exact=True).select_option(label=choice)
    player.button("New game").click()
    expect(page.locator("#subtitle")).to_have_text(f"{game.title()} · {size} · Easy")
    page.wait_for_load_state("networkidle")
    board, first = player.board(), player.solution()[0]
    assert board.game == game
    player.drag(first)
    player.reload().expect_patches({first})
    player.win(how)
    player.win_sheet.get_by_role("button", name="Next board").click()
    player.expect_patches(set())
    assert board != player.board()
    assert (player.board().game, player.board().size) == (game, size)


def test_another_device_resumes_the_board_in_play_and_a_friend_can_open_its_link(new_player, user):
    phone, laptop, friend = new_player(permissions=["clipboard-read", "clipboard-write"]), new_player(), new_player()
    phone.sign_in(user.email)
    first = phone.open("/unlimited/").solution()[0]
    phone.drag(first)
    phone.synced()
    laptop.sign_in(user.email)
    laptop.open("/unlimited/").expect_patches({first})
    phone.aid("Copy link")
    expect(phone.page.locator("#notices")).to_contain_text("Link copied")
    assert friend.open(phone.page.evaluate("navigator.clipboard.readText()")).board() == phone.board()


def test_a_run_survives_a_dropped_request_and_a_reload_and_ends(site, player):
    page = player.page
    page.clock.install()
    page.goto("/clock/")
    player.button("Start").click()
    expect(page.locator("#count-in")).to_be_visible()
    page.route("**/answers/", lambda route: route.fetch() and route.abort(), times=1)
    player.ready().fill("type_corners")
    expect(page.get_by_role("heading", name="Board 2")).to_be_visible()
    board, first = player.board(), player.solution()[0]
    player.drag(first)
    player.reload().expect_patches({first})
    assert ClockRun.objects.get().number == 2

    site.clock.shift(timedelta(minutes=2))
    page.clock.fast_forward("02:00")
    expect(page.get_by_role("heading", name="A new best")).to_be_visible()
    expect(page.locator("#end-best")).to_have_text("1")
    expect(page.locator("#end-score")).to_have_text("1")
    expect(page.locator("#end-times li")).to_have_count(1)
    page.get_by_role("link", name="at leisure").click()
    page.wait_for_url("**/b/**")
    player.ready().expect_patches({first})
    assert player.board() == board
    expect(page.get_by_role("timer")).to_contain_text("1:")  # The time spent in the run counts.
    page.goto("/stats/")
    expect(page.locator("#records tr").first).to_have_text("Standard11")

    page.goto("/clock/")
    player.button("Start").click()
    player.ready()
    site.clock.shift(timedelta(minutes=2))
    page.clock.fast_forward("02:00")
    expect(page.get_by_role("heading", name="Time is up")).to_be_visible()
    expect(page.locator("#end-best")).to_have_text("1")
