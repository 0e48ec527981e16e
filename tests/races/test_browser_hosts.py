"""A teacher keeps a class in hand, and a pupil can step out."""

from playwright.sync_api import expect

from tests.races import racers
from tests.races.pages import catch_up, expect_board, heading, host, join, skip_count_in


def test_a_host_renames_removes_lets_back_and_locks_in_mid_race(site, phone, player, new_player):
    code = host(phone, "Teacher")
    join(player, code, "Rude")
    phone.button("Remove Rude").tap()
    phone.button("Remove").tap()
    expect(heading(player, "The host removed you from this race")).to_be_visible()
    phone.button("Undo").tap()
    expect(heading(player, "Live race")).to_be_visible()
    phone.button("Start").tap()
    expect(heading(phone, "Get ready")).to_be_visible()
    skip_count_in(site, phone, player)
    expect_board(phone, 1).button("Players").tap()
    phone.button("Rename Rude").tap()
    phone.button("Hide it").tap()
    expect(phone.page.locator("#players li")).to_contain_text("Player 2")
    phone.page.get_by_label("Lock the race").check()
    late = new_player()
    late.page.goto(f"/r/{code}/")
    expect(heading(late, "This race is locked")).to_be_visible()

    expect_board(player, 1).drag(patch := max(player.solution(), key=lambda patch: patch.area))
    player.button("Leave").click()
    player.page.locator("#asking").get_by_role("button", name="Leave").click()
    expect(player.page.get_by_label("Your nickname")).to_have_value("Player 2")
    player.button("Join").click()
    expect_board(player, 1).expect_patches({patch})


def test_a_closed_rematch_leads_back_to_a_race_that_can_have_another(site, player):
    code = host(player, "Otter", boards=1)
    player.button("Start").click()
    expect(heading(player, "Get ready")).to_be_visible()
    skip_count_in(site, player)
    expect_board(player, 1, of=1).fill()
    player.button("Rematch").click()
    player.button("Leave").click()
    player.page.locator("#asking").get_by_role("button", name="Leave").click()
    player.page.get_by_role("link", name="Back to the last race").click()
    assert code in player.page.url
    player.button("Rematch").click()
    expect(player.button("Start")).to_be_visible()


def test_the_projector_shows_whole_names_and_patches_and_keeps_the_results_through_a_rematch(site, player, phone):
    code, page = host(player, None), player.page
    join(phone, code, "Maximiliane Wolkenstein")
    racers.fill(code, 30)
    page.goto(f"/r/{code}/screen/")
    player.button("Start the race").click()
    expect(heading(player, "Get ready")).to_be_visible()
    skip_count_in(site, player, phone)
    expect_board(phone, 1).swipe(max(phone.solution(), key=lambda patch: patch.area))
    lane = page.locator("#lanes .lane", has_text="Maximiliane")
    expect(lane.locator("i").first).to_have_attribute("style", f"--drawn: {100 // len(phone.solution())}%;")
    assert lane.locator("bdi").evaluate("name => name.scrollWidth <= name.clientWidth")
    racers.wait(site.clock, 3600)
    catch_up(player)
    player.button("Rematch").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the last results").click()
    assert download.value.suggested_filename == f"race-{code}.xlsx"
