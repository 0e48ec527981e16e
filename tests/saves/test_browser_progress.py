"""A guest's progress, in the browser alone."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from puzzles import catalog, intake
from puzzles.models import State
from puzzles.shipped import read_collection
from tests.browser.player import Player
from tests.groups.pages import sign_in_to, upload
from tests.tools import ROOT

pytestmark = pytest.mark.slow

JOURNAL = "Object.keys(localStorage).filter(key => key.startsWith('tatami:journal')).length"
EDIT_SAVES = """change => new Promise(resolve => {
    const opening = indexedDB.open("tatami");
    opening.onsuccess = () => {
        const transaction = opening.result.transaction("saves", "readwrite");
        const store = transaction.objectStore("saves");
        const all = store.getAll();
        all.onsuccess = () => all.result.filter(entry => entry.key[1] === change.code).forEach(entry => store.put({...entry, ...change.fields}));
        transaction.oncomplete = () => resolve(all.result.map(entry => entry.key[3]));
    };
})"""


def test_closing_the_tab_keeps_the_patches_and_the_time_and_hiding_it_pauses(player):
    player.page.clock.install()
    first = player.open("/").solution()[0]
    player.drag(first)
    player.page.clock.fast_forward("04:00")
    player.set_hidden(True)
    player.page.clock.fast_forward("30:00")
    player.set_hidden(False)
    expect(player.page.get_by_role("timer")).to_contain_text("4:")
    later = Player(player.page.context.new_page())
    player.page.close()
    later.open("/").expect_patches({first})
    expect(later.page.get_by_role("timer")).to_contain_text("4:")


def test_a_move_made_as_the_page_is_frozen_for_back_is_journalled_and_stored_on_return(player):
    page, send = player.page, "name => dispatchEvent(new PageTransitionEvent(name, {persisted: true}))"
    first = player.open("/").solution()[0]
    page.evaluate(
        f"""() => {{
            const put = IDBObjectStore.prototype.put;
            IDBObjectStore.prototype.put = function (entry) {{
                IDBObjectStore.prototype.put = put;
                this.transaction.addEventListener("abort", () => {{ window.gaveUp = true; }});
                put.call(this, entry);
                ({send})("pagehide");
            }};
        }}"""
    )
    player.drag(first)
    page.wait_for_function("() => window.gaveUp")
    assert page.evaluate(JOURNAL) == 1
    page.evaluate(send, "pageshow")
    page.wait_for_function(f"() => {JOURNAL} === 0")
    expect(page.locator("#notices")).to_be_empty()
    Player(page.context.new_page()).open("/").expect_patches({first})


def test_two_tabs_build_on_each_other(player):
    first, second = player.open("/").solution()[:2]
    tab = Player(player.page.context.new_page()).open("/")
    player.drag(first)
    tab.expect_patches({first})
    tab.drag(second)
    player.expect_patches({first, second})


def test_a_tab_left_open_past_midnight_keeps_its_board_and_offers_the_new_one(site, player):
    site.clock.move_to(datetime(2026, 6, 10, 23, 58, tzinfo=UTC))
    board = player.open("/").board()
    player.drag(player.solution()[0])
    site.clock.move_to(datetime(2026, 6, 11, 0, 1, tzinfo=UTC))
    player.set_hidden(False)
    offer = player.page.get_by_role("link", name="Play No. 72")
    expect(offer).to_be_visible()
    assert player.board() == board
    player.win()
    player.button("Close").click()
    offer.click()
    expect(player.page.locator(".cover-start")).to_contain_text("Daily No. 72")
    player.ready().win()
    expect(player.win_sheet).to_contain_text("2 day streak")


def test_an_archive_solve_shows_in_the_calendar_and_extends_no_streak(player):
    player.open("/daily/2026-06-08/").win()
    expect(player.win_sheet).to_contain_text("does not extend your streak")
    player.page.goto("/archive/")
    expect(player.page.get_by_role("link", name="8 June, solved late")).to_be_visible()
    expect(player.page.locator("a.day")).to_have_count(71)
    expect(player.page.locator("a.day.missed")).to_have_count(0)


def test_only_days_after_the_first_are_missed_and_a_guest_is_offered_an_email_once(site, player):
    for day in (10, 12, 13, 14, 15):
        site.clock.move_to(datetime(2026, 6, day, 12, tzinfo=UTC))
        with player.page.expect_response("**/me/"):  # Which sets the page's clock.
            player.open(f"/daily/2026-06-{day}/")
        player.win()
        expect(player.page.get_by_role("link", name="Keep this if you lose your phone")).to_be_visible(
            visible=day == 14
        )
    player.page.goto("/archive/")
    expect(player.page.locator("a.day.missed")).to_have_text(["11 June, missed"])


def test_a_win_shows_the_best_time_on_boards_of_its_kind(player, entries):
    player.page.clock.install()
    for number, wait, says in [
        (1, "03:00", "^(?!Your best)"),
        (2, "01:00", "^Your best 6×6 Easy$"),
        (3, "02:00", "^(?!Your best)"),
        (190, "04:00", "^(?!Your best)"),
    ]:
        player.open(f"/catalog/{number}/").page.clock.fast_forward(wait)
        player.win()
        expect(player.page.locator("#win-cheer")).to_have_text(re.compile(says))


def test_with_storage_blocked_play_goes_on_and_the_page_says_so(player):
    player.page.add_init_script(
        """for (const name of ["indexedDB", "localStorage"]) {
            Object.defineProperty(window, name, {get() { throw new DOMException("Blocked", "SecurityError"); }});
        }"""
    )
    player.open("/").win()
    expect(player.page.locator("#notices")).to_contain_text("cannot save")
    expect(player.win_sheet).to_contain_text("1 day streak")


def test_with_storage_full_play_goes_on_and_the_page_says_so(player):
    player.open("/").drag(player.solution()[0])
    player.page.evaluate(
        """() => { IDBObjectStore.prototype.put = () => { throw new DOMException("Full", "QuotaExceededError"); }; }"""
    )
    player.win()
    expect(player.page.locator("#notices")).to_contain_text("cannot save")


def test_a_damaged_save_costs_that_board_alone_and_a_newer_one_is_left_untouched(player, entries):
    for number in (1, 2):
        first = player.open(f"/catalog/{number}/").solution()[0]
        player.drag(first)
    player.page.goto("/catalog/")
    expect(player.page.locator(".card.started")).to_have_count(2)
    code = entries[0].board.code
    player.page.evaluate(EDIT_SAVES, {"code": code, "fields": {"save": {"v": 1, "logs": 5}}})
    player.page.evaluate(EDIT_SAVES, {"code": code, "fields": {"key": ["guest", code, 1, 2], "save": {"v": 2}}})
    player.open("/catalog/2/").expect_patches({first})
    player.open("/catalog/1/").win()
    assert sorted(player.page.evaluate(EDIT_SAVES, {})) == [1, 1, 2]


def test_the_catalog_filters_shows_progress_and_leads_on(player, entries):
    player.open("/catalog/1/").win()
    expect(player.win_sheet.get_by_role("link", name="Next board")).to_have_attribute("href", "/catalog/2/")
    player.open("/catalog/3/").drag(player.solution()[0])
    page, cards = player.page, player.page.locator(".card strong")
    page.goto("/catalog/")
    expect(page.locator("#summary")).to_have_text("1 of 5 solved")
    expect(page.locator(".card.started .patch")).to_have_count(1)
    expect(page.get_by_role("link", name="Continue")).to_have_attribute("href", "/catalog/3/")
    player.button("Find").click()
    page.get_by_label("Difficulty").select_option("easy")
    page.get_by_label("Progress").select_option("unsolved")
    page.reload()
    expect(cards).to_have_text(["No. 2", "No. 3"])
    page.get_by_label("Difficulty").select_option("hard")
    page.get_by_label("Progress").select_option("solved")
    player.button("Show all").click()
    expect(cards).to_have_count(4)


def test_back_returns_to_the_same_place_in_a_list(phone):
    for number, code in read_collection("catalog")[:20]:
        catalog.enter(intake.admit(code, state=State.PUBLISHED), number=number)
    for path, name in (("/catalog/", "No. 19"), ("/archive/", "29 April")):
        phone.page.goto(path)
        link = phone.page.get_by_role("link", name=name)
        link.click()
        phone.ready().page.go_back()
        expect(link).to_be_in_viewport()


def test_the_library_goes_to_a_number_or_a_random_board(player, entries):
    player.page.goto("/shikaku/")
    player.button("Find").click()
    player.page.get_by_role("link", name="Random").click()
    player.ready().win()
    player.page.goto("/shikaku/")
    expect(player.page.locator("#summary")).to_have_text("1 of 2 solved at 7×7")
    player.button("Find").click()
    player.page.get_by_label("Board number").fill("2000")
    player.button("Go to board").click()
    expect(player.page.locator("#subtitle")).to_contain_text(f"Complexity {entries[-1].board.score}")


def test_progress_moves_to_another_browser_as_a_file_and_merges(player, phone, entries):
    player.open("/").win()
    phone.open("/catalog/1/").win()
    player.page.goto("/you/#file")
    with player.page.expect_download() as download:
        player.button("Export").click()
    phone.page.goto("/you/#file")
    phone.page.get_by_label("Import").set_input_files(ROOT / "README.md")
    expect(phone.page.locator("#transfer")).to_contain_text("Nothing was changed")
    phone.page.get_by_label("Import").set_input_files(download.value.path())
    expect(phone.page.locator("#solved")).to_have_text("2")
    expect(phone.page.locator("#current")).to_have_text("1-day streak")
    expect(phone.page.locator("#times th")).to_have_text(["Patches 6×6 Easy", "Patches 7×7 Medium"])
    expect(phone.page.locator(".chart circle")).to_have_count(1)


def test_the_latest_solves_give_a_dailys_date_once_unless_it_was_solved_late(player, user):
    upload(user, 9, 41)
    upload(user, 8, 50, at="2026-06-10T09:00")
    sign_in_to(player, user, "/you/#recent")
    expect(player.page.locator("#recent-solves b")).to_have_text(["Daily, 8 June", "Daily, 9 June"])
    late, on_time = player.page.locator("#recent-solves small").all_text_contents()
    assert "10 Jun" in late
    assert "Jun" not in on_time
