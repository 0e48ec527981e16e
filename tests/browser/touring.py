"""The `tour` fixture, which checks a page in one state. At each stop the page must fit the window's width.

A phone makes it in each language but English, and no text may be cut off. German, the longest, gets one of 320 px.
A desktop makes it in the pseudo-language, in
which no text may be unmarked or spliced. axe must find nothing on the desktop, in the dark theme, nor on the German
phone, in the light. `TOUR="en ja"` picks other passes. `make screenshots` saves pictures, of English by default.
"""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests import tools
from tests.browser.player import DESKTOP, PHONE
from tests.browser.translated import speak
from tests.pseudo_language import faults_on

AXE = tools.ROOT / "node_modules/axe-core/axe.min.js"
FOLDER = os.environ.get("SCREENSHOTS")
PASSES = os.environ.get("TOUR", "en desktop" if FOLDER else "de ja es desktop").split()
NARROW = PHONE | {"viewport": {"width": 320, "height": 640}}
CUT_OFF = (Path(__file__).parent / "cut_off.js").read_text()
VIOLATIONS = """async () => (await axe.run({preload: false, resultTypes: ["violations"]})).violations
    .flatMap(rule => rule.nodes.slice(0, 2).map(node => `${rule.id}: ${node.html.slice(0, 150)}`))"""


class Tour:
    def __init__(self, player, device, chapter, language):
        self.player, self.page, self.device, self.chapter = player, player.page, device, chapter
        self.stops, self.faults, self.public = 0, [], True
        self.checks_words = device == "desktop" and not FOLDER
        self.language, self.runs_axe = language, language in ("en", "de")  # It is most of the cost.

    def see(self, name, *, whole=False):
        page, self.stops = self.page, self.stops + 1
        if self.public and self.runs_axe and not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text())
        for theme in ("light", "dark") if FOLDER else ("light" if self.device == "phone" else "dark",):
            page.emulate_media(color_scheme=theme)
            if FOLDER:
                file = f"{self.chapter}-{self.stops:02}-{name.replace(' ', '-')}.png"
                page.screenshot(
                    path=Path(FOLDER, f"{self.device}-{theme}", self.language.replace("en", ""), file),
                    full_page=whole,
                    animations="disabled",
                )
            if self.public and self.runs_axe:  # Django's own admin markup does not pass.
                self.faults += [f"{name}, {theme}: {fault}" for fault in page.evaluate(VIOLATIONS)]
        if self.public and self.checks_words:
            self.faults += [f"{name}: {fault}" for fault in faults_on(page)]
        if self.public and self.device == "phone" and page.evaluate(CUT_OFF):
            page.wait_for_timeout(300)  # It counts only if it lasts.
            self.faults += [f"{name}: cut off: {text}" for text in page.evaluate(CUT_OFF)]
        if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
            self.faults.append(f"{name}: too wide")

    def visit(self, path, name, *, ready="main, #content", whole=False):
        self.page.goto(path)
        expect(self.page.locator(ready).first).to_be_visible()
        self.see(name, whole=whole)

    def reads(self, text, name):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()
        self.see(name)

    def visit_cut_off(self, name, failure):
        """See a page while its call to the API hangs, and again once that call fails."""
        self.page.route(f"**/api/v1/{name}/", lambda route: None)
        self.visit(f"/{name}/", f"{name} loading")
        self.page.route(f"**/api/v1/{name}/", lambda route: route.abort())
        self.page.reload()
        self.reads(failure, f"{name} offline")
        self.page.unroute_all()

    def submit(self, button, **fields):
        for name, value in fields.items():
            self.page.locator(f"main [name={name}]").fill(value)
        with self.page.expect_navigation():
            self.player.button(button).click()


@pytest.fixture(params=[pytest.param(name, marks=pytest.mark.slow) for name in PASSES])
def tour(request, new_player, monkeypatch):
    tools.need("node")
    device, language = ("desktop", "en") if request.param == "desktop" else ("phone", request.param)
    if language != "en":
        speak(monkeypatch, language)
    phone = NARROW if language == "de" else PHONE
    player = new_player(phone if device == "phone" else DESKTOP, reduced_motion="reduce", locale=language)
    tour = Tour(player, device, request.node.originalname.removeprefix("test_").replace("_", "-"), language)
    if tour.checks_words:
        request.getfixturevalue("pseudo_language")
    yield tour
    assert not tour.faults, "\n".join(tour.faults)
