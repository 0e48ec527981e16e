"""A setter's work: kept, carried into an account and to other devices, offered, and printed."""

import json
import re

from playwright.sync_api import expect

from play.models import OwnBoard
from puzzles import catalog, states
from puzzles.models import Board
from tests.browser.player import PHONE, Player
from tests.making import AMBIGUOUS, TINY, fresh_code
from tests.servers import wait_for


def keep(player, code, title, setter=""):
    page = player.page
    page.goto("/create/")
    page.locator("#source").fill(code)
    player.press(player.button("Read it"))
    expect(page.locator("#draft-title")).to_have_value("")
    expect(page.locator("#play")).to_have_attribute("href", re.compile(code))
    page.locator("#draft-title").fill(title)
    page.locator("#draft-setter").fill(setter)
    expect(page.locator("#draft-kept")).to_contain_text("Kept in My boards")


def expect_listed(player, *titles):
    player.page.goto("/my-boards/")
    expect(player.page.locator("#boards strong")).to_have_count(len(titles))
    for title in titles:
        expect(player.page.locator("#boards")).to_contain_text(f"“{title}”")


def open_board(player, title):
    player.page.goto("/my-boards/")
    player.press(player.page.get_by_role("link", name=title))
    expect(player.page.locator("#draft-title")).to_have_value(title)


def expect_stored(*titles):
    wait_for(lambda: sorted(OwnBoard.objects.values_list("title", flat=True)) == sorted(titles), f"{titles} to sync")


def test_a_guests_boards_join_their_account_and_no_edit_or_deletion_is_lost(phone, new_player, user):
    keep(phone, AMBIGUOUS, "Unfinished")
    keep(phone, TINY, "Tiny")
    phone.sign_in(user.email)
    expect_stored("Tiny", "Unfinished")  # With no visit to My boards.

    laptop = new_player()
    laptop.sign_in(user.email)
    open_board(laptop, "Tiny")
    tab = Player(laptop.page.context.new_page())
    open_board(tab, "Tiny")
    open_board(phone, "Tiny")
    phone.page.context.set_offline(True)
    for player, title in ((phone, "Phone"), (tab, "Tab"), (laptop, "Laptop")):
        player.page.locator("#draft-title").fill(title)
        expect(laptop.page.locator("#draft-title")).to_have_value("Tiny" if player is phone else title)
    expect(phone.page.locator("#draft-kept")).to_contain_text("on this device")
    open_board(tab, "Unfinished")
    expect_listed(laptop, "Laptop", "Unfinished")
    laptop.button("Delete “Unfinished”").click()
    expect(tab.page.locator("#draft-kept")).to_contain_text("was deleted")
    expect_stored("Laptop")
    phone.page.context.set_offline(False)
    expect_stored("Laptop", "Phone")
    expect_listed(phone, "Laptop", "Phone")

    OwnBoard.objects.all().delete()  # As after a restore from an old backup.
    phone.page.reload()
    expect_stored("Laptop", "Phone")
    phone.sign_out()
    phone.page.goto("/my-boards/")
    expect(phone.page.get_by_text("No boards of your own yet")).to_be_visible()
    wait_for(lambda: phone.page.evaluate("!JSON.stringify(localStorage).includes('Laptop')"), "the boards to go")


def test_a_setter_offers_a_board_and_it_is_published_with_their_name(new_player, user):
    setter, code = new_player(PHONE), fresh_code(1)
    page = setter.page
    setter.sign_in(user.email)
    keep(setter, code, "A title that is too long for a numbered board", "<b>Otter</b>")
    setter.press(setter.button("Offer to the editors"))
    setter.press(setter.button("Offer it"))
    expect(page.locator("#offer-title:invalid")).to_be_visible()
    page.locator("#offer-title").fill("Four Walls")
    setter.press(setter.button("Offer it"))
    expect(page.locator("#offered")).to_have_text("Offered to the editors · “Four Walls” · by “<b>Otter</b>”")
    board = Board.objects.get(code=code)
    states.approve(board)
    catalog.add(board)
    setter.press(page.get_by_role("link", name="My boards"))
    expect(page.locator("#boards")).to_contain_text("Published")
    setter.open(f"/b/{code}/")
    for media in ("screen", "print"):
        page.emulate_media(media=media)
        expect(page.get_by_role("heading", name="Four Walls")).to_be_visible()
        expect(page.get_by_text("by <b>Otter</b>").first).to_be_visible()


def test_an_exported_file_brings_my_boards_back_once_and_says_what_it_left_out(player, new_player, user, tmp_path):
    keep(player, TINY, "Tiny", "Otter")
    player.page.goto("/you/#file")
    with player.page.expect_download() as download:
        player.button("Export").click()
    file = json.loads(download.value.path().read_text())
    [board] = file["own_boards"]
    file["own_boards"] += [None, board | {"width": 4}, board | {"patches": [[0, 0, 9, 9]]}, board | {"code": "a2x2-!"}]
    (tmp_path / "progress.json").write_text(json.dumps(file))

    other = new_player()
    other.sign_in(user.email)
    other.page.goto("/you/#file")
    for news in ("Added 1 board to My boards. ", ""):
        other.page.get_by_label("Import").set_input_files(tmp_path / "progress.json")
        expect(other.page.locator("#transfer")).to_contain_text(f"boards. {news}Left out 4 damaged boards.")
    expect_stored("Tiny", "Tiny")  # The guest's, and the account's.
    expect_listed(other, "Tiny")
