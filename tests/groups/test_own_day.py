"""A group's weeks while dailies stay open, and reactions."""

from datetime import UTC, datetime, timedelta
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from play import tasks
from play.models import Reaction
from tests.groups.friends import Friend, code_of, columns, gather
from tests.making import collect

pytestmark = pytest.mark.usefixtures("db", "clock")

SUNDAY = "?date=2026-06-14"


def june(*moment):
    return datetime(2026, 6, *moment, tzinfo=UTC)


def test_a_week_is_provisional_until_its_last_daily_closes(clock):
    group, otter, heron = gather("Otter", "Heron")
    clock.move_to(june(15, 23, 59))
    otter.solve(14, 50)
    heron.solve(14, 40, at="2026-06-15T23:58")
    [week] = otter.read(group, "weeks/")["weeks"]
    assert (week["provisional"], columns(week["winners"], "nickname")) == (True, [("Heron",)])
    assert otter.read(group, SUNDAY)["provisional"]
    clock.move_to(june(16))
    assert otter.read(group, "weeks/")["weeks"] == [week | {"provisional": False}]


def test_whoever_joins_on_their_own_sunday_is_in_that_week_once(clock):
    group, otter, heron = gather("Otter", "Heron")
    clock.move_to(june(15, 2))
    heron.act(group, "leave/")
    for friend, day in ((Friend("Wren"), "14"), (heron, "14"), (Friend("Fox"), "15"), (Friend("Vole"), "07")):
        friend.post("groups/join/", {"invite": group["invite"], "nickname": friend.nickname, "date": f"2026-06-{day}"})
    assert columns(otter.read(group, SUNDAY)["day"], "nickname") == [("Otter",), ("Heron",), ("Wren",)]


def test_an_upgrade_on_a_monday_leaves_last_weeks_winner(clock):
    group, otter, heron = gather("Otter", "Heron")
    clock.move_to(june(15, 8))
    otter.solve(14, 50)
    import_module("play.migrations.0012_classes_and_counts").hold_last_week(
        apps, SimpleNamespace(connection=connection, execute=str)
    )
    heron.solve(14, 40, at="2026-06-15T07:00")
    assert columns(otter.read(group, "weeks/")["weeks"][0]["winners"], "nickname") == [("Otter",)]


def test_a_member_leaves_one_fixed_reaction_on_anothers_result(clock):
    group, otter, heron, vole = gather("Otter", "Heron", "Vole")
    otter.solve(10, 50)

    def react(giver, reaction, to=otter):
        return giver.act(group, f"{to.path_in(group)}reaction/", reaction=reaction)

    for giver, reaction in ((heron, "fire"), (heron, "clap"), (heron, "clap"), (vole, "clap")):
        assert react(giver, reaction).status_code == 204
    assert columns(heron.read(group)["day"][:1], "reactions", "your_reaction") == [({"clap": 2}, "clap")]
    assert collect(heron.user)["reactions"][0]["cheer"] == "clap"
    assert code_of(react(heron, "<b>nice</b>")) == (400, "invalid")
    assert code_of(react(otter, "clap")) == code_of(react(otter, "clap", heron)) == (409, "no_result")
    react(heron, None)
    assert columns(heron.read(group)["day"][:1], "reactions", "your_reaction") == [({"clap": 1}, None)]
    clock.shift(timedelta(days=30))
    tasks.clean_up()
    assert not Reaction.objects.exists()


def test_a_streak_that_was_brought_along_is_for_its_player_alone():
    group, otter, heron = gather("Otter", "Heron")
    assert otter.post("me/brought-streak/", {"account": otter.id, "game": "shikaku", "days": 9212}).status_code == 204
    assert otter.get("me/").json()["shikaku"]["brought"] == {"days": 9212, "since": "2026-06-10"}
    assert "brought" not in otter.get("me/").json()
    assert "brought" not in heron.get("me/").text + str(heron.read(group))
