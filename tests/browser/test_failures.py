"""A failed call is named for its cause."""

from playwright.sync_api import expect

CAUSES = [
    (lambda route: route.fulfill(status=500), "The server had a problem."),
    (lambda route: route.fulfill(status=200, body="<h1>Down for repairs</h1>"), "The server had a problem."),
    (lambda route: route.abort(), "The server cannot be reached."),
]


def test_an_answer_in_a_run_that_fails_is_named_and_sent_again(player):
    page = player.page
    page.goto("/clock/")
    page.get_by_label("Relaxed").check()
    player.button("Start").click()
    page.route("**/answers/", CAUSES[0][0])
    player.ready().fill()
    expect(player.status).to_contain_text("The server had a problem. Trying again.")
    page.route("**/answers/", CAUSES[2][0])
    expect(player.status).to_contain_text("The server cannot be reached. Trying again.")
    page.unroute_all()
    expect(page.get_by_role("heading", name="Board 2")).to_be_visible()


def test_a_deal_that_fails_says_offline_only_when_the_device_is(player):
    page = player.page
    for fail, words in CAUSES:
        page.route("**/api/v1/unlimited/", fail)
        page.goto("/unlimited/")
        expect(player.status).to_contain_text(words)
    page.unroute_all()
    page.context.set_offline(True)
    player.button("New game").click()
    expect(player.status).to_contain_text("You are offline.")
