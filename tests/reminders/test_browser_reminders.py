"""Remind me, in a browser. Its own push service is out of reach, so it subscribes to the one on loopback."""

import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from play.models import Reminder
from play.reminders import sending
from tests.browser.player import PHONE
from tests.chromium import SAVE_DATA
from tests.dailies.test_browser_own_day import at
from tests.servers import wait_for

AS_A_PHONE = """
window.asked = 0;
Object.defineProperty(Notification, "permission", {get: () => localStorage.permission ?? "default"});
Notification.requestPermission = async () => (asked++, localStorage.permission = "%s");
PushManager.prototype.subscribe = async () => (%s);
"""


def phone_for(new_player, service, answer="granted"):
    phone = new_player(PHONE, service_workers="allow", timezone_id="Europe/Berlin", locale="en-US")
    phone.page.context.add_init_script(
        SAVE_DATA + ";" + AS_A_PHONE % (answer, json.dumps(service.subscription("phone")))
    )
    return phone


def test_a_second_days_win_offers_it_once_and_it_outlasts_signing_up(site, new_player, service):
    phone = phone_for(new_player, service)
    at(site, phone, "/", 10, 12).ready().win()
    expect(phone.win_sheet.get_by_role("button", name="Remind me")).to_have_count(0)
    at(site, phone, "/", 11, 12).ready().win()
    phone.win_sheet.get_by_role("button", name="Remind me").tap()
    phone.page.get_by_label("Each day at").fill("07:30")
    assert phone.page.evaluate("asked") == 0
    phone.page.locator("#reminder-dialog").get_by_role("button", name="Remind me").tap()
    expect(phone.page.locator("#notices")).to_contain_text("You will be reminded at 7:30 am.")
    phone.open("/daily/2026-06-10/").button("Results").tap()
    expect(phone.win_sheet.get_by_role("button", name="Remind me")).to_have_count(0)

    phone.sign_up("new@example.com")
    wait_for(
        lambda: phone.page.wait_for_timeout(50) or Reminder.objects.filter(device=None), "it to be asked for again"
    )
    site.clock.move_to(datetime(2026, 6, 12, 5, 30, tzinfo=UTC))
    sending.send_due(30)
    assert [message["body"] for _, message, _ in service.got] == ["Today’s Patches is waiting."]

    phone.page.goto("/you/")
    phone.button("Remind me 7:30 am").tap()
    phone.button("Turn it off").tap()
    expect(phone.button("Remind me Choose a time")).to_be_visible()
    assert not Reminder.objects.exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("script", "advice"),
    [
        ("delete window.PushManager; navigator.standalone = false", "Add to Home Screen"),
        ("Object.defineProperty(window, 'isSecureContext', {value: false})", "HTTPS"),
        ("", "Allow them in your browser’s settings"),
    ],
)
def test_where_push_cannot_work_it_says_how_to_get_it_and_offers_an_event(new_player, service, script, advice):
    phone = phone_for(new_player, service, "denied")
    phone.page.add_init_script(script)
    phone.page.goto("/you/")
    phone.button("Remind me Choose a time").tap()
    if not script:
        phone.button("Remind me").tap()
    expect(phone.page.locator("#reminder-dialog")).to_contain_text(advice)
    phone.page.get_by_label("Each day at").fill("19:45")
    with phone.page.expect_download() as download:
        phone.page.get_by_role("link", name="Add to my calendar").tap()
    assert "T194500" in download.value.path().read_text()
    assert not Reminder.objects.exists()
