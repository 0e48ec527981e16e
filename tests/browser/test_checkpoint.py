import re

import pytest
from playwright.sync_api import expect

from puzzles.engine.code import encode
from tests.browser.player import DESKTOP, PHONE, Player
from tests.making import drawn

pytestmark = pytest.mark.slow

BOARD = "/b/" + encode(drawn("W6 . . T\n. . . .\nS . 3 .")) + "/"
WIDE, TALL, SHORT, THREE = (0, 0, 2, 3), (0, 3, 3, 1), (0, 3, 2, 1), (2, 1, 1, 3)


def tentative(player):
    return player.page.locator("[data-tentative]")


@pytest.mark.parametrize(("device", "how"), [(PHONE, "swipe"), (DESKTOP, "type_corners")], ids=["touch", "keys"])
def test_a_try_survives_a_reload_and_is_discarded_undone_and_kept(new_player, device, how):
    player = new_player(device).open(BOARD)
    draw = getattr(player, how)

    def press(name):
        player.button(name).tap() if how == "swipe" else player.button(name).press("Enter")

    draw(WIDE)
    draw(TALL)
    before = player.page.get_by_role("grid").bounding_box()
    player.button("Try").click()
    draw(THREE)
    player.reload().expect_patches({WIDE, THREE})
    expect(tentative(player)).to_have_count(3)
    expect(player.cell(2, 1)).to_have_attribute("aria-label", re.compile("tentative"))
    assert player.page.get_by_role("grid").bounding_box() == before

    press("Discard")
    player.expect_patches({WIDE, TALL})
    expect(player.button("Keep")).to_be_hidden()
    expect(player.page.locator("[role=gridcell]:focus")).to_have_count(1)
    player.reload()
    press("Undo")
    expect(tentative(player)).to_have_count(3)

    press("Keep")
    expect(tentative(player)).to_have_count(0)
    player.reload().expect_patches({WIDE, THREE})
    expect(player.button("Discard")).to_be_hidden()


def test_another_tab_follows_a_checkpoint_and_a_win_ends_it(player):
    other = Player(player.open(BOARD).page.context.new_page()).open(BOARD)
    player.button("Try").click()
    player.drag(SHORT)
    expect(tentative(other)).to_have_count(2)
    other.page.close()
    player.win()
    expect(tentative(player)).to_have_count(0)
    player.play_again()
    player.drag(WIDE)
    player.expect_patches({WIDE})
    expect(tentative(player)).to_have_count(0)


def test_the_server_accepts_a_discard(player, user):
    player.sign_in(user.email)
    player.open(BOARD).drag(TALL)
    player.button("Try").click()
    player.drag(THREE)
    player.button("Discard").click()
    player.synced()
    player.expect_patches({TALL})
