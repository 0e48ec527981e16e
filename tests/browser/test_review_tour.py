"""The tour's stops at a review."""

from tests.browser.reviews import bring, eventful_solve
from tests.browser.test_every_page import pseudo_language, pseudo_locale, tour  # noqa: F401


def test_review(tour):  # noqa: F811
    player, page = tour.player, tour.page
    tour.visit("/review/", "missing", ready="#missing")
    bring(player, eventful_solve())
    page.locator("#recent").scroll_into_view_if_needed()
    tour.see("latest solves")
    page.locator("#recent-solves a").click()
    tour.reads("your longest stop", "stop")
    player.button("Show why").click()
    tour.reads("Hide why", "why")
    player.button("Hide why").click()
    for text, name in [("A wrong turn", "wrong patch"), ("Well spotted", "praise")]:
        player.button("Next").click()
        tour.reads(text, name)
    page.locator(".strip [data-kind=hint]").click()
    tour.reads("You took a hint", "hint")
    page.route("**/api/v1/review/", lambda route: route.abort())
    page.reload()
    tour.reads("needs a connection", "offline")
    assert not tour.faults, "\n".join(tour.faults)
