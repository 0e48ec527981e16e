"""A race's own page, from joining to the rematch."""

import re
from pathlib import Path

from django.utils import timezone
from playwright.sync_api import expect

from play.models import Race
from tests.browser.player import PHONE
from tests.races import racers
from tests.races.pages import POLL, catch_up, expect_board, heading, host, join, pass_time, skip_count_in, try_join


def test_three_players_race_under_a_watching_host_through_a_reload_and_a_rematch(site, new_player):
    teacher = new_player()
    code = host(teacher, None)
    expect(teacher.button("Start")).to_be_hidden()
    expect(teacher.page.get_by_role("link", name="Results")).to_be_hidden()
    otter, heron = join(new_player(), code, "Otter"), join(new_player(), code, "Heron")
    finch = join(new_player(PHONE), code, "Finch")
    players = (otter, heron, finch)
    expect(teacher.page.locator(".seats bdi").locator("visible=true").first).to_have_text("Otter")
    expect(heading(teacher, "3 players")).to_be_visible()
    expect(otter.button("Start")).to_be_hidden()
    with teacher.page.expect_response("**/start/"):
        teacher.button("Start").click()
    skip_count_in(site, teacher, *players)
    assert len({expect_board(player, 1).board() for player in players}) == 1

    first = next(patch for patch in finch.solution() if patch.area > 1)
    finch.swipe(first)
    finch.expect_patches({first})
    finch.reload().expect_patches({first})
    expect(finch.page.locator("[role=gridcell]:focus")).to_have_css("outline-style", "none")
    for player, how in [(finch, "swipe"), (otter, "drag"), (heron, "type_corners")]:
        player.fill(how)
        expect_board(player, 2)
    expect(heron.page.get_by_text("Race · 3rd of 3")).to_be_visible()
    expect(teacher.page.locator("#watching .done")).to_have_count(3)
    expect(teacher.page.locator("#watching")).to_contain_text(code)
    otter.fill()
    expect(heading(otter, "You have finished")).to_be_visible()
    finch.fill("swipe")
    expect(otter.page.get_by_text("1st of 3 · 1 still playing")).to_be_visible()
    heron.fill()

    expect(heading(otter, "You won!")).to_be_visible()
    expect(teacher.page.locator(".podium .name")).to_have_text(["Otter", "Finch", "Heron"])
    expect(finch.page.locator("tr.you td")).to_have_text([re.compile(r"^\d+:\d\d$")] * 3)
    expect(finch.page.get_by_role("link", name="CSV")).to_be_hidden()
    with teacher.page.expect_download() as download:
        teacher.page.get_by_role("link", name="CSV").click()
    assert "Heron" in Path(download.value.path()).read_text()

    finch.button("Rematch").tap()
    expect(heading(finch, "3 players")).to_be_visible()
    for player in (teacher, *players):
        player.page.wait_for_url(f"/r/{Race.objects.get(code=code).rematch}/")
        expect(heading(player, "3 players")).to_be_visible()
    expect(teacher.page.get_by_text("Not here")).to_have_count(0)
    expect(teacher.button("Start")).to_be_visible()
    teacher.page.get_by_role("link", name="Results").click()
    expect(teacher.page.get_by_role("link", name="CSV")).to_have_attribute("href", f"/api/v1/races/{code}/csv/")


def test_the_count_in_follows_the_servers_clock_and_no_board_comes_before_it_ends(site, player):
    site.clock.move_to(timezone.now(), tick=False)
    player.page.clock.install()
    host(player, "Otter")
    player.page.clock.pause_at(player.page.evaluate("Date.now()") / 1000 + 3600)
    asked = []
    player.page.on("request", lambda request: "/board/" in request.url and asked.append(request))
    with player.page.expect_response(POLL):
        catch_up(player)
    player.button("Start").click()
    expect(heading(player, "Get ready")).to_be_visible()
    for figure in "321":
        pass_time(site, player, seconds=1)
        expect(player.page.locator(".starts-in")).to_have_text(figure)
    expect(player.page.locator(".starts-in")).to_have_css("font-size", "112px")  # Not the style of a stroke's count.
    assert not asked
    pass_time(site, player, seconds=1)
    expect_board(player, 1)
    expect(player.page.locator("#timer")).to_have_text("4:00")


def test_the_board_is_whole_on_a_small_phone_and_the_strip_moves_nothing_and_says_nothing(site, phone):
    leader, *_ = racers.running(site.clock, "Heron", "Otter", "Lynx", "Wren")
    page = expect_board(join(phone, leader.code, "Finch"), 1).page
    expect(page.locator(".strip .name")).to_have_text(["Heron", "Otter", "Lynx", "You"])
    expect(page.locator("#table button:visible")).to_have_text(["Undo", "Redo", "Leave"])
    place, said = page.locator("#stage").bounding_box(), phone.status.text_content()
    leader.solve()
    expect(page.locator(".strip .done")).to_have_count(1)
    expect(page.get_by_text("Race · 0 of 2 boards")).to_be_visible()
    assert page.locator("#stage").bounding_box() == place
    assert phone.status.text_content() == said
    assert place["width"] > 300
    assert page.evaluate("document.documentElement.scrollHeight") <= page.viewport_size["height"]


def test_a_code_is_forgiven_its_case_and_a_taken_nickname_can_be_changed(site, player):
    (otter,) = racers.lobby("Otter")
    player.page.goto(f"/r/{otter.code.lower()}/")
    player.page.wait_for_url(f"/r/{otter.code}/")
    try_join(player, "otter")
    expect(player.page.locator("#join .error")).not_to_be_empty()
    try_join(player, "<b>Lynx</b>")
    expect(player.page.locator(".seats .you bdi")).to_have_text("<b>Lynx</b>")
    player.button("Leave").click()
    expect(heading(player, "Join the race")).to_be_visible()
    assert otter.table() == [("Otter",)]
    player.button("Join").click()
    expect(heading(player, "2 players")).to_be_visible()


def test_an_unknown_a_full_a_closed_and_a_finished_race_each_say_so(site, player):
    player.page.goto("/r/BBBBBB/")
    expect(heading(player, "No race has this code")).to_be_visible()
    (otter,) = racers.lobby("Otter")
    racers.fill(otter.code, 60)
    player.page.goto(f"/r/{otter.code}/")
    expect(heading(player, "This race is full")).to_be_visible()
    player.button("Watch the race").click()
    expect(heading(player, "60 players")).to_be_visible()
    otter.act("end")
    expect(heading(player, "This race is closed")).to_be_visible()
    (heron,) = racers.running(site.clock, "Heron", boards=1)
    heron.solve()
    player.page.goto(f"/r/{heron.code}/")
    expect(heading(player, "Heron won")).to_be_visible()
    expect(player.page.get_by_text("This race is over")).to_be_visible()
    expect(player.button("Rematch")).to_be_hidden()


def test_a_removed_player_is_told_so_also_after_a_reload(site, player, phone):
    join(phone, host(player, "Otter"), "Rude")
    player.button("Remove Rude").click()
    player.button("Remove").click()
    expect(heading(player, "1 player")).to_be_focused()
    expect(heading(phone, "The host removed you from this race")).to_be_visible()
    phone.page.reload()
    expect(heading(phone, "The host removed you from this race")).to_be_visible()


def test_a_player_takes_over_from_a_host_who_has_gone(site, player):
    (otter,) = racers.lobby("Otter")
    join(player, otter.code, "Heron")
    expect(player.page.get_by_text("Waiting for Otter to start.")).to_be_visible()
    expect(player.button("Take over as host")).to_be_hidden()
    pass_time(site, player, minutes=3)
    player.button("Take over as host").press("Enter")
    expect(player.button("Start")).to_be_focused()
    with player.page.expect_response("**/start/"):
        player.page.keyboard.press("Enter")
    skip_count_in(site, player)
    expect(expect_board(player, 1).cell(0, 0)).to_be_focused()


def test_a_host_ends_the_race_and_the_unfinished_board_can_be_played_at_leisure(site, player, phone):
    code = host(player, None)
    join(phone, code, "Finch")
    with player.page.expect_response("**/start/"):
        player.button("Start").click()
    skip_count_in(site, player, phone)
    expect_board(phone, 1).fill()
    first = next(patch for patch in expect_board(phone, 2).solution() if patch.area > 1)
    phone.drag(first)
    player.button("End the race").click()
    player.button("End it").click()
    expect(phone.page.get_by_text("1st of 1 · 1 of 2 boards")).to_be_visible()
    phone.page.evaluate("navigator.share = async ({text}) => { window.shared = text }; 0")
    phone.button("Share").tap()
    assert "🟩⬜ · 1st of 1" in phone.page.evaluate("shared")
    phone.page.get_by_role("link", name="Board 2").tap()
    phone.page.wait_for_url("**/b/**")
    phone.ready().expect_patches({first})


def test_a_player_who_is_removed_the_moment_they_join_is_told_so(site, player):
    (otter,) = racers.lobby("Otter")

    def remove_at_once(route):
        response = route.fetch()
        otter.act(f"players/{response.json()['seat']['id']}/remove")
        route.fulfill(response=response)

    player.page.route("**/join/", remove_at_once)
    join(player, otter.code, "Rude")
    expect(heading(player, "The host removed you from this race")).to_be_visible()
