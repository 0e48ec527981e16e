"""A class with no network, with old tabs, and with two teachers at once."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.sources import run_with
from tests.classes.pages import TABLET, go_on, hand_over, scan_card, sign_in_as
from tests.classes.school import codes_for, ok
from tests.servers import wait_for

pytestmark = pytest.mark.slow


@pytest.fixture
def tablet(new_player):
    return new_player(TABLET)


def test_a_card_that_was_scanned_with_no_network_does_not_wait_for_the_next_child(tablet, school):
    scan_card(tablet, school.cards["Otter"], "Otter")
    hand_over(tablet)
    tablet.page.wait_for_load_state("networkidle")
    tablet.page.context.set_offline(True)
    tablet.page.evaluate("card => location.hash = card", school.cards["Wren"])
    expect(tablet.page.get_by_role("alert")).to_contain_text("A card needs a connection.")
    expect(tablet.page.locator("#typed")).to_have_value("")


def test_the_last_childs_tab_starts_no_board_for_the_next(tablet, school):
    path = school.set()
    scan_card(tablet, school.cards["Otter"], "Otter")
    go_on(tablet)
    scan_card(Player(tablet.page.context.new_page()), school.cards["Wren"], "Wren")
    expect(tablet.page.locator("#pupil")).to_have_text("Wren")
    expect(tablet.page.locator("#assignments li")).to_be_visible()
    tablet.synced()
    assert school.grid(path)["Wren"][0]["status"] == "unopened"


def test_a_child_who_breaks_a_rule_of_patches_twice_is_stuck(tablet, school):
    path = school.set()
    scan_card(tablet, school.cards["Otter"], "Otter")
    board = go_on(tablet).board()
    for _ in range(2):
        tablet.swipe((0, 0, board.height, board.width))
        tablet.button("Undo").tap()
    tablet.synced()
    assert school.grid(path)["Otter"][0]["stuck"] == "repeats"


def test_a_board_whose_solution_was_shown_before_it_was_set_opens_empty(tablet, school):
    scan_card(tablet, school.cards["Otter"], "Otter")
    tablet.open("/catalog/1/").aid("Show solution")
    tablet.button("Show it").tap()
    expect(tablet.status).to_contain_text("This is the solution")
    school.set()
    tablet.page.goto("/homework/")
    go_on(tablet).expect_patches(set())
    tablet.win("swipe")


def test_neither_the_device_nor_a_booklet_shows_a_pupil_the_answer(tablet, school):
    school.set()
    scan_card(tablet, school.cards["Otter"], "Otter")
    is_kept = "(ours, code) => ours.readWalk(code).then(Boolean)"
    code = codes_for(school.pupil())[0]
    wait_for(lambda: run_with(tablet.page, "store/kept.js", is_kept, code), "the hints to be kept")
    tablet.open("/catalog/1/")
    tablet.page.route("**/api/v1/**", lambda route: route.abort())
    tablet.button("Hint").tap()
    expect(tablet.page.locator(".ring").first).to_be_visible()
    tablet.aid("Show solution")
    tablet.button("Show it").tap()
    expect(tablet.status).to_contain_text("not kept offline")
    tablet.expect_patches(set())
    tablet.page.unroute_all()
    tablet.page.goto("/booklet/", wait_until="commit")
    expect(tablet.page).to_have_url("/homework/")


def test_a_pupil_in_a_race_has_their_name_and_the_whole_board_in_view(phone, school, clock):
    wish = {"nickname": None, "game": "patches", "numbers": [1], "group": school.id}
    code = ok(school.teacher.post("races/", wish), 201)["code"]
    scan_card(phone, school.cards["Otter"], "Otter")
    phone.press(phone.page.locator(".open-race"))
    expect(phone.page.locator("#lobby .seats li")).to_have_count(1)
    ok(school.teacher.post(f"races/{code}/start/", {}))
    clock.shift(5)
    for part in (phone.page.get_by_role("grid"), phone.button("Undo"), phone.button("Not you?")):
        expect(part).to_be_in_viewport(ratio=1)


def test_pupils_whose_answer_was_lost_are_added_once(player, site, school):
    sign_in_as(player, school, site.url)
    player.page.goto(f"/{school.path}")
    player.button("Add pupils").click()
    player.page.get_by_label("First names").fill("Mole")
    player.page.route("**/pupils/", lambda route: (route.fetch(), route.abort()), times=1)
    player.button("Add them").click()
    expect(player.page.locator("#notices")).to_contain_text("1 pupil is added.")
    assert sorted(pupil["name"] for pupil in school.read()["pupils"]) == ["Finch", "Mole", "Otter", "Wren"]


def test_a_new_title_leaves_what_was_changed_elsewhere_meanwhile(player, site, school):
    path = school.set()
    sign_in_as(player, school, site.url)
    player.page.goto(f"/{path}")
    player.page.locator("#manage").click()
    player.button("Change the homework").click()
    ok(school.teacher.post(f"{path}change/", {"hints": False}), 204)
    player.page.locator("[name=heading]").fill("Factors")
    player.button("Save").click()
    expect(player.page.get_by_role("heading", level=1)).to_have_text("Factors")
    assert ok(school.teacher.get(path))["hints"] is False
