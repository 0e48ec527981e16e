"""The tour's stops at practice, and at the techniques on You."""

from playwright.sync_api import expect

from tests.groups.pages import sign_in_to
from tests.making import Api, make_user
from tests.practice.practising import answers, improving_saves, wrong_patch


def test_practice(tour):
    player, page = tour.player, tour.page
    page.add_init_script("Math.random = () => 0")
    tour.visit("/practice/?technique=only_reach", "asked", ready="[role=grid]")
    player.drag(answers(player)[0])
    tour.reads("That’s right", "right")
    page.evaluate("""localStorage["tatami:own:guest:practice-shikaku-look_ahead"] = '{"level":5,"run":2}'""")
    page.goto("/practice/?technique=look_ahead&game=shikaku")
    player.ready().drag(wrong_patch(player))
    tour.reads("Not that one", "wrong")
    player.button("Show why").click()
    expect(page.locator(".ring").first).to_be_visible()
    expect(page.locator(".lead-in")).to_have_css("display", "block")  # The steps have their styles.
    tour.see("why")
    player.button("Show patch").press("Enter")
    tour.reads("Here is its patch", "shown")
    page.route("**/api/v1/practice/*", lambda route: route.abort())
    page.reload()
    tour.reads("need a connection", "offline")


def test_techniques(tour):
    page, user = tour.page, make_user("otter@example.com")
    page.goto("/you/#techniques")
    page.locator("#techniques ul").scroll_into_view_if_needed()
    tour.reads("Solve a few boards", "too little")
    Api(user).sync(*improving_saves())
    sign_in_to(tour.player, user, "/you/#techniques")
    page.locator("#techniques ul").scroll_into_view_if_needed()
    tour.reads("Getting quicker", "figures")
