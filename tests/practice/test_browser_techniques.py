import pytest
from playwright.sync_api import expect

from tests.groups.pages import sign_in_to
from tests.making import Api, make_user
from tests.practice.practising import asked, improving_saves, timed_save

pytestmark = pytest.mark.slow


def row(player, technique):
    return player.page.locator(f"[data-technique={technique}]")


def count_questions(player):
    asked_about = []
    player.page.on("request", lambda request: request.url.endswith("/api/v1/review/") and asked_about.append(request))
    return asked_about


def test_figures_follow_the_account_are_asked_for_once_and_are_hidden_from_the_next_person(player, new_player):
    user, page, questions = make_user("otter@example.com"), player.page, count_questions(player)
    too_quick, revealed = timed_save(20, lambda _: 0.01), timed_save(21, lambda _: 5)
    given_up = revealed | {"logs": [{"moves": [{"do": "reveal", "at": revealed["opened"]}], "elapsed": 0}]}
    Api(user).sync(*improving_saves(), too_quick, given_up, revealed | {"round": 2})
    sign_in_to(player, user, "/you/#techniques")
    for _ in range(2):
        expect(page.locator("#techniques-note")).to_contain_text("your last 8 solves")
        expect(row(player, "only_fit")).to_contain_text("Getting quicker")
        expect(row(player, "only_reach").locator(".time")).to_have_text("21 s")
        expect(page.get_by_text("Your slowest technique")).to_be_visible()
        expect(row(player, "look_ahead")).to_contain_text("Too little to go on")
        page.reload()
    page.get_by_role("link", name="Practise", exact=True).click()
    expect(asked(player).page.get_by_label("Technique")).to_have_value("only_reach")
    assert len(questions) == 8
    second = new_player()
    sign_in_to(second, user, "/you/#techniques")
    expect(row(second, "only_reach").locator(".time")).to_have_text("21 s")
    player.sign_out()
    page.goto("/you/#techniques")
    expect(page.locator("#techniques-note")).to_contain_text("Solve a few boards")
    expect(row(player, "only_fit")).to_contain_text("Too little to go on")


def test_a_guests_solve_is_looked_at_once_the_server_can_be_reached(player):
    page = player.page
    player.open("/").win()
    page.route("**/api/v1/review/", lambda route: route.abort())
    page.goto("/you/#techniques")
    expect(page.locator("#techniques-note")).to_have_text("1 solve could not be looked at just now.")
    page.unroute_all()
    with page.expect_response("**/api/v1/review/") as reply:
        page.reload()
    assert reply.value.json()["placements"]
    expect(page.locator("#techniques-note")).to_contain_text("Solve a few boards")
