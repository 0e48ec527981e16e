"""A whole journey with no signal, on the real server."""

import re

import pytest
from playwright.sync_api import expect

from puzzles.engine.code import encode
from tests.browser.player import PHONE
from tests.browser.sources import run_with
from tests.offline.test_served_offline import forget_http_cache, wait_for_kit
from tests.servers import Site, wait_for

pytestmark = pytest.mark.slow

HAS_HELP = """async (ours, wantsSpare) => {
    const kept = await ours.listKept();
    return kept.some(board => Boolean(board.spare) === wantsSpare) && kept.every(board => board.bytes);
}"""


def win_with_a_hint(player):
    """The third press places a patch. Return the solution."""
    for _ in range(3):
        expect(player.button("Hint")).not_to_have_attribute("aria-disabled", "true")
        said = player.status.inner_text()
        player.button("Hint").click()
        expect(player.status).not_to_have_text(said, use_inner_text=True)
    expect(player.page.locator("[data-patch]").first).to_be_visible()
    player.win()
    expect(player.win_sheet).to_contain_text("3 hints")
    return player.solution()


def test_boards_never_opened_are_solved_with_hints_and_no_network_and_reach_a_second_device(laptop, player_at):
    with Site(env=laptop) as site:
        phone = player_at(site.url, PHONE, service_workers="allow")
        page = phone.page
        phone.sign_up("player@example.com")
        phone.open("/unlimited/").win()
        phone.close_sheet()
        wait_for_kit(phone, site.url)
        wait_for(lambda: run_with(page, "store/kept.js", HAS_HELP, True), "the walks and a spare board")
        site.stop()
        page.context.set_offline(True)
        forget_http_cache(page)

        page.goto("/")
        for name in ("Boards", "Catalog", "Start"):
            page.get_by_role("link", name=name).first.click()
        solved = {}
        for number in (1, 2, 3):
            expect(page.get_by_role("heading", level=1)).to_have_text(f"Catalog No. {number}")
            solved[page.url] = win_with_a_hint(phone.ready())
            expect(page.locator("#win-next")).to_have_attribute("href", f"/catalog/{number + 1}/")
            page.locator("#win-next").click()
        solution = win_with_a_hint(phone.open("/unlimited/"))
        solved[f"/b/{encode(phone.board())}/"] = solution

        site.start()
        page.context.set_offline(False)
        page.evaluate("dispatchEvent(new Event('online'))")  # Emulation sends none to a page that came from the worker.
        expect(page.locator("#sync")).to_have_text("Saved")
        other = player_at(site.url)
        other.sign_in("player@example.com")
        other.page.goto("/you/")
        expect(other.page.locator("#solved")).to_have_text("5")
        for address, patches in solved.items():
            other.open(address).expect_patches(patches)


def test_a_board_never_opened_has_its_words_and_its_hints_in_japanese_with_no_network(laptop, player_at):
    with Site(env=laptop) as site:
        phone = player_at(site.url, PHONE, service_workers="allow", locale="ja")
        page = phone.open("/ja/").page
        phone.drag(phone.solution()[0])
        wait_for_kit(phone, site.url, "/ja")
        wait_for(lambda: run_with(page, "store/kept.js", HAS_HELP, False), "the walks")
    page.context.set_offline(True)
    forget_http_cache(page)

    phone.open("/ja/catalog/2/").button("ヒント").click()
    expect(page.locator(".ring").first).to_be_visible()
    expect(phone.status).to_contain_text(re.compile("[ぁ-ん]"))
    for said in (page.get_by_role("heading", level=1), phone.status):
        expect(said).not_to_contain_text(re.compile("[A-Za-z]{3}"))
    expect(phone.cell(0, 0)).not_to_have_attribute("aria-label", re.compile("[A-Za-z]{3}"))
