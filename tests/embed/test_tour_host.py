import re

import pytest
from playwright.sync_api import expect

from tests.dashboard.test_counts import play_a_fortnight
from tests.groups.pages import sign_in_to


def test_embed_and_privacy(tour, settings):
    settings.CONTACT_EMAIL, settings.SITE_COLOUR = "puzzles@example.com", "#b3121d"
    tour.visit("/privacy/", "privacy", whole=True)
    tour.visit("/embed/?theme=auto", "embed", ready="[data-part=start]:not([aria-disabled])")
    tour.player.ready()
    tour.see("embedded board")
    tour.player.win()
    tour.see("embedded win")


@pytest.mark.slow
@pytest.mark.parametrize("tour", ["en", "desktop"], indirect=True)
def test_dashboard(tour, administrator):
    play_a_fortnight()
    sign_in_to(tour.player, administrator, "/")
    tour.public = False
    tour.visit("/admin/", "dashboard", whole=True)
    expect(tour.page.get_by_role("link", name="Dailies", exact=True)).to_have_css(
        "color", re.compile(r"15, 118, 110|94, 234, 212")
    )
    tour.visit("/admin/embed/", "snippet", whole=True)
