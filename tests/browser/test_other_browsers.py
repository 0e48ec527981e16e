"""Firefox, and WebKit, which is the engine of every browser on an iPhone."""

import pytest

from puzzles.engine.proof import prove
from tests.browser import drivers
from tests.browser.player import corners

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("launch", [drivers.firefox, drivers.webkit], ids=["firefox", "webkit"])
def test_drags_survive_a_reload_and_leaving_and_the_board_can_be_won(site, entries, launch):
    first, second, *rest = prove(entries[0].board.code).solution
    with launch() as browser:
        browser.open(f"{site.url}/catalog/1/")
        browser.expect("[role=grid]")
        browser.drag(*corners(first))
        browser.reload()
        browser.expect("[data-patch]", first.area)

        # The page that is left is frozen for Back, and must not hold the database while it is.
        browser.drag(*corners(second))
        browser.open(f"{site.url}/catalog/")
        browser.expect(".card.started .patch", 2)
        browser.back()
        browser.expect("[data-patch]", first.area + second.area)
        for patch in rest:
            browser.drag(*corners(patch))
        browser.expect("#win[open]")
        assert browser.count(".notice") == 0
        browser.open(f"{site.url}/catalog/")
        browser.expect(".card.solved")
