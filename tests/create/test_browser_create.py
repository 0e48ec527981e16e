import re

from playwright.sync_api import expect

from play.api.solver import ask
from play.create import analysis
from puzzles.engine.budget import OutOfBudget
from puzzles.engine.code import encode
from tests.making import AMBIGUOUS

FIVE = "a5x5-5d5d5d5d5d"


def bring(player, text):
    player.page.locator("#source").fill(text)
    player.press(player.button("Read it"))


def test_a_board_is_imported_edited_exported_shared_and_played(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"]).open("/create/")
    page, source = player.page, player.page.locator("#source")
    source.fill("2 .\n<b>x</b> 2")
    player.button("Read it").click()
    expect(page.locator("#reading")).to_contain_text('Line 2: "<b>x</b>" is not a clue')
    expect(source).to_have_value("2 .\n<b>x</b> 2")

    file = {"name": "board.tsv", "mimeType": "text/plain", "buffer": "2\t\n\t2\n".encode("utf-16")}
    page.get_by_label("Choose a file").set_input_files(file)
    expect(player.status).to_contain_text("Several solutions")
    expect(page.locator(".doubt")).to_have_count(2)
    player.button("Make it unique").click()
    expect(player.status).to_have_text("One solution. Easy.")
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
    expect(phone.status).to_contain_text("The numbers fill 20 of 36 cells so far")
    expect(page.get_by_role("link", name="Play", exact=True)).to_be_hidden()


def test_clues_are_put_down_by_palette_and_keyboard(player):
    page = player.open("/create/").page
    for label, value in (("Width", "4"), ("Height", "4")):
        page.get_by_label(label).fill(value)
        page.keyboard.press("Tab")
    player.cell(0, 0).click()
    for key in ("Wide", "4"):
        player.button(key).click()
    for key in ("ArrowDown", "1", "2", "w", "ArrowDown", "Enter", "Backspace"):
        page.keyboard.press(key)
    expect(player.status).to_contain_text("One solution")
    assert encode(player.board()) == "a4x4-w4cw12k"


def test_a_board_picked_on_a_phone_is_a_result_until_it_is_edited(phone):
    page = phone.open("/create/").page
    play = page.get_by_role("link", name="Play", exact=True)
    bring(phone, f"{AMBIGUOUS}\n{FIVE}\n" + "a2x2-!\n" * 4)
    page.get_by_role("button", name="Board 2").tap()
    expect(page.locator("#verdict")).to_contain_text(re.compile("One solution.*Line 3.*3 more notes"))
    box = play.bounding_box()
    assert 0 < box["y"] < page.locator(".tabs").bounding_box()["y"] - box["height"]
    expect(page.get_by_label("Time limit")).to_be_hidden()

    phone.touch(("touchStart", [(4, 2)]), ("touchMove", [(2, 2)]), ("touchMove", [(0, 2)]), ("touchEnd", []))
    page.wait_for_function("() => scrollY > 0")
    assert encode(phone.reload().board()) == FIVE
    expect(page.locator("#verdict")).to_contain_text("Line 3")

    phone.button("Edit").tap()
    phone.swipe((0, 0, 2, 2))
    expect(page.locator("#notes")).to_be_empty()
    page.get_by_label("Title, if you like").press_sequentially("Two words")
    phone.button("Undo").focus()
    for keys, title in [("Control+z", ""), ("Control+Shift+z", "Two words"), ("Control+z", "")]:
        page.keyboard.press(keys)
        expect(page.get_by_label("Title, if you like")).to_have_value(title)
    page.keyboard.press("Control+z")
    assert encode(phone.board()) == FIVE


def test_the_time_limit_appears_when_the_solver_gives_up(player, monkeypatch):
    def ask_if_patient(question, seconds, **arguments):
        if seconds < 5:
            raise OutOfBudget
        return ask(question, seconds, **arguments)

    monkeypatch.setattr(analysis, "ask", ask_if_patient)
    bring(player.open("/create/"), FIVE)
    expect(player.status).to_contain_text("raise the time limit")
    player.page.get_by_label("Time limit").select_option("5")
    expect(player.status).to_contain_text("One solution")


def test_a_credit_travels_as_text_with_exports_links_and_challenges(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"]).open("/create/")
    page, title = player.page, "<i>Rows</i> & *more*"
    bring(player, f"# Title: {title}\n" + "5 . . . .\n" * 5)
    expect(page.get_by_label("Title, if you like")).to_have_value(title)
    page.get_by_label("Setter’s name").fill("A”tter Jr.")
    expect(page.get_by_label("The board in that format")).to_have_value(re.compile("Rows.*Setter: A”tter Jr", re.S))
    link = f"/b/{FIVE}/?title=%3Ci%3ERows%3C%2Fi%3E+%26+%2Amore%2A&by=A%E2%80%9Dtter+Jr%2E"
    expect(page.locator("#play")).to_have_attribute("href", link)
    assert page.request.get(link).text() == page.request.get(f"/b/{FIVE}/").text()

    player.open(link).drag((0, 0, 1, 5))
    heading = f"“{title}”A player’s board · by “A’tter Jr.”"
    expect(page.locator(".heading")).to_contain_text(heading)
    page.goto("/in-progress/")
    page.get_by_role("link", name=title).click()
    player.ready().win()
    player.button("Share").click()
    challenge = page.get_by_label("The link").input_value()
    assert f"{link}&beat=" in challenge
    friend = new_player().open(challenge, start=False)
    expect(friend.page.locator(".challenge-cover")).to_contain_text(re.compile("Rows.*A’tter.*time to beat"))


def test_a_link_cannot_retitle_one_of_our_boards(player, entries):
    player.open(f"/b/{entries[0].board.code}/?title=Mine&by=Otter")
    expect(player.page.locator(".heading")).not_to_contain_text(re.compile("Mine|Otter"))


def test_a_booklet_prints_one_sheet_for_each_page(player, entries):
    player.page.goto("/booklet/?first=1&last=3&per_page=2&paper=letter&answers=on")
    expect(player.page.locator(".picture")).to_have_count(6)
    pdf = player.page.pdf(prefer_css_page_size=True)
    assert len(re.findall(rb"/MediaBox \[0 0 612 792\]", pdf)) == 3
