"""One browser profile, used by one person after another."""

import pytest
from playwright.sync_api import expect

from accounts.models import User
from play.models import ClockRun, Save, Solve
from tests.accounts.steps import NEWER
from tests.browser.player import Player
from tests.making import PASSWORD, link_in

pytestmark = pytest.mark.slow


def made_boards(player):
    player.page.goto("/my-boards/")
    expect(player.page.locator("#boards li, #none:visible")).to_have_count(1)
    return player.page.locator("#boards li")


def show_solution(player):
    player.aid("Show solution")
    player.button("Show it").click()
    expect(player.status).to_contain_text("This is the solution")


def test_a_draft_follows_its_maker_into_the_account_and_is_hidden_from_the_next_person(player, user):
    player.open("/create/").drag((0, 0, 2, 6))
    player.sign_in(user.email)
    expect(made_boards(player)).to_have_count(1)
    player.sign_out()
    expect(made_boards(player)).to_have_count(0)
    player.sign_in(user.email)
    expect(made_boards(player)).to_have_count(1)


def test_a_draft_from_the_first_release_opens_and_then_belongs_to_one_player(player, user):
    player.sign_in(user.email)
    draft = {"width": 2, "height": 1, "clues": [{"row": 0, "col": 0, "shape": "wide", "area": 2}], "patches": []}
    player.page.evaluate("draft => localStorage.setItem('tatami:draft', JSON.stringify([draft]))", draft)
    expect(made_boards(player)).to_have_count(1)
    player.sign_out()
    expect(made_boards(player)).to_have_count(0)


def test_a_board_that_a_guest_only_looked_at_adds_no_time(player):
    player.page.clock.install()
    player.open("/").page.clock.fast_forward("04:00")
    expect(player.page.get_by_role("timer")).to_contain_text("4:")
    player.sign_up("next@example.com")
    player.win()
    player.synced()
    assert Solve.objects.get().elapsed_ms < 240_000


def test_a_guests_shown_solution_takes_no_day_from_a_solve_even_one_that_is_yet_to_be_sent(player, phone, user):
    show_solution(player.open("/"))
    phone.sign_in(user.email)
    phone.page.context.set_offline(True)
    phone.win()
    player.sign_in(user.email)
    player.synced()
    phone.page.context.set_offline(False)
    for device in (phone, player):
        device.synced()
        expect(device.page.locator("#streak")).to_have_text("1-day streak")


def begin_a_run(player):
    player.page.goto("/clock/")
    player.button("Start").click()
    player.ready()


def give_password(player, email):
    player.page.goto("/accounts/login/?next=/help/")
    player.page.locator("[name=login]").fill(email)
    player.page.locator("[name=password]").fill(PASSWORD)
    player.button("Sign in").click()


def test_a_player_can_decline_the_guests_progress_which_then_waits_for_the_guest(player, user):
    first = player.open("/").solution()[0]
    player.drag(first)
    begin_a_run(player)
    player.sign_in(user.email, is_mine=False)
    player.reload().synced()
    expect(player.question).to_have_count(0)
    assert not Save.objects.filter(player=user.player, started=True).exists()
    assert ClockRun.objects.get().player.account is None

    player.sign_out()
    player.expect_patches({first})
    assert player.page.request.get("/api/v1/clock/records/").json()["active"]
    player.sign_in(user.email)
    player.expect_patches({first})
    assert ClockRun.objects.get().player.account == user


def test_after_a_reset_the_question_says_what_is_here_and_nothing_moves_until_the_answer(phone, user, mailoutbox):
    page = phone.page
    phone.open("/").win()
    phone.open("/daily/2026-06-09/").win()
    begin_a_run(phone)
    page.request.post(
        "/accounts/password/reset/",
        form={"email": user.email, "csrfmiddlewaretoken": page.evaluate("/csrftoken=(\\w+)/.exec(document.cookie)[1]")},
    )
    page.goto(link_in(mailoutbox[0]))
    for field in page.locator("[type=password]").all():
        field.fill(NEWER)
    phone.button("Change password").tap()
    expect(phone.question).to_contain_text("2 boards and a 2-day streak were played here. Are they yours?")
    expect(phone.question.get_by_role("listitem")).to_have_text(["1 timed run"])

    page.keyboard.press("Escape")
    page.goto("/help/")
    phone.synced()
    assert (user.player.solve_set.count(), ClockRun.objects.get().player.account) == (0, None)
    page.context.set_offline(True)
    phone.button("Yes, mine").tap()
    expect(phone.question.get_by_role("alert")).to_have_text("You are offline.")
    page.context.set_offline(False)
    phone.answer().synced()
    expect(page.locator("#notices")).to_contain_text("2 boards has been added")
    assert (user.player.solve_set.count(), ClockRun.objects.get().player.account) == (2, user)


def test_an_answer_in_one_tab_takes_the_question_from_the_other(player, user):
    player.open("/").win()
    give_password(player, user.email)
    expect(player.question).to_be_visible()
    (tab := Player(player.page.context.new_page())).page.goto("/help/")
    tab.answer(is_mine=False)
    expect(player.question).to_be_hidden()


def test_closing_the_browser_hides_the_account_from_the_next_person(player, user):
    player.sign_in(user.email)
    player.win()
    player.synced()
    context = player.page.context
    player.put_away()
    lasting = [cookie for cookie in context.cookies() if cookie["expires"] > 0]
    context.clear_cookies()
    context.add_cookies(lasting)
    player.open("/", start=False)
    expect(player.page.get_by_text("New here?")).to_be_visible()
    expect(player.page.locator("#streak")).to_be_hidden()
    expect(player.page.locator("#notices")).to_be_empty()


def test_a_deleted_accounts_boards_leave_its_other_devices(phone, user):
    phone.sign_in(user.email)
    phone.win()
    phone.synced()
    phone.open("/create/").drag((0, 0, 2, 6))
    phone.put_away()
    User.objects.all().delete()
    phone.page.goto("/")
    expect(phone.page.locator("#notices")).to_contain_text("has been deleted")
    phone.ready().expect_patches(set())
    assert str(user.player.uuid) not in str(phone.page.context.storage_state(indexed_db=True)["origins"])


def test_settings_changed_in_two_tabs_add_up(player):
    tab = Player(player.open("/").page.context.new_page()).open("/")
    for window, label, value in ((player, "Theme", "dark"), (tab, "Timer", "hidden")):
        window.aid("Settings")
        window.page.locator("#settings").get_by_label(label).select_option(value)
    for window in (player, tab, Player(tab.page.context.new_page()).open("/")):
        expect(window.page.locator("html")).to_have_attribute("data-theme", "dark")
        expect(window.page.locator("[name=timer]")).to_have_value("hidden")


def test_a_double_tap_sends_a_form_once(phone):
    page, held = phone.page, []
    page.goto("/accounts/signup/", wait_until="networkidle")
    page.locator("[name=email]").fill("new@example.com")
    page.locator("[name=password1]").fill(PASSWORD)
    page.on("request", lambda request: request.method == "POST" and held.append(request.url))
    page.evaluate("""async () => {
        const button = document.querySelector("main .primary");
        button.click();
        await new Promise(resolve => setTimeout(resolve));
        button.click();
    }""")
    phone.ready()
    assert len([url for url in held if url.endswith("/signup/")]) == 1


def test_the_next_person_is_welcomed_as_a_newcomer(player, user):
    player.sign_in(user.email)
    player.win()
    player.open("/daily/shikaku/").win()
    player.sign_out()
    player.open("/daily/2026-06-09/", start=False)
    expect(player.page.get_by_text("New here?")).to_be_visible()
    player.open("/daily/shikaku/", start=False)
    expect(player.page.get_by_text("New to Shikaku?")).to_be_visible()
