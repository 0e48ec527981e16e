from puzzles.engine.proof import prove
from tests.browser.firefox import Firefox
from tests.browser.player import corners
from tests.servers import wait_for


def test_a_drag_survives_a_reload_and_the_board_can_be_won(site, entries):
    first, *rest = prove(entries[0].board.code).solution
    with Firefox() as firefox:
        firefox.open(f"{site.url}/catalog/1/")
        firefox.drag(*corners(first))
        assert firefox.count("[data-patch]") == first.area
        firefox.reload()
        wait_for(lambda: firefox.count("[data-patch]") == first.area, "the patch to come back")
        for patch in rest:
            firefox.drag(*corners(patch))
        wait_for(lambda: firefox.count("#win[open]"), "the win sheet")
