"""A class in real browsers: a teacher, a shared tablet, and a phone at home."""

import io

import pytest
from playwright.sync_api import expect
from python_calamine import CalamineWorkbook

from frontend import workbooks
from play.models import Solve
from tests.browser.player import PHONE, corners
from tests.classes.pages import (
    TABLET,
    expect_pupil,
    go_on,
    hand_over,
    link,
    scan_card,
    shown_grid,
    sign_in_as,
    type_card,
)
from tests.classes.school import School, new_teacher, ok
from tests.making import PASSWORD
from tests.players.pages import stored_in
from tests.servers import wait_for


def expect_grid(teacher, rows):
    wait_for(lambda: teacher.page.wait_for_timeout(100) or shown_grid(teacher) == rows, f"the grid {rows}")


def test_from_nothing_to_fridays_marks(new_player, entries):
    teacher, tablet, home = new_player(timezone_id="Europe/Berlin"), new_player(TABLET), new_player(PHONE)
    page = teacher.page
    page.goto("/friends/")
    page.get_by_role("link", name="Classes").click()
    link(teacher, "Sign up").click()
    page.locator("main [name=email]").fill("teacher@example.com")
    page.locator("main [name=password1]").fill(PASSWORD)
    teacher.button("Sign up").click()
    page.get_by_label("The class’s name").fill("Class 4B")
    page.get_by_label("First names").fill("Otter\nWren")
    book = workbooks.write([["Surname", "First name"], ["A", "Finch"], ["B", "Lynx"], ["C", "Mole"]])
    page.locator("#names-file").set_input_files({"name": "4b.xlsx", "mimeType": workbooks.CONTENT_TYPE, "buffer": book})
    expect(page.get_by_text("3 names were read")).to_be_visible()
    teacher.button("Make the class").click()
    link(teacher, "Print cards").click()
    expect(page.locator(".cards .qr")).to_have_count(5)
    cards = dict(zip(page.locator(".cards h2").all_inner_texts(), page.locator(".code").all_inner_texts(), strict=True))
    assert page.pdf().count(b"/Type /Page\n") == 1
    link(teacher, "Class 4B").click()
    teacher.button("Set homework").click()
    page.get_by_label("Title").fill("Times tables")
    page.get_by_role("radio", name="By number").check()
    page.locator("#assignment [name=numbers]").fill("1-2")
    teacher.button("Set it").click()
    expect(page.locator("#facts")).to_have_text("Due Friday · 0 of 5 finished")

    tablet.page.goto("/c/")
    type_card(tablet, cards["Otter"], "Otter")
    assert tablet.page.locator(".tabs a:visible").all_inner_texts() == ["Homework", "Boards", "Learn"]
    first = go_on(tablet).solution()
    expect(tablet.page.locator("#timer")).to_be_hidden()
    tablet.win("swipe")
    assert tablet.win_sheet.locator("a:visible, button:visible").all_inner_texts()[0] == "Next board"
    assert ":" not in tablet.win_sheet.inner_text()
    tablet.press(tablet.win_sheet.get_by_role("button", name="Next board"))
    expect(tablet.page.locator("#subtitle")).to_have_text("Board 2 of 2 · Due Friday")
    tablet.expect_patches([])
    tablet.press(tablet.button("Hint"))
    expect(tablet.page.locator(".accent").first).to_be_visible()
    tablet.win("swipe")
    tablet.press(tablet.win_sheet.get_by_role("button", name="All done"))
    expect(tablet.page.locator("#assignments")).to_contain_text("Due Friday · All done")

    hand_over(tablet)
    type_card(tablet, cards["Wren"], "Wren")
    expect(tablet.page.locator("#assignments")).to_contain_text("0 of 2 solved")
    go_on(tablet).expect_patches([])
    tablet.page.route("**/api/v1/{sync,classes/hand-in}/", lambda route: route.abort())
    for patch in first[:2]:
        tablet.swipe(patch)
    tablet.expect_patches(first[:2])

    hand_over(tablet)
    scan_card(tablet, cards["Finch"], "Finch")
    go_on(tablet).expect_patches([])
    tablet.page.unroute_all()
    row, col, height, width = first[0]
    wrong = (
        (row, col, 1, width - 1)
        if width > 2
        else (row, col, height - 1, width)
        if height > 2
        else (row, col, height, width + 1)
    )
    for _ in range(2):
        tablet.swipe(wrong)
        tablet.expect_patches([wrong])
        tablet.press(tablet.button("Undo"))
    tablet.swipe(first[-1])

    scan_card(home, cards["Lynx"], "Lynx")
    go_on(home).win("swipe")

    total = len(first)
    expect_grid(
        teacher,
        [
            ["Finch", f"1 of {total} · same mistake", ""],
            ["Otter", "✓", "✓ 1 hint"],
            ["Wren", f"2 of {total}", ""],
            ["Lynx", "✓", ""],
            ["Mole", "", ""],
        ],
    )
    expect(page.locator("#facts")).to_have_text("Due Friday · 1 of 5 finished · 1 is stuck")
    page.locator('#grid [tabindex="0"]').focus()
    for key in ("ArrowDown", "ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator('#grid [tabindex="0"]:focus')).to_have_text("✓ 1 hint")
    page.locator("#grid button").first.click()
    expect(page.locator("#work")).to_contain_text("Has drawn the same wrong patch 2 times.")
    expect(page.locator("#work")).to_contain_text("Move 5 of 5")
    teacher.button("Replay").click()
    expect(page.locator("#work .wrong")).to_be_visible()
    with page.expect_download() as download:
        link(teacher, "Download").click()
    sheet = CalamineWorkbook.from_filelike(io.BytesIO(download.value.path().read_bytes())).get_sheet_by_index(
        0, load_merged_cells=False
    )
    assert [row[:3] for row in sheet.to_python()[1:3]] == [["Otter", 2, 1], ["Wren", 0, 0]]

    hand_over(tablet)
    wait_for(lambda: tablet.page.wait_for_timeout(100) or "ticket" not in stored_in(tablet), "the tablet to be clean")
    assert not any(word in stored_in(tablet) for word in (*cards, entries[5].board.code, "Times tables"))


@pytest.fixture
def school(site, entries):
    return School()


def test_homework_goes_on_offline_and_not_you_needs_no_network(new_player, school):
    school.set(game="shikaku")
    tablet = new_player(TABLET, service_workers="allow")
    scan_card(tablet, school.cards["Otter"], "Otter")
    kept = "async () => (await Promise.all(['/homework/', '/c/'].map(path => caches.match(path, {ignoreVary: true})))).every(Boolean)"
    wait_for(
        lambda: tablet.page.evaluate(kept) and tablet.page.evaluate("localStorage['tatami:fetched-in']"), "the kit", 60
    )
    tablet.page.context.set_offline(True)
    tablet.page.reload()
    expect_pupil(tablet, "Otter")
    go_on(tablet).press(tablet.button("Hint"))
    expect(tablet.page.locator(".accent").first).to_be_visible()
    tablet.win("swipe")
    tablet.page.keyboard.press("Escape")
    hand_over(tablet)
    tablet.page.goto("/homework/")
    expect(tablet.page.locator("#typed")).to_be_visible()
    assert not Solve.objects.exists()
    tablet.page.context.set_offline(False)
    wait_for(lambda: tablet.page.wait_for_timeout(100) or Solve.objects.exists(), "the work to be handed in")
    assert str(Solve.objects.get().player.uuid) == school.ids["Otter"]
    assert tablet.page.request.get("/api/v1/me/").json()["player"] is None


def test_a_pupil_has_sums_no_way_round_and_one_tap_to_a_race(new_player, school):
    school.set(game="shikaku", hints=False, timer=True)
    pupil = new_player(PHONE)
    page = pupil.page
    scan_card(pupil, school.cards["Wren"], "Wren")
    for path in ("/", "/friends/", "/de/you/"):
        page.goto(path)
        page.wait_for_url("**/homework/")
    page.goto("/homework/")
    patch = go_on(pupil).solution()[0]
    expect(page.locator("#timer")).to_be_visible()
    expect(pupil.button("Hint")).to_be_hidden()
    fact = f"{patch.width} × {patch.height} = {patch.area}"
    pupil.hold_drag(*corners(patch))
    expect(page.locator(".selection")).to_have_text(fact)
    page.mouse.up()
    expect(page.locator(".patch")).to_have_text(fact)
    page.get_by_label("More aids").click()
    expect(pupil.button("Show solution")).to_be_hidden()
    pupil.button("Settings").click()
    page.get_by_label("Sums on patches").select_option("off")
    expect(page.locator(".patch")).to_have_text("")
    pupil.open("/shikaku/1/").press(pupil.button("Hint"))
    expect(pupil.status).to_contain_text("This board is your homework.")

    wish = {"nickname": None, "game": "patches", "numbers": [1], "group": school.id}
    ok(school.teacher.post("races/", wish), 201)
    hand_over(pupil)
    type_card(pupil, school.cards["Otter"], "Otter")
    pupil.press(page.locator(".open-race"))
    expect(page.locator("#lobby .seats li")).to_have_count(1)
    page.goto("/homework/")
    go_on(pupil).swipe(patch)
    expect(page.locator(".patch")).to_have_text(fact)


def test_a_teacher_mends_the_class_and_a_lost_card_stops(new_player, site, school):
    teacher, finder, second = new_player(), new_player(PHONE), new_player()
    page = teacher.page
    sign_in_as(teacher, school, site.url)
    scan_card(finder, school.cards["Otter"], "Otter")
    page.goto(f"/{school.path}")
    names = page.locator("#pupils button")
    teacher.button("Wren").click()
    teacher.button("Remove from the class").click()
    teacher.button("Remove").click()
    expect(names).to_have_text(["Otter", "Finch"])
    teacher.button("Undo").click()
    expect(names).to_have_text(["Otter", "Wren", "Finch"])
    teacher.button("Add pupils").click()
    page.get_by_label("First names").fill("Mole, wren")
    teacher.button("Add them").click()
    expect(page.get_by_text("Two pupils would be called wren.")).to_be_visible()
    page.get_by_label("First names").fill("Mole")
    teacher.button("Add them").click()
    expect(names).to_have_count(4)

    teacher.button("Settings").click()
    teacher.button("Add a teacher").click()
    second.page.goto(page.locator(".invite-link:not(:empty)").inner_text())
    link(second, "Sign in").click()
    second.page.locator("main [name=login]").fill(new_teacher().user.email)
    second.page.locator("main [name=password]").fill(PASSWORD)
    second.button("Sign in").click()
    second.button("Teach it").click()
    second.button("Otter").click()
    finder.put_away()
    second.button("Replace the card").click()
    second.button("Replace it").click()
    expect(second.page.locator(".cards li")).to_have_count(1)
    finder.page.goto("/homework/")
    expect(finder.page.get_by_text("That card no longer works.")).to_be_visible()
    type_card(finder, second.page.locator(".code").inner_text(), "Otter")


@pytest.mark.parametrize("how", ["swipe", "type_corners"])
def test_the_lesson_on_factor_pairs(new_player, how):
    player = new_player(PHONE) if how == "swipe" else new_player()
    draw = getattr(player.open("/learn/factor-pairs/"), how)
    for patch, says in {
        (0, 0, 2, 5): "5 × 2 = 10. You need 12 cells.",
        (0, 0, 3, 4): "Yes, 4 × 3 = 12.",
        (1, 1, 4, 3): "You have that pair already",
        (0, 0, 6, 2): "Yes, 2 × 6 = 12.",
        (6, 0, 1, 12): "That is all three",
    }.items():
        draw(patch)
        expect(player.status).to_contain_text(says)
    player.press(player.button("Now try 7"))
    draw((0, 0, 7, 1))
    expect(player.status).to_contain_text("7 is a prime")
    expect(player.page.locator("figcaption")).to_have_text(["2 rows: 1 over", "3 rows: 1 over", "4 rows: 3 over"])
    expect(player.page.locator(".lessons li").first).to_contain_text("Finished")
