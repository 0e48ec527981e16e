"""Every board being made is its own item in My boards, with its own undo history."""

import pytest
from playwright.sync_api import expect

from puzzles.engine.code import encode
from tests.browser.player import Player
from tests.create.test_browser_create import FIVE, bring
from tests.create.test_browser_my_boards import expect_listed, keep, open_board
from tests.making import TINY


def type_on(player, cell, keys):
    player.press(player.cell(*cell))
    player.page.keyboard.type(keys)


def titled(player, title):
    player.page.locator("#draft-title").fill(title)
    return player


def test_importing_a_boards_own_export_makes_another_item(player):
    keep(player, TINY, "Tiny: one/two")
    with player.page.expect_download() as download:
        player.button("Save").click()
    assert download.value.suggested_filename.startswith("Tiny")
    address = player.page.url
    player.page.get_by_label("Choose a file").set_input_files(download.value.path())
    expect(player.page).not_to_have_url(address)
    expect_listed(titled(player, "Second"), "Tiny: one/two", "Second")


def test_undo_never_reaches_another_board_and_outlives_a_visit_to_one(player):
    type_on(player.open("/create/"), (0, 0), "12")
    type_on(titled(player, "First"), (1, 1), "4")
    first = player.board()
    player.button("New board").click()
    type_on(player, (2, 2), "6")
    for _ in range(4):
        player.page.keyboard.press("Control+z")
    type_on(titled(player, "Second"), (3, 3), "2")
    expect_listed(player, "First", "Second")

    open_board(player, "First")
    assert player.board() == first
    player.button("Undo").click()
    assert [clue.area for clue in player.reload().board().clues] == [12]
    player.button("Redo").click()
    assert player.reload().board() == first


def test_two_tabs_and_a_duplicate_each_have_their_own_board(player):
    tab = Player(player.open("/create/").page.context.new_page()).open("/create/")
    for window, title in ((player, "Left"), (tab, "Right")):
        type_on(window, (0, 0), "4")
        titled(window, title)
    player.button("Duplicate").click()
    titled(player, "Copy")
    expect(tab.reload().page.locator("#draft-title")).to_have_value("Right")
    expect_listed(player, "Left", "Right", "Copy")


@pytest.mark.parametrize("way", ["Undo", "Restore “Tiny”"])
def test_a_deletion_can_be_undone(phone, user, way):
    phone.sign_in(user.email)
    keep(phone, TINY, "Tiny")
    expect_listed(phone, "Tiny")
    phone.button("Delete “Tiny”").tap()
    expect(phone.page.locator("#boards li")).to_have_count(0)
    if way != "Undo":
        phone.page.reload()
    phone.button(way).tap()
    open_board(phone, "Tiny")
    assert encode(phone.board()) == TINY


def test_a_smaller_size_says_what_it_cut_off(player):
    bring(player.open("/create/"), FIVE)
    player.button("Edit").click()
    player.page.get_by_label("Height").fill("3")
    player.page.keyboard.press("Tab")
    notice = player.page.locator("#notices")
    expect(notice).to_contain_text("cut off 2 clues")
    notice.get_by_role("button", name="Undo").click()
    assert encode(player.board()) == FIVE
    expect(notice).to_be_empty()


def test_the_verdict_returns_with_the_network(player):
    bring(player.open("/create/"), FIVE)
    player.button("Edit").click()
    player.page.context.set_offline(True)
    type_on(player, (0, 0), "w")
    expect(player.status).to_contain_text("You are offline")
    player.page.context.set_offline(False)
    expect(player.status).to_contain_text("One solution")


def test_a_board_is_typed_by_touch_with_no_red_verdict_on_the_way(phone):
    keypad = phone.open("/create/").page.get_by_role("group", name="Number")
    expect(phone.page.get_by_label("Width")).to_be_in_viewport()
    for cell, verdict, look in (((0, 0), "fill 18 of 36 cells so far", "panel"), ((0, 3), "One", "panel unique")):
        phone.cell(*cell).tap()
        for digit in "18":
            keypad.get_by_role("button", name=digit).tap()
        expect(phone.status).to_contain_text(verdict)
        expect(phone.page.locator("#verdict")).to_have_class(look)
    assert [clue.area for clue in phone.board().clues] == [18, 18]
