"""Whoever solves what Today offers, at any hour of each of their days, never loses their streak."""

import json
import subprocess
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path
from random import Random
from zoneinfo import ZoneInfo, available_timezones

import pytest

from play.models import Solve
from play.streaks import counting
from play.streaks.queries import streak_of
from puzzles import days
from puzzles.engine.board import Game
from tests import tools
from tests.groups.friends import Friend
from tests.making import ms

ZONES = sorted(name for name in available_timezones() if "/" in name)
DAYS = 40
# Each holds a change of the clocks, in both hemispheres.
STARTS = [date(2026, 3, 1), date(2026, 10, 1)]


def visits_of(rng, zone, start, count, *, travels=False):
    """One visit on each local date, mostly at its very start or end."""
    visits = []
    for day in (start + timedelta(n) for n in range(count)):
        at = rng.choice([time(), time(23, 59, 59), time(rng.randrange(24), rng.randrange(60))])
        there = ZoneInfo(rng.choice(ZONES)) if travels and rng.random() < 0.3 else zone
        if not visits or can_follow(visits[-1], datetime.combine(day, at, there)):
            zone = there
        visits.append(datetime.combine(day, at, zone).astimezone(UTC).astimezone(zone))
    return visits


def can_follow(last, visit):
    """Flying west across Greenwich can put a daily's whole 48 hours between two visits. No offer can help with that."""
    return visit > last and visit < days.close_of(days.own_day(last, last.tzinfo) + timedelta(1))


def in_the_browser(players, plays_both):
    lists = [[[ms(visit), -visit.utcoffset().total_seconds() / 60] for visit in visits] for visits in players]
    given = json.dumps([{"visits": visits, "playsBoth": plays_both} for visits in lists])
    script = Path(__file__).with_name("play-days.js")
    return json.loads(subprocess.check_output([tools.need("node"), script], input=given, text=True))


@pytest.mark.parametrize(("travels", "plays_both"), [(False, False), (False, True), (True, True)])
def test_in_every_zone_the_streak_holds_and_the_server_agrees(travels, plays_both):
    rng = Random(f"{travels} {plays_both}")
    players = [visits_of(rng, ZoneInfo(zone), start, DAYS, travels=travels) for zone in ZONES for start in STARTS]
    offsets = {visits[0].utcoffset() / timedelta(hours=1) for visits in players}
    assert offsets >= set(range(-12, 15))
    for visits, seen in zip(players, in_the_browser(players, plays_both), strict=True):
        solved = set()
        for visit, browser in zip(visits, seen, strict=True):
            assert str(days.own_day(visit, visit.tzinfo)) == browser["own"]
            played = set(map(date.fromisoformat, browser["played"]))
            assert all(days.is_on_time(day, visit) for day in played)
            solved |= played
            streak = counting.count(solved, set(), set(), visit.astimezone(UTC).date())
            assert (streak.current, browser["streak"], streak.frozen) == (len(solved), len(solved), []), visit
        assert len(solved) >= DAYS - 2


@pytest.mark.thorough
@pytest.mark.parametrize("is_offline", [False, True])
@pytest.mark.parametrize("zone", ["America/Los_Angeles", "Pacific/Kiritimati"])
def test_the_solves_count_through_a_sync_however_late_it_comes(zone, is_offline, db, clock):
    visits, otter = visits_of(Random(zone), ZoneInfo(zone), date(2026, 6, 3), 9), Friend("Otter")
    [seen] = in_the_browser([visits], plays_both=False)
    for visit, browser in zip(visits, seen, strict=True):
        clock.move_to((visits[-1] if is_offline else visit).astimezone(UTC))
        for day in browser["played"]:
            otter.solve(int(day[-2:]), 40, at=visit)
    assert (
        streak_of(otter.player, visits[-1].astimezone(UTC).date(), game=Game.PATCHES).current == seen[-1]["streak"] > 7
    )


def test_a_solve_that_was_late_under_the_earlier_rule_stays_so(db, clock):
    (otter := Friend("Otter")).solve(8, 40, at="2026-06-09T05:00")
    assert Solve.objects.filter(on_time=True).update(on_time=False) == 1
    otter.solve(8, 30, at="2026-06-10T05:00", round=2)
    assert not Solve.objects.get().on_time


def test_a_histogram_counts_for_48_hours(db, clock, guest_api):
    for number, at in enumerate(["2026-06-08T23:59"] * 10 + ["2026-06-09T00:00"]):
        Friend(f"No{number}").solve(7, 40, at=at)
    assert sum(bar["count"] for bar in guest_api.get("daily/2026-06-07/times/").json()["bars"]) == 10
