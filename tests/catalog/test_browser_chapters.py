"""The catalog and the library."""

import pytest
from playwright.sync_api import expect

from puzzles import catalog, intake
from puzzles.engine.proof import prove
from puzzles.models import State
from puzzles.shipped import read_collection
from tests.making import Api, many_solved_saves, placing, save_of, solved_save

pytestmark = pytest.mark.slow


@pytest.fixture
def codes(db):
    """Two chapters and a bit of 6×6 boards, and one 7×7."""
    lines = [line for line in read_collection("catalog") if line[0] <= 43 or line[0] == 201]
    for number, code in lines:
        catalog.enter(intake.admit(code, state=State.PUBLISHED), number=number)
    return dict(lines)


def arrive(player, user, *saves):
    Api(user).sync(*(save | {"mode": "catalog", "difficulty": "easy"} for save in saves))
    player.sign_in(user.email)
    player.synced()
    player.page.goto("/catalog/")
    return player.page


def test_chapters_show_progress_and_continue_goes_on_from_the_last_solve(phone, user, codes):
    page = arrive(phone, user, *(solved_save(codes[number], 1000 + number) for number in [*range(1, 21), 22]))
    expect(page.locator("#summary")).to_have_text("21 of 44 solved")
    expect(page.locator(".chapter .tally")).to_have_text(["Complete", "1 of 20", "0 of 3"])
    expect(page.locator(".chapter[open] summary b")).to_have_text(["Chapter 2"])
    expect(page.get_by_label("Difficulty")).to_be_hidden()
    expect(page.locator("main .primary:visible")).to_have_count(1)
    page.get_by_role("link", name="Continue").tap()
    expect(page.get_by_role("heading", name="Catalog No. 23")).to_be_visible()


def test_continue_returns_to_a_half_finished_board_at_its_size_and_a_solved_size_leads_on(player, user, entries):
    *small, larger = [entry.board.code for entry in entries[:5]]
    begun = save_of(larger, placing(prove(larger).solution[:1], 2000))
    page = arrive(player, user, *map(solved_save, small), begun)
    expect(page.get_by_role("link", name="Continue")).to_have_attribute("href", "/catalog/201/")
    page.get_by_label("7×7").press("ArrowLeft")
    expect(page.locator("#onward")).to_contain_text("All solved")
    expect(page.get_by_role("link", name="Next size")).to_have_attribute("href", "?size=7x7")


@pytest.mark.parametrize(
    "press", [lambda target: target.tap(), lambda target: target.press("Enter")], ids=["touch", "keys"]
)
def test_a_chapter_opens_and_back_returns_to_the_same_place_in_it(phone, codes, press):
    page = phone.page
    page.goto("/catalog/")
    press(page.locator("summary", has_text="Chapter 3"))
    link = page.get_by_role("link", name="No. 42")
    link.scroll_into_view_if_needed()
    press(link)
    phone.ready().page.go_back()
    expect(link).to_be_in_viewport()


def test_released_queries_keep_their_meaning(player, codes):
    page, cards = player.page, player.page.locator(".card strong")
    page.goto("/catalog/?size=7x7")
    expect(cards).to_have_text(["No. 201"])
    page.goto("/catalog/?progress=unsolved")
    expect(cards).to_have_count(24)
    page.goto("/catalog/?progress=unsolved&shown=120")
    expect(cards).to_have_count(44)
    page.goto("/catalog/?size=6x6&difficulty=easy&progress=solved")
    player.button("Show all").click()
    expect(page.locator(".chapter")).to_have_count(3)


def test_the_library_names_its_score_complexity(player, entries):
    words = f"Complexity {entries[5].board.score}"
    player.page.goto("/shikaku/")
    expect(player.page.get_by_text("complexity")).to_have_count(1)
    onward, chapters = (player.page.locator(part).bounding_box() for part in ("#onward", "#chapters"))
    assert chapters["x"] > onward["x"] + onward["width"]
    player.page.locator(f'.card[href="/shikaku/{entries[5].number}/"]').click()
    expect(player.page.locator("#subtitle")).to_contain_text(words)


def test_the_lists_read_the_saves_of_no_solved_board_that_they_do_not_picture(player, user, entries):
    code = entries[0].board.code
    solves = many_solved_saves(60)
    page = arrive(player, user, *solves, save_of(code, placing(prove(code).solution[:1], 2000)))
    page.add_init_script(
        """window.read = new Set();
        const getAll = IDBObjectStore.prototype.getAll;
        IDBObjectStore.prototype.getAll = function (range) {
            if (this.name === "saves" && range.lower[0] !== "guest") window.read.add(range.lower[1] ?? "all");
            return getAll.call(this, range);
        };"""
    )
    for path in ("/catalog/", "/in-progress/"):
        page.goto(path)
        expect(page.locator(".patch").first).to_be_visible()
        read = set(page.evaluate("[...window.read]"))
        assert code in read
        assert not read & {"all", *(save["code"] for save in solves)}


def test_pictures_are_drawn_in_reading_order(player, codes):
    player.page.add_init_script("""
        window.drawn = [];
        new MutationObserver((changes) => {
            for (const { target } of changes)
                if (target.matches?.(".card .thumbnail")) drawn.push(target.nextSibling.textContent);
        }).observe(document, { childList: true, subtree: true });
    """)
    player.page.goto("/catalog/")
    expect(player.page.locator(".card .board").nth(14)).to_be_visible()
    assert player.page.evaluate("drawn")[:15] == [f"No. {number}" for number in range(1, 16)]
