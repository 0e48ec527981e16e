"""Half-finished boards: their list, and how Unlimited keeps them."""

import pytest
from playwright.sync_api import expect

from play.models import Save
from tests.making import fresh_code

pytestmark = pytest.mark.slow


def begin(player, path):
    first = player.open(path).solution()[0]
    player.drag(first)
    player.expect_patches({first})
    return first


def deal(player):
    with player.page.expect_response("**/api/v1/unlimited/"):
        player.button("New game").click()
    player.expect_patches(set())


def test_every_half_finished_board_is_listed_with_the_last_played_first_and_opens_as_it_was(player, entries):
    paths = ["/daily/2026-06-08/", "/catalog/2/", "/shikaku/1/", f"/b/{fresh_code(1)}/", "/unlimited/"]
    firsts = [begin(player, path) for path in paths]
    player.page.goto("/in-progress/")
    names = ["Unlimited Patches", "Patches", "Shikaku No. 1", "Catalog No. 2", "Daily, 8 June"]
    cards = player.page.locator("#boards a")
    expect(cards).to_have_count(len(names))
    for card, name in zip(cards.all(), names, strict=True):
        expect(card.get_by_text(name, exact=True)).to_be_visible()
    for index, first in enumerate(reversed(firsts)):
        player.page.goto("/in-progress/")
        player.page.locator("#boards a").nth(index).press("Enter")
        player.ready().expect_patches({first})


def test_solved_and_untouched_boards_are_not_listed_and_a_replay_is_from_its_first_move(player, entries):
    player.open("/catalog/2/")
    player.open("/catalog/1/").win()
    player.page.keyboard.press("Escape")
    player.button("Play again").click()
    player.page.goto("/in-progress/")
    expect(player.page.get_by_text("Nothing is half-finished")).to_be_visible()
    begin(player, "/catalog/1/")
    player.page.goto("/in-progress/")
    expect(player.page.locator("#boards a")).to_contain_text(["Replay"])


def test_a_choice_waits_for_new_game_and_the_board_that_it_replaces_is_kept(phone):
    page, first = phone.page, begin(phone, "/unlimited/")
    deals = []
    page.on("request", lambda request: request.url.endswith("/api/v1/unlimited/") and deals.append(request))
    page.get_by_label("Size", exact=True).select_option("6x6")
    expect(phone.button("New game")).to_have_class("primary")
    phone.expect_patches({first})
    deal(phone)
    assert len(deals) == 1
    dealt = phone.ready().board()
    assert dealt.size == "6×6"
    assert phone.reload().board() == dealt
    page.goto("/in-progress/")
    page.get_by_role("link", name="Unlimited Patches").tap()
    phone.ready().expect_patches({first})


def test_unlimited_opens_on_the_played_board_and_not_on_a_later_untouched_one(player):
    first = begin(player, "/unlimited/")
    deal(player)
    player.page.goto("/help/")
    player.open("/unlimited/").expect_patches({first})


def test_a_browser_that_opened_unlimited_and_then_signs_in_displaces_nothing(player, phone, user):
    player.sign_in(user.email)
    first = begin(player, "/unlimited/")
    player.synced()
    phone.open("/unlimited/")
    phone.sign_in(user.email)
    phone.synced()
    assert Save.objects.filter(started=False).exists()
    for device in (phone, player):
        device.page.goto("/help/")
        device.open("/unlimited/").expect_patches({first})


def test_a_played_board_that_a_slow_sync_brings_replaces_an_untouched_one(player, phone, user):
    for device in (player, phone):
        device.sign_in(user.email)
    phone.open("/unlimited/").synced()
    phone.page.goto("about:blank")
    first = begin(player, "/unlimited/?size=6x6")
    player.synced()
    held = []
    phone.page.route("**/sync/", lambda route: held.append(route), times=1)
    phone.open("/unlimited/").expect_patches(set())
    held[0].continue_()
    phone.expect_patches({first})
