"""The tour's stops in a class."""

from playwright.sync_api import expect

from tests.browser.player import corners
from tests.classes.pages import go_on, scan_card, sign_in_as
from tests.classes.school import School, codes_for, ok, play, wrong_patch

NAMES = ["Otter", "Wren", "Finch", "Lynx", "Heron", "Mole", "Red-breasted Merganser"]
FRESH = {"count": 5, "size": 6, "difficulty": "medium", "tables": [2, 3]}


def test_teacher(tour, site):
    player, page = tour.player, tour.page
    tour.visit("/classes/", "signed out", ready="#sign-in")
    school = School(NAMES)
    path = school.set(game="shikaku", fresh=FRESH)
    codes = codes_for(school.pupil())
    wrong = wrong_patch(codes[1])
    for name, solved in {"Otter": 1, "Finch": 2, "Lynx": 3, "Heron": 5}.items():
        for code in codes[:solved]:
            play(school.pupil(name), code, first=[{"do": "hint"}] * 2 * (name == "Finch" and code == codes[1]))
    play(school.pupil(), codes[1], 3, first=[{"do": "place", "add": [wrong]}, {"do": "undo"}] * 3)
    play(school.pupil("Wren"), codes[0], 1, elapsed=6 * 60_000)
    play(school.pupil("Lynx"), codes[3], 5)
    ok(school.do("remove", "Mole"))
    sign_in_as(player, school, site.url)
    tour.visit("/classes/", "classes", ready=".listed")
    player.button("New class").click()
    tour.see("new class", whole=True)
    tour.visit(f"/{school.path}", "class", ready=".pupil-chip", whole=True)
    for button, name in {
        ".pupil-chip": "pupil",
        "#add-pupils": "add",
        "#manage": "settings",
        "#set-homework": "set",
    }.items():
        page.locator(button).first.click()
        tour.see(name)
        page.keyboard.press("Escape")
    tour.visit(f"/{school.path}cards/", "cards")
    tour.visit(f"/{path}", "grid", ready="#hardest a")
    page.locator(".stuck").first.click()
    expect(page.locator("#work .picture")).to_be_visible()
    tour.see("work")
    tour.visit(f"/{path}booklet/", "booklet", ready=".picture")
    tour.visit(f"/{School([]).path}", "absent", ready="#absent")


def test_pupil(tour):
    player, page = tour.player, tour.page
    school = School(NAMES)
    school.set(game="shikaku", fresh=FRESH)
    school.set(title="Areas", due="2026-06-08", fresh={"count": 2, "size": 4, "difficulty": "easy"})
    ok(school.teacher.post(f"{school.path}change/", {"shows_table": True}))
    ok(school.teacher.post("races/", {"nickname": None, "group": school.id}), 201)
    tour.visit("/c/", "card")
    scan_card(player, school.cards[NAMES[-1]], NAMES[-1])
    expect(page.locator(".open-race")).to_be_visible()
    page.locator("#assignments summary").last.click()
    tour.see("due", whole=True)
    *first, last = go_on(player).solution()[:5]
    for patch in first:
        player.drag(patch)
    player.hold_drag(*corners(last))
    tour.see("sums")
    page.mouse.up()
    player.win()
    tour.see("solved")
    tour.visit("/boards/", "boards")
    tour.visit("/learn/factor-pairs/", "twelve", ready="[role=grid]")
    for patch in ((0, 0, 1, 12), (1, 1, 2, 6)):
        player.drag(patch)
    tour.see("found", whole=True)
    player.drag((1, 1, 3, 4))
    player.button("Now try 7").click()
    player.drag((2, 2, 1, 7))
    tour.see("seven")
