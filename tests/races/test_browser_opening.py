"""The ways into a race: opening one, typing its code, a group's page, and results under You."""

import re

import pytest
from playwright.sync_api import expect

from play.models import Race
from play.races import hosting, standings
from puzzles import catalog
from tests.browser.player import PHONE
from tests.groups.pages import group_of, sign_in_to
from tests.making import approved, make_user
from tests.races.crowds import expect_error, opened_by
from tests.races.pages import join
from tests.races.racers import Racer

pytestmark = pytest.mark.slow


def offer(player, nickname=None):
    player.press(player.button("Start a race"))
    if nickname:
        player.page.get_by_label("A nickname for the race").fill(nickname)


def choose(player, **choices):
    player.page.locator("#new-race summary").click()
    for name, value in choices.items():
        player.page.locator(f"#new-race [name={name}]").select_option(value)


def test_a_guest_opens_a_race_with_the_defaults_and_finds_it_again(phone):
    phone.page.goto("/friends/")
    offer(phone, "Otter")
    expect(phone.page.locator("#new-race summary")).to_contain_text("Patches · 3 boards · Medium")
    phone.button("Open the race").dblclick()
    race = opened_by(phone)
    assert list(Race.objects.values_list("game", "board_count", "difficulty")) == [("patches", 3, "medium")]
    assert race.seats.get().nickname == "Otter"

    phone.page.goto("/friends/")
    expect(phone.page.get_by_role("link", name="Your race is still open")).to_have_attribute("href", f"/r/{race.code}/")
    offer(phone)
    expect(phone.page.get_by_label("A nickname for the race")).to_have_value("Otter")


def test_a_guest_who_joined_by_the_link_has_a_way_back_until_they_leave(phone):
    code, page = Racer("Lynx").open().code, phone.page
    join(phone, code, "Otter")
    page.goto("/friends/")
    page.get_by_role("link", name="Your race is still open").tap()
    page.locator("#lobby [data-part=leave]").tap()
    expect(page.locator("#joining")).to_be_visible()
    assert not page.evaluate("Object.keys(localStorage).some(name => name.endsWith(':last-race'))")


def test_a_lost_answer_makes_no_second_race_of_those_choices(player):
    sign_in_to(player, make_user("otter@example.com"), "/friends/")
    offer(player, "Otter")
    choose(player, game="shikaku", boards="1", difficulty="easy", minutes="5")
    player.page.route("**/api/v1/races/", lambda route: (route.fetch(), route.abort()), times=1)
    player.button("Open the race").click()
    expect_error(player, "Races need a connection")
    player.button("Open the race").click()
    opened_by(player)
    made = Race.objects.values_list("game", "board_count", "difficulty", "minutes")
    assert list(made) == [("shikaku", 1, "easy", 5)]


def test_a_teacher_names_the_boards_and_only_watches(player):
    for seed in range(3):
        catalog.add(approved(seed))
    player.page.goto("/friends/")
    offer(player)
    player.page.get_by_role("radio", name="I only watch").check()
    choose(player, source="named")
    numbers = player.page.get_by_label("Numbers in the catalog")
    for typed, problem in [("", "Type the boards"), ("3-1", "runs backwards"), ("2-4", "has no board 4")]:
        numbers.fill(typed)
        numbers.press("Enter")
        expect_error(player, problem)
        expect(numbers).to_have_value(typed)
    numbers.fill("No. 3, 1 – 2")
    expect(player.page.locator("#new-race summary")).to_contain_text("Patches · 3 boards")
    numbers.press("Enter")
    race = opened_by(player)
    assert [board.entry for board in race.boards.all()] == [3, 1, 2]
    assert race.seats.get().nickname == ""


def test_a_code_is_typed_forgivingly(phone, site):
    code, page = Racer("Lynx").open().code, phone.page
    field = page.get_by_label("Race code")
    page.goto("/r")
    for typed, problem in [(" ./", "Type the code"), ("AAA AAA", "No race has that code")]:
        field.fill(typed)
        phone.button("Join a race").tap()
        expect_error(phone, problem)
    page.context.set_offline(True)
    field.fill(code)
    phone.button("Join a race").tap()
    expect_error(phone, "You are offline. Races need a connection.")
    page.context.set_offline(False)
    for typed in (f" {code[:3]} – {code[3:]}.".lower(), f"Race me: {site.url}/r/{code}/"):
        page.goto("/friends/")
        field.fill(typed)
        field.press("Enter")
        page.wait_for_url(f"/r/{code}/")


def test_members_see_a_groups_race_come_and_go_with_no_reload(new_player):
    group, users = group_of("Breakfast club", "Lynx", "Otter", "Heron")
    lynx, otter, heron = new_player(), new_player(PHONE), new_player()
    sign_in_to(heron, users[2], "/friends/")
    for player, user in [(lynx, users[0]), (otter, users[1])]:
        sign_in_to(player, user, f"/friends/{group.pk}/")
        offer(player)
    lynx.button("Open the race").click()
    race = opened_by(lynx)
    assert race.seats.get().nickname == "Lynx"

    otter.button("Open the race").tap()
    expect(otter.page.get_by_text("Another member has just opened a race")).to_be_visible()
    cards = [
        otter.page.get_by_role("link", name="Lynx is hosting a race"),
        heron.page.get_by_role("link", name=re.compile("A race in .*Breakfast club")),
    ]
    for card in cards:
        expect(card).to_have_attribute("href", f"/r/{race.code}/")
    expect(otter.button("Start a race")).to_be_hidden()
    Racer("Lynx", users[0], race.code).act("end")
    for card in cards:
        expect(card).to_be_hidden()
    expect(otter.button("Start a race")).to_be_visible()


def test_results_show_under_you_a_few_at_a_time(player, site, monkeypatch):
    monkeypatch.setattr(standings, "PAGE", 4)
    user, page = make_user("otter@example.com"), player.page
    for _ in range(5):
        otter = Racer("Otter", user).open(boards=1)
        heron = Racer("Heron", code=otter.code)
        heron.join()
        otter.act("start")
        site.clock.shift(hosting.COUNT_IN * 2)
        heron.solve()
        site.clock.shift(hosting.COUNT_IN)
        otter.solve()
    page.route("**/api/v1/races/*", lambda route: route.abort(), times=1)
    sign_in_to(player, user, "/you/#races")
    expect(page.get_by_text("Your races need a connection")).to_be_visible()
    rows = page.locator("#race-results a")
    for label, count in [("Try again", 3), ("Show more races", 4), ("Show more races", 5)]:
        player.button(label).click()
        expect(rows).to_have_count(count)
    expect(player.button("Show more races")).to_be_hidden()
    expect(rows.first).to_contain_text("2nd of 2")
    expect(rows.first).to_have_attribute("href", f"/r/{otter.code}/")
