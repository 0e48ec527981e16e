"""Challenge links, from one player's win to the other's and back."""

import re

import pytest
from playwright.sync_api import expect

from play.models import Solve
from puzzles.engine.board import Board, Clue
from puzzles.engine.code import encode
from tests.browser.player import PHONE
from tests.groups.pages import group_of
from tests.making import Api, daily_solve, placing, save_of

DAILY, SMALL = "/daily/2026-06-10/", "/b/a3x2-wd3/"
FROM_OTTER = "?beat=600s0h0c#from=Otter&id=abcd"
CATCH_SHARES = """navigator.share = async ({text}) => {
    window.sent = navigator.userActivation.isActive ? text : "too late";
};"""


def phone_that_shares(new_player):
    player = new_player(PHONE)
    player.page.add_init_script(CATCH_SHARES)
    return player


def send(player, nickname=None, button="Share"):
    player.press(player.button(button))
    if nickname is not None:
        player.page.get_by_label("Your nickname").fill(nickname)
    player.press(player.button("Send"))
    link = player.page.evaluate("window.sent").split("\n")[-1]
    player.page.keyboard.press("Escape")
    return link


def names(player):
    return player.win_sheet.locator(".challenge-result .who")


def test_a_challenge_goes_to_a_friend_counts_as_their_daily_and_comes_back(new_player, user):
    otter, friend = phone_that_shares(new_player), phone_that_shares(new_player)
    otter.page.clock.install()
    otter.open("/").page.clock.fast_forward("04:00")
    otter.drag(otter.solution()[0])
    with otter.page.expect_response("**/check/"):
        otter.button("Check").click()
    expect(otter.button("Check")).not_to_have_attribute("aria-busy", "true")
    otter.win()
    time = otter.page.locator("#win-time").inner_text()
    link = send(otter, "<b>狐</b> & co")
    assert re.search(rf"{DAILY}\?beat=\d+s0h1c#from=", link)

    otter.open(link)
    expect(otter.win_sheet).to_contain_text("This is your own challenge")

    friend.sign_in(user.email)
    friend.open(link, start=False)
    expect(friend.page.locator(".cover-start")).to_contain_text(re.compile(f"<b>狐</b> & co.+{time}1 Check"))
    expect(friend.page.locator("#stage .clue:visible")).to_have_count(0)
    friend.ready().win()
    expect(names(friend)).to_have_text(["You", "<b>狐</b> & co"])
    expect(friend.win_sheet).to_contain_text("You win by")
    expect(friend.win_sheet).to_contain_text("1 day streak")
    friend.synced()
    assert Solve.objects.exclude(player__account=None).get().on_time

    otter.open(send(friend, "", "Send your time back"))
    expect(names(otter)).to_have_text(["You", "Your friend"])
    expect(otter.win_sheet).to_contain_text("Your friend wins by")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "leads_to"),
    [
        ("/daily/shikaku/", "/daily/shikaku/2026-06-10/"),
        ("/catalog/1/", "/catalog/1/"),
        ("/shikaku/1/", "/shikaku/1/"),
        ("/unlimited/?game=patches&size=6x6&difficulty=easy", "/b/a6x6-"),
    ],
)
def test_each_kind_of_win_challenges_on_its_own_board(new_player, entries, site, path, leads_to):
    sender, friend = phone_that_shares(new_player), new_player()
    sender.open(path).win()
    link = send(sender)
    assert link.startswith(site.url + leads_to)
    friend.open(link, start=False)
    expect(friend.page.locator(".cover-start")).to_contain_text("The time to beat")
    expect(friend.page.locator("#stage .clue:visible")).to_have_count(0)
    assert friend.ready().board() == sender.board()


def test_a_half_finished_board_goes_on_and_the_challenge_outlasts_its_address(player):
    first = player.open(SMALL).solution()[0]
    player.drag(first)
    player.open(SMALL + FROM_OTTER, start=False)
    expect(player.page.locator(".cover-start")).to_contain_text("Your timer goes on from")
    player.button("Carry on").click()
    player.expect_patches({first})
    player.open(SMALL).win()
    expect(names(player)).to_have_text(["You", "Otter"])


@pytest.mark.slow
def test_a_solve_from_another_device_is_compared_at_once_also_during_a_replay(player, user):
    Api(user).sync(daily_solve(10, elapsed=607_000))
    player.sign_in(user.email)
    player.page.goto(DAILY + FROM_OTTER)
    expect(player.win_sheet).to_contain_text(re.compile("Otter.? wins by 0:07"))
    player.play_again()
    player.synced()
    player.page.reload()
    expect(player.win_sheet).to_contain_text(re.compile("Otter.? wins by 0:07"))


def test_a_damaged_link_says_so_and_offers_the_board(player):
    player.open(f"{SMALL}?beat=48s0", start=False)
    expect(player.page.locator(".cover-start")).to_contain_text("This challenge link is damaged")
    player.ready().win()
    expect(names(player)).to_have_count(0)


def test_a_revealed_board_neither_wins_nor_sends_a_time(new_player, site):
    player = phone_that_shares(new_player)
    player.open(SMALL).aid("Show solution")
    player.button("Show it").click()
    expect(player.button("Play again")).to_be_visible()
    player.open(SMALL + FROM_OTTER)
    expect(player.page.locator("#notices")).to_contain_text("you have seen this board’s solution")
    player.button("Play again").click()
    player.win()
    expect(player.win_sheet).to_contain_text("no time")
    expect(player.win_sheet.locator(".winner")).to_have_count(0)
    assert send(player) == site.url + SMALL


def test_the_nickname_is_remembered_and_is_not_the_next_persons(new_player, user):
    Api(user).sync(daily_solve(10))
    player = phone_that_shares(new_player)
    player.sign_in(user.email)
    player.synced()
    player.button("Results").click()
    send(player, "Otter")
    player.reload().button("Results").click()
    assert "Otter" in send(player)
    player.page.goto("/friends/")
    player.button("Start a race").click()
    expect(player.page.get_by_label("A nickname for the race")).to_have_value("Otter")
    player.sign_out()
    player.open(SMALL).win()
    assert "Otter" not in send(player)
    send(player, "Heron")
    group, _ = group_of("Family", "Lynx")
    player.page.goto(f"/g/{group.invite}/")
    expect(player.page.get_by_label("Your nickname")).to_have_value("Heron")


@pytest.mark.slow
def test_a_board_too_big_for_a_link_is_sent_as_a_file(player, user):
    clues = tuple(Clue(row, col, area=2) for row in range(46) for col in range(0, 46, 2))
    code = encode(Board(46, 46, clues))
    move = {**placing([(0, 0, 1, 2)])[0], "add": [[clue.row, clue.col, 1, 2] for clue in clues]}
    Api(user).sync(save_of(code, [move], elapsed=900_000))
    player.sign_in(user.email)
    player.synced()
    player.open(f"/b/{code}/").button("Results").click()
    player.button("Share").click()
    with player.page.expect_download() as download:
        player.button("Save the board").click()
    assert download.value.path().read_text() == f"{code}\n"


def test_share_works_when_challenges_cannot_be_loaded(new_player):
    player = phone_that_shares(new_player)
    player.open(SMALL).page.context.set_offline(True)
    player.win()
    player.press(player.button("Share"))
    assert re.fullmatch("[🟩🟨🟧]{2}", player.page.evaluate("window.sent").split("\n")[2])
