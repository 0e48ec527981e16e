import re

from playwright.sync_api import expect

from puzzles.engine.code import encode


def test_a_board_is_imported_edited_exported_shared_and_played(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"]).open("/create/")
    page, source = player.page, player.page.locator("#source")
    source.fill("2 .\n<b>x</b> 2")
    player.button("Read it").click()
    expect(page.locator("#notes")).to_contain_text('Line 2: "<b>x</b>" is not a clue')
    expect(source).to_have_value("2 .\n<b>x</b> 2")

    file = {"name": "board.tsv", "mimeType": "text/plain", "buffer": "2\t\n\t2\n".encode("utf-16")}
    page.get_by_label("Choose a file").set_input_files(file)
    expect(player.status).to_contain_text("Several solutions")
    expect(page.locator(".doubt")).to_have_count(2)
    player.button("Make it unique").click()
    expect(player.status).to_contain_text("One solution. Easy")
    page.get_by_label("Format", exact=True).select_option("tatham")
    expect(page.get_by_label("The board in that format")).to_have_value(re.compile("^2x2:"))
    player.button("Copy link").click()
    expect(player.button("Copied")).to_be_visible()
    new_player().open(page.evaluate("navigator.clipboard.readText()")).win()


def test_patches_drawn_by_touch_get_clues_and_the_draft_outlives_a_reload(phone):
    page = phone.open("/create/").page
    for patch in [(0, 0, 2, 6), (2, 0, 4, 2), (2, 2, 4, 4)]:
        phone.swipe(patch)
    expect(phone.status).to_contain_text("One solution")
    board = phone.board()
    assert sorted(clue[2:] for clue in board.clues) == [("square", 16), ("tall", 8), ("wide", 12)]
    assert phone.reload().board() == board
    phone.button("Undo").tap()
    expect(phone.status).to_contain_text("The numbers total 20 and the board has 36 cells")
    expect(page.get_by_role("link", name="Play", exact=True)).to_be_hidden()


def test_clues_are_put_down_by_palette_and_keyboard(player):
    page = player.open("/create/").page
    for label, value in (("Width", "4"), ("Height", "4")):
        page.get_by_label(label).fill(value)
        page.keyboard.press("Tab")
    page.get_by_label("Wide").check()
    page.get_by_label("Number", exact=True).fill("4")
    player.cell(0, 0).click()
    for key in ("ArrowDown", "1", "2", "w", "ArrowDown", "Enter", "Backspace"):
        page.keyboard.press(key)
    expect(player.status).to_contain_text("One solution")
    assert encode(player.board()) == "a4x4-w4cw12k"


def test_a_booklet_prints_one_sheet_for_each_page(player, entries):
    player.page.goto("/booklet/?first=1&last=3&per_page=2&paper=letter&answers=on")
    expect(player.page.locator(".picture")).to_have_count(6)
    pdf = player.page.pdf(prefer_css_page_size=True)
    assert len(re.findall(rb"/MediaBox \[0 0 612 792\]", pdf)) == 3
