"""A player at a real browser page."""

import time
from contextlib import nullcontext, suppress

from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

from puzzles.engine.board import Board, Clue, Shape
from puzzles.engine.solver import solve
from tests.browser.sources import run_with
from tests.making import PASSWORD

CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1366, "height": 768}}

_SECONDS_PER_PATCH = 0.11
_READ_CLUES = """cells => cells.map(cell => {
    const clue = cell.querySelector(".clue");
    return [+cell.dataset.row, +cell.dataset.col, clue?.classList[1], +clue?.textContent || null];
})"""


def corners(patch):
    row, col, height, width = patch
    return (row, col), (row + height - 1, col + width - 1)


class Player:
    def __init__(self, page):
        self.page = page
        self.status = page.locator("#status")
        self.question = page.locator("#guest-question")
        self.win_sheet = page.locator("dialog[open]", has=page.get_by_role("heading", name="Solved"))

    def open(self, path, *, start=True):
        self.page.goto(path)
        return self.ready(start=start)

    def reload(self, *, start=True):
        self.page.reload()
        return self.ready(start=start)

    def put_away(self):
        """Leave the site before its player changes. An open page would reload, and could cut off the next `goto`."""
        self.page.goto("about:blank")

    def ready(self, *, start=True):
        """Wait for the board, and press Start if it is a covered daily. With `start` off, the cover stays."""
        grid, cover = self.page.get_by_role("grid"), self.page.locator("[data-part=start]:not([aria-disabled])")
        expect(grid.or_(cover)).to_be_visible()
        if start:
            if cover.is_visible():
                with suppress(PlaywrightTimeout):  # A solve from another device takes the cover away by itself.
                    self.press(cover)
            expect(grid).to_be_visible()
        return self

    def press(self, target):
        """Tap on a phone, and click elsewhere."""
        (target.tap if self.page.evaluate("navigator.maxTouchPoints") else target.click)()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def aid(self, name):
        self.page.get_by_label("More aids").click()
        self.button(name).click()

    def close_sheet(self):
        if self.page.locator("#win[open]").count():
            self.press(self.page.locator("#win .close"))

    def play_again(self):
        self.close_sheet()
        self.press(self.button("Play again"))

    def report(self):
        self.close_sheet()
        self.aid("Report")

    def see_steps(self):
        self.page.locator("#win-review").click()
        self.page.locator("#steps").click()
        expect(self.button("Play again")).to_be_visible()

    def cell(self, row, col):
        return self.page.locator(f'[role=gridcell][data-row="{row}"][data-col="{col}"]')

    def centre(self, cell):
        box = self.cell(*cell).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def board(self):
        """Read the board off the page, as a person would."""
        cells = self.page.get_by_role("gridcell").evaluate_all(_READ_CLUES)
        clues = [Clue(row, col, Shape(shape), area) for row, col, shape, area in cells if shape]
        return Board(cells[-1][1] + 1, cells[-1][0] + 1, tuple(clues))

    def solution(self):
        return solve(self.board()).solutions[0]

    def patches(self):
        names = self.page.locator("[data-patch]").evaluate_all("cells => cells.map(cell => cell.dataset.patch)")
        return {tuple(map(int, name.split(","))) for name in names}

    def expect_patches(self, patches):
        expect(self.page.locator("[data-patch]")).to_have_count(sum(height * width for *_, height, width in patches))
        for patch in patches:
            expect(self.cell(*patch[:2])).to_have_attribute("data-patch", ",".join(map(str, patch)))

    def hold_drag(self, start, end):
        self.page.mouse.move(*self.centre(start))
        self.page.mouse.down()
        self.page.mouse.move(*self.centre(end), steps=2)

    def drag(self, patch):
        self.hold_drag(*corners(patch))
        self.page.mouse.up()

    def touch(self, *events):
        """Send (kind, cells) touch events, with one finger on each cell."""
        session = self.page.context.new_cdp_session(self.page)
        for kind, cells in events:
            points = [dict(zip("xy", self.centre(cell), strict=True), id=n) for n, cell in enumerate(cells)]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        session.detach()

    def swipe(self, patch):
        end, start = corners(patch)
        self.touch(("touchStart", [start]), ("touchMove", [end]), ("touchEnd", []))

    def tap_corners(self, patch):
        for corner in corners(patch):
            self.page.touchscreen.tap(*self.centre(corner))

    def tap_twice(self, patch):
        for corner in corners(patch):
            self.cell(*corner).click()

    def type_corners(self, patch):
        for _ in range(30):
            if self.page.evaluate("document.activeElement.role") == "gridcell":
                break
            self.page.keyboard.press("Tab")
        for (row, col), key in zip(corners(patch), ("Enter", "Space"), strict=True):
            at = self.page.evaluate("({...document.activeElement.dataset})")
            down, right = row - int(at["row"]), col - int(at["col"])
            for arrow in ["Down"] * down + ["Up"] * -down + ["Right"] * right + ["Left"] * -right:
                self.page.keyboard.press(f"Arrow{arrow}")
            self.page.keyboard.press(key)

    def fill(self, how="drag"):
        """Place what is missing, no quicker than a hand could: the site does not believe a quicker time."""
        placed, solution = self.patches(), self.solution()
        missing = [patch for patch in solution if patch not in placed]
        credible_at = None
        for patch in missing:
            if credible_at and patch == missing[-1]:
                time.sleep(max(0, credible_at - time.monotonic()))
            getattr(self, "tap_twice" if patch.area == 1 else how)(patch)
            credible_at = credible_at or time.monotonic() + len(solution) * _SECONDS_PER_PATCH

    def win(self, how="drag"):
        self.fill(how)
        expect(self.win_sheet).to_be_visible()

    def set_hidden(self, hidden):
        self.page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def sign_up(self, email, *, is_mine=True):
        self._submit("/accounts/signup/", "Sign up", email=email, password1=PASSWORD)
        self.answer(is_mine).ready()

    def sign_in(self, email, *, is_mine=True):
        self._submit("/accounts/login/", "Sign in", login=email, password=PASSWORD)
        self.answer(is_mine).ready()

    def sign_out(self):
        self._submit("/accounts/logout/", "Sign out")
        self.ready()

    def answer(self, is_mine=True):
        """After a sign-in, say whose the guest's progress is, if there is any."""
        asked = "document.querySelector('#guest-question[open]')"
        self.page.wait_for_function(f"() => {asked} || !document.cookie.includes('tatami_unasked')")
        if self.question.is_visible():
            with self.page.expect_navigation() if is_mine else nullcontext():
                self.press(self.question.get_by_role("button").nth(0 if is_mine else 1))
        return self

    def synced(self):
        """Wait until the server has all of this browser's moves."""
        run_with(self.page, "store/sync.js", "ours => ours.syncNow()")
        self.page.evaluate("dispatchEvent(new Event('online'))")
        expect(self.page.locator("#sync")).to_have_text("Saved")

    def _submit(self, path, button, **fields):
        self.page.goto(path)
        for name, value in fields.items():
            self.page.locator(f"main [name={name}]").fill(value)
        with self.page.expect_navigation():
            self.button(button).click()
