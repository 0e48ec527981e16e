"""Asking for a reminder. Nothing here sends one."""

from datetime import UTC, datetime, time

import pytest
from icalendar import Calendar

from play.models import Reminder
from play.reminders import push, schedule
from tests.groups.friends import code_of
from tests.making import Api
from tests.players.guests import Guest, linked_to, who
from tests.reminders.service import KEYS

pytestmark = pytest.mark.usefixtures("db", "clock")


def ask(api, subscription, **more):
    return api.post("reminders/", {"subscription": subscription, "time": "08:00", "zone": "Europe/Berlin", **more})


@pytest.mark.parametrize(
    ("endpoint", "name"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:B-c_d", "google"),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAA=", "mozilla"),
        ("https://web.push.apple.com/QAb", "apple"),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQ%2b", "microsoft"),
    ],
)
def test_each_browsers_service_is_known(endpoint, name):
    assert push.service_of(endpoint) == name


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example.com/a",
        "https://fcm.googleapis.com@example.com/a",
        "https://example.com/.push.apple.com/a",
        "https://example.com\\.push.apple.com/a",
        "https://evilpush.apple.com/a",
        "https://fcm.googleapis.com/a\r\nHost: example.com",
        "https://127.0.0.1/a",
        "nonsense",
    ],
)
def test_any_other_endpoint_is_refused_and_makes_no_player(guest_api, endpoint):
    assert code_of(ask(guest_api, {"endpoint": endpoint, "keys": KEYS})) == (400, "unknown_push_service")
    assert who(guest_api) is None


@pytest.mark.parametrize(
    "change", [{"time": "8 o'clock"}, {"zone": "Mars/Olympus"}, {"zone": "../etc"}, {"zone": "Europe"}]
)
def test_a_bad_time_or_zone_is_named(guest_api, service, change):
    assert ask(guest_api, service.subscription("a"), **change).json()["detail"].startswith(next(iter(change)))


def test_damaged_keys_are_refused(guest_api, service):
    for keys in ({}, KEYS | {"auth": "short"}, KEYS | {"p256dh": "B" * 87}, KEYS | {"p256dh": "é"}):
        assert code_of(ask(guest_api, service.subscription("a") | {"keys": keys})) == (400, "invalid")


def test_a_guest_has_one_reminder_on_the_browser_that_asked_last(guest_api, service):
    before = guest_api.get("reminders/").json()
    assert (len(before["key"]), before["time"], before["zone"], who(guest_api)) == (87, None, None, None)
    own = {"time": "08:00", "zone": "Europe/Berlin", "game": "patches", "is_here": True}
    assert ask(guest_api, service.subscription("phone")).json() == guest_api.get("reminders/").json() == before | own
    ask(linked_to(guest_api), service.subscription("laptop"), time="21:30")
    assert guest_api.get("reminders/").json() == before | own | {"time": "21:30", "is_here": False}
    assert [guest_api.post("reminders/stop/", {}).json() for _ in range(2)] == [before] * 2


def test_the_next_person_on_a_browser_takes_its_subscription_over(service):
    first, second = Guest(), Guest()
    for api in (first, second):
        ask(api, service.subscription("shared"))
    assert Reminder.objects.get().player == second.player
    assert code_of(ask(second, service.subscription("shared"), account=first.id)) == (409, "wrong_account")


@pytest.mark.parametrize(
    ("at", "now", "due"),
    [
        (time(8), (3, 28, 7), (3, 29, 6)),  # The clocks go forward.
        (time(2, 30), (3, 28, 7), (3, 29, 1, 30)),  # That day has no such time.
        (time(2, 30), (10, 25, 0, 30), (10, 26, 1, 30)),  # That day has it twice.
    ],
)
def test_it_falls_due_once_a_day_through_changes_of_the_clocks(at, now, due):
    assert schedule.next_due(at, "Europe/Berlin", datetime(2026, *now, tzinfo=UTC), None) == datetime(
        2026, *due, tzinfo=UTC
    )


def test_the_calendar_event_repeats_at_the_local_time_with_an_alarm():
    client = Api().client
    [event] = Calendar.from_ical(client.get("/de/reminder.ics?time=08:15&game=shikaku").content).events
    assert (event.start, event["rrule"]["freq"]) == (datetime.fromisoformat("2026-06-10T08:15"), ["DAILY"])
    assert (event["url"], event.subcomponents[0]["action"]) == ("http://testserver/de/daily/shikaku/", "DISPLAY")
    assert client.get("/reminder.ics?time=25:00").status_code == 400
