"""The tour's stops at a review."""

from tests.review.reviews import bring, eventful_solve, path_of
from tests.solves import Solving


def test_review(tour):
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
    player.button("Next").click()
    tour.reads("A wrong turn", "wrong patch")
    page.locator(".strip [data-kind=hint]").click()
    tour.reads("You took a hint", "hint")
    smooth = Solving(eventful_solve().code)
    bring(player, smooth.place(smooth.order))
    page.goto(path_of(smooth))
    tour.reads("Well spotted", "praise")
    page.route("**/api/v1/review/", lambda route: route.abort())
    page.reload()
    tour.reads("needs a connection", "offline")
