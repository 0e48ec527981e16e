"""Putting a known solve into a browser, and reading its review."""

import json
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.making import fresh_code
from tests.solves import Solving


def eventful_solve():
    """A stop of 19 s before the fourth patch, a wrong patch that stands for 5 s, and a hint for the last patch but one."""
    solving = Solving(fresh_code("review", 7, "medium"))
    order = solving.order
    solving.place(order[:3]).place(order[3:4], 19).place([solving.wrong_patch(4)[0]]).do("undo", 5).place(order[4:-2])
    return solving.do("hint", 1).do("hint", 1).do("hint", 1, add=[order[-2]]).place(order[-1:])


def bring(player, *solves):
    """Import the solves on You, as a guest would from another browser."""
    player.page.goto("/you/#recent")
    contents = json.dumps({"format": "tatami-progress", "saves": [solving.save() for solving in solves]})
    file = {"name": "progress.json", "mimeType": "application/json", "buffer": contents.encode()}
    player.page.locator("#import").set_input_files(file)
    expect(player.page.locator("#transfer")).to_contain_text("Merged")
    expect(player.page.locator("#recent-solves a").first).to_be_visible()


def path_of(solving):
    return "/review/#" + urlencode({"board": solving.code, "at": solving.now})
