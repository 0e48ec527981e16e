"""Fixtures for a real Chromium. Each player has a browser profile of their own."""

import pytest
from playwright.sync_api import expect, sync_playwright

from . import tools
from .browser.player import CHROMIUM_FLAGS, DESKTOP, Player

expect.set_options(timeout=15_000)
# Chromium would start a process for each profile's next page, which mostly never comes.
_NO_SPARE_PROCESS = ["--disable-site-isolation-trials", "--renderer-process-limit=1"]
SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}, configurable: true})"


@pytest.fixture(scope="session")
def chromium():
    path = tools.need("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*CHROMIUM_FLAGS, *_NO_SPARE_PROCESS])


@pytest.fixture
def player_at(chromium):
    """Open a new profile on a site. A script error, or anything that the CSP blocks, fails the test."""
    contexts, faults = [], []

    def open_profile(url, device=DESKTOP, *, fetches_ahead=False, **options):
        context = chromium.new_context(base_url=url, **device, **({"service_workers": "block"} | options))
        if not fetches_ahead and "service_workers" not in options:  # Spare boards would change what a test is dealt.
            context.add_init_script(SAVE_DATA)
        context.set_default_timeout(15_000)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        contexts.append(context)
        return Player(context.new_page())

    yield open_profile
    for context in contexts:
        context.close()
    assert not faults, faults
