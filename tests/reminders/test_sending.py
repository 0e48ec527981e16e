"""Sending reminders, to services on loopback."""

import threading
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest
from django.core.cache import cache

from accounts.models import User
from play.models import Reminder
from play.reminders import push, sending
from tests.groups.friends import Friend
from tests.making import at_once
from tests.players.guests import Guest, linked_to, send_form
from tests.reminders.service import signer_of
from tests.reminders.test_asking import ask
from tests.servers import wait_for

pytestmark = pytest.mark.usefixtures("transactional_db", "clock")


def send_at(clock, *moment):
    """8:00 in Berlin is 6:00 here."""
    clock.move_to(datetime(2026, 6, *moment, tzinfo=UTC))
    sending.send_due(3600)


def asking(service, *names):
    guests = [Guest(name) for name in names]
    for guest in guests:
        ask(guest, service.subscription(guest.nickname))
    return guests


def test_it_comes_once_at_its_time_signed_and_in_the_players_language(service, clock):
    otter, heron, vole = Guest("Otter"), Guest("Heron"), Guest("Vole")
    key = ask(otter, service.subscription("a"), lang="de").json()["key"]
    for group in (otter.make().json(), otter.make("Lunch").json()):
        for friend in (heron, vole):
            friend.join(group)
    send_at(clock, 11, 5, 59)
    heron.solve(11, 40, at="2026-06-11T05:00")
    assert not service.got
    for minute in (0, 1):
        send_at(clock, 11, 6, minute)
    [(_, message, headers)] = service.got
    body = "Das heutige Patches wartet. 1 aus deiner Gruppe hat gespielt."
    assert message == {"title": "Tatami", "body": body, "url": "/de/", "lang": "de"}
    assert (signer_of(headers), headers["ttl"]) == (key, str(4 * 3600))
    ask(otter, service.subscription("a"), time="09:00")
    send_at(clock, 11, 7)
    assert len(service.got) == 1


def test_none_comes_once_the_daily_of_the_players_own_date_is_solved(service, clock):
    for name, day in (("solved", 10), ("ahead", 11)):
        clock.move_to(datetime(2026, 6, 11, 1, tzinfo=UTC))
        ask(guest := Guest(), service.subscription(name), time="23:00", zone="America/Los_Angeles")
        guest.solve(day, 40, at="2026-06-11T00:30")
    send_at(clock, 11, 6)
    assert [(name, headers["ttl"]) for name, _, headers in service.got] == [("ahead", "3600")]


def test_it_stops_after_a_week_of_being_ignored(service, clock):
    _, regular = asking(service, "ignored", "heeded")
    for day in range(11, 21):
        send_at(clock, day, 6)
        if day == 16:
            regular.solve(16, 40, at="2026-06-16T06:00")
    assert (service.names().count("ignored"), service.names().count("heeded")) == (7, 10)
    assert Reminder.objects.get().player == regular.player


def test_it_stops_at_a_sign_out_a_new_password_or_forget_me(service, clock):
    forgotten, first = Guest(), Guest()
    linked, leaving, reset, staying = linked_to(first), Friend("Otter"), Friend("Heron"), Friend("Vole")
    for name, api in enumerate((staying, forgotten, linked, leaving, reset)):
        ask(api, service.subscription(name))
    forgotten.post("me/forget/", {})
    first.post(f"me/devices/{Reminder.objects.get(player=first.player).device_id}/sign-out/", {})
    send_form(leaving, "/accounts/logout/")
    User.objects.filter(pk=reset.user.pk).update(password="another")
    assert first.get("reminders/").json()["time"] is None
    send_at(clock, 11, 6)
    assert (service.names(), Reminder.objects.count()) == (["0"], 1)


def test_each_answer_is_followed_and_no_redirect(services, clock):
    service, elsewhere = services
    asking(service, "404", "410", "413", "307", "500", "201")
    service.answer = lambda name: (int(name), {"Location": f"{elsewhere.origin}/moved"})
    for minute in (0, 5):
        send_at(clock, 11, 6, minute)
    assert (len(service.got), elsewhere.got) == (6, [])
    assert sorted(each.endpoint[-3:] for each in Reminder.objects.all()) == ["201", "307", "413", "500"]


def test_a_429_rests_the_service_for_as_long_as_it_asks(service, clock, monkeypatch):
    monkeypatch.setattr(push, "CONNECTIONS", 1)
    asking(service, "a", "b", "c")
    service.answer = lambda name: (429, {"Retry-After": "120"}) if len(service.got) == 1 else (201, {})
    for minute, count in ((0, 1), (1, 1), (3, 4), (4, 4)):
        send_at(clock, 11, 6, minute)
        assert len(service.got) == count
    assert sorted(name for name, *_ in service.got[1:]) == ["a", "b", "c"]
    assert set(Reminder.objects.values_list("unheeded", flat=True)) == {1}


def test_one_that_an_outage_has_made_hours_late_is_left_for_tomorrow(service, clock):
    asking(service, "a")
    send_at(clock, 11, 10, 1)
    assert not service.got
    send_at(clock, 12, 6)
    assert service.names() == ["a"]


def test_two_schedulers_and_a_restart_never_send_twice(service, clock, monkeypatch):
    monkeypatch.setattr(sending, "_BATCH", 4)
    monkeypatch.setattr(sending, "_take_turn", lambda *turn: True)  # As when Redis is down.
    names = [f"{n:02}" for n in range(30)]
    asking(service, *names)
    clock.move_to(now := datetime(2026, 6, 11, 6, tzinfo=UTC))
    lost = [each.endpoint[-2:] for each in sending.claim("first", now)]  # Its worker then dies.
    at_once([partial(sending.send_due, 3600)] * 3)
    assert sorted(service.names() + lost) == names


def test_a_slow_service_delays_no_other(services, clock):
    (slow, quick), release = services, threading.Event()
    slow.answer = lambda name: release.wait(30) and (201, {})
    asking(slow, "slow")
    ask(Guest(), quick.subscription("later"), time="08:01")
    clock.move_to(datetime(2026, 6, 11, 6, tzinfo=UTC))

    def meanwhile():
        wait_for(lambda: slow.got, "the slow push")
        clock.shift(timedelta(minutes=1))
        wait_for(lambda: quick.got, "the other push", 4)
        assert cache.get("pushing:first"), "The slow one is still waiting."
        release.set()

    at_once([partial(sending.send_due, 3600), meanwhile])
    assert (slow.names(), quick.names()) == (["slow"], ["later"])
