"""What a guest is told about where progress is kept."""

import json

import pytest
from playwright.sync_api import expect

from tests.making import TINY, many_solved_saves

pytestmark = pytest.mark.slow

AS_SAFARI = "Object.defineProperty(navigator, 'vendor', {value: 'Apple Computer, Inc.'})"
OFFER = "Keep it in an account"


def bring(player, count):
    text = json.dumps({"format": "tatami-progress", "saves": many_solved_saves(count)})
    player.page.goto("/stats/")
    file = {"name": "progress.json", "mimeType": "application/json", "buffer": text.encode()}
    player.page.get_by_label("Import").set_input_files(file)
    expect(player.page.locator("#transfer")).to_contain_text("Merged")


def test_a_guest_with_five_boards_in_any_mode_is_told_of_safaris_week_and_can_export(phone, entries):
    phone.page.add_init_script(AS_SAFARI)
    bring(phone, 3)
    phone.open(f"/b/{TINY}/").win()
    expect(phone.page.get_by_role("link", name=OFFER)).to_be_hidden()
    phone.open("/catalog/1/").win()
    expect(phone.win_sheet).to_contain_text("after a week away, and an installed app starts without it")
    expect(phone.page.get_by_role("link", name=OFFER)).to_be_visible()
    phone.page.get_by_role("link", name="Export it").tap()
    expect(phone.button("Export")).to_be_in_viewport()
    expect(phone.page.get_by_text("leaves out Beat the Clock runs")).to_be_visible()


def test_other_browsers_hear_of_no_week_and_an_account_is_offered_nothing(player, user):
    bring(player, 5)
    player.page.goto("/in-progress/")
    expect(player.page.locator("#keeping")).to_contain_text("Your progress is in this browser only.")
    player.sign_in(user.email)
    player.open(f"/b/{TINY}/").win()
    expect(player.page.get_by_role("link", name=OFFER)).to_be_hidden()


def test_a_guest_with_five_runs_is_offered_an_account_and_no_file(player):
    page = player.page
    page.goto("/clock/")
    expect(player.button("Start")).to_be_enabled()
    token = {"X-CSRFToken": next(cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "csrftoken")}
    for _ in range(5):
        page.request.post("/api/v1/clock/runs/", data={"pace": "relaxed"}, headers=token)
    player.reload().button("Quit").click()
    player.button("Quit the run").click()
    expect(page.locator("#end-sign-in a")).to_have_text([OFFER])


def test_an_installed_app_says_once_why_it_starts_empty(phone):
    phone.page.add_init_script("navigator.standalone = true")
    phone.page.goto("/help/")
    expect(phone.page.locator("#notices")).to_contain_text("does not share your browser’s progress")
    with phone.page.expect_response("**/me/"):
        phone.page.reload()
    expect(phone.page.locator("#notices")).to_be_empty()
