"""The table as a component, and what a fault in a script does."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.sources import run_with
from tests.making import TINY

MOUNT_TWO = """({Table, offerHintAndCheck, Game, decode}, codes) => {
    const elements = codes.map(() => document.getElementById("table").cloneNode(true));
    document.querySelector(".columns").replaceChildren(...elements);
    for (const [index, element] of elements.entries()) {
        for (const named of [element, ...element.querySelectorAll("[id]")]) named.removeAttribute("id");
        const options = {prompt: () => ({tone: "plain", text: "Draw."}), signal: new AbortController().signal};
        offerHintAndCheck(new Table(element, new Game(decode(codes[index]), Date.now), options));
    }
}"""


def test_two_tables_on_a_page_keep_to_themselves(player):
    page = player.open("/learn/").page
    run_with(page, "table/table.js table/hints.js game/game.js game/code.js", MOUNT_TWO, ["a3x2-4d2", TINY])
    tables = [page.locator(".table").nth(index) for index in (0, 1)]
    first, second = tables

    def place(table, *corners):
        for row, col in corners:
            table.locator(f'[data-row="{row}"][data-col="{col}"]').click()

    place(first, (0, 0), (1, 1))
    expect(second.get_by_role("button", name="Undo")).to_be_disabled()
    place(second, (1, 0), (1, 2))
    page.keyboard.press("Control+z")
    expect(second.locator("[data-patch]")).to_have_count(0)
    expect(first.locator("[data-patch]")).to_have_count(4)

    second.get_by_role("button", name="Hint").click()
    expect(second.get_by_role("status")).to_contain_text("Only one fit")
    expect(first.locator(".accent")).to_have_count(0)
    expect(first.get_by_role("button", name="Hint")).to_be_enabled()


@pytest.mark.parametrize(
    ("fault", "kind"),
    [
        ('throw new RangeError("player@example.com");', "RangeError"),
        ('Promise.reject(new TypeError("player@example.com"));', "TypeError"),
        ('import "./missing.js";', "LoadError"),
    ],
)
def test_a_script_error_offers_a_reload_and_is_logged_with_nothing_personal(site, chromium, caplog, fault, kind):
    with chromium.new_context(base_url=site.url, service_workers="block") as context:
        page = context.new_page()
        page.route("**/pages/play.js", lambda route: route.fulfill(body=fault, content_type="text/javascript"), times=1)
        with page.expect_response("**/errors/") as report:
            page.goto(f"/b/{TINY}/")
        assert report.value.status == 204
        assert "player@" not in report.value.request.post_data
        assert TINY not in str(report.value.request.all_headers())
        assert re.search(f"{kind}.*pages/play.js", str([vars(record) for record in caplog.records]))
        expect(page.locator("#notices")).to_contain_text("Something went wrong")
        page.get_by_role("button", name="Reload").click()
        Player(page).ready()
        expect(page.locator("#notices")).to_be_empty()
