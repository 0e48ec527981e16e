"""The first release's rows, migrated on whichever database the tests run on."""

import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from accounts.models import User
from play.streaks.queries import streak_of
from puzzles import dailies
from puzzles.engine.board import Game
from puzzles.models import Daily, first_day
from tests.making import Api, ms, solved_save
from tests.tools import ROOT

pytestmark = pytest.mark.django_db(transaction=True)

RELEASED = [("accounts", "0001_initial"), ("play", "0001_initial"), ("puzzles", "0001_initial")]
TABLES = ["accounts_user", "puzzles_board", "puzzles_daily", "play_changecounter", "play_save", "play_solve"]
UPGRADE = date(2026, 4, 3)


def copy_stored_rows():
    with closing(sqlite3.connect(":memory:")) as stored, connection.cursor() as cursor:
        stored.executescript((ROOT / "tests/stored/database-1.sql").read_text())
        for table in TABLES:
            flags = [kind == "bool" for _, _, kind, *_ in stored.execute(f"PRAGMA table_info({table})")]
            rows = stored.execute(f"SELECT * FROM {table}")
            names = ", ".join(f'"{column[0]}"' for column in rows.description)
            for row in rows:
                values = [bool(value) if is_flag else value for value, is_flag in zip(row, flags, strict=True)]
                cursor.execute(f"INSERT INTO {table} ({names}) VALUES ({', '.join(['%s'] * len(row))})", values)
            if connection.vendor == "postgresql" and '"id"' in names:
                cursor.execute(f"SELECT setval(pg_get_serial_sequence('{table}', 'id'), max(id)) FROM {table}")


@pytest.mark.slow
def test_a_released_database_keeps_its_streak_and_then_has_two(clock):
    clock.move_to(datetime(2026, 4, 3, 12, tzinfo=UTC))
    MigrationExecutor(connection).migrate(RELEASED)
    executor = MigrationExecutor(connection)
    old = executor.loader.project_state(RELEASED).apps
    try:
        copy_stored_rows()
        old.get_model("play.Solve").objects.update(on_time=True)
        player = old.get_model("accounts.User").objects.get().pk
        old.get_model("play.StreakCredit").objects.create(date=date(2026, 4, 2), user_id=player, reason="Outage")
    finally:
        executor.migrate(executor.loader.graph.leaf_nodes())

    user = User.objects.get()
    assert str(Daily.objects.filter(game="patches").get()) == "Daily No. 1 (2026-04-01)"
    assert [streak_of(user.player, UPGRADE, game=game).current for game in Game] == [2, 0]
    assert dailies.archive_gaps(game=Game.SHIKAKU, as_of=dailies.today()) == []

    api = Api(user)
    for path, key, number in (("daily/today/", "date", 3), ("daily/shikaku/today/", "shikaku_date", 1)):
        daily = api.get(path).json()
        assert daily["number"] == number
        api.sync(solved_save(daily["board"]["code"], ms(f"{UPGRADE}T11:00"), mode="daily", **{key: daily["date"]}))
    assert [streak_of(user.player, UPGRADE, game=game).current for game in Game] == [3, 1]

    clock.move_to(datetime(2026, 5, 1, tzinfo=UTC))
    assert first_day(Game.SHIKAKU) == UPGRADE
