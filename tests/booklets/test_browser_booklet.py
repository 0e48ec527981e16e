"""What the booklet's form shows is what prints, however slow the link."""

import re

import pytest
from playwright.sync_api import expect

from tests.create.test_browser_my_boards import keep
from tests.making import AMBIGUOUS, TINY
from tests.servers import wait_for

NOTE_PRINTS = "() => { window.print = () => (window.prints ??= []).push(document.querySelectorAll('.picture').length) }"
A4, LETTER = rb"/MediaBox \[0 0 59[45]\S* 84[12]\S*\]", rb"/MediaBox \[0 0 612 792\]"


def sheets_of(page, paper):
    return len(re.findall(paper, page.pdf(prefer_css_page_size=True)))


@pytest.mark.slow
def test_print_waits_for_the_choices_and_never_prints_older_ones(phone, entries):
    page, held = phone.page, []
    page.goto("/booklet/?first=1&last=3&per_page=2&paper=letter&answers=on")
    expect(page.locator(".picture")).to_have_count(6)
    assert sheets_of(page, LETTER) == 3
    page.evaluate(NOTE_PRINTS)
    page.route("**/booklet/sheets/", lambda route: held.append(route))
    page.get_by_label("Answers at the back").uncheck()
    page.emulate_media(media="print")
    expect(page.locator("#sheets")).to_be_hidden()
    expect(page.get_by_text("The booklet was not ready")).to_be_visible()
    page.emulate_media(media="null")
    page.keyboard.press("Control+p")
    wait_for(lambda: page.evaluate("!window.prints") and held, "the request for new sheets")
    page.get_by_label("To No.").fill("2")
    held[0].continue_()
    wait_for(lambda: page.evaluate("!window.prints") and len(held) == 2, "the request for the later choice")
    held[1].continue_()
    wait_for(lambda: page.evaluate("window.prints") == [2], "the print")
    page.unroute_all()

    page.context.set_offline(True)
    page.get_by_label("Paper").select_option("a4")
    page.get_by_label("Title").fill("W" * 60)
    page.get_by_label("A line for a name").check()
    page.get_by_label("To No.").fill("3")
    phone.press(phone.button("Print"))
    expect(page.locator("#outcome")).to_contain_text("not up to date")
    page.context.set_offline(False)
    phone.press(phone.button("Print"))
    wait_for(lambda: page.evaluate("window.prints") == [2, 3], "the second print")
    page.reload()
    expect(page.locator("main.ready .name-line")).to_have_count(2)
    assert sheets_of(page, A4) == 2


def test_a_setter_prints_their_own_boards(phone):
    keep(phone, TINY, "Tiny", "Otter")
    keep(phone, AMBIGUOUS, "Unfinished")
    page = phone.page
    page.goto("/my-boards/")
    phone.press(page.get_by_role("link", name="Print"))
    expect(page.locator("#outcome")).to_contain_text("1 of these boards has no single solution")
    page.get_by_label("Unfinished").uncheck()
    for _ in range(2):
        expect(page.locator("figcaption")).to_have_text([re.compile("Tiny · by Otter")])
        page.reload()
