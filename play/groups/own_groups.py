"""All of a player's groups on one day. Every visit asks, so one statement reads what takes a table four."""

from collections.abc import Iterator
from datetime import UTC, date
from itertools import groupby
from operator import attrgetter
from typing import Any
from uuid import UUID

from django.db import connection

from accounts.models import Player
from frontend.database import read
from play.saves.credible import least_ms
from puzzles.days import release_of
from puzzles.engine.board import Game

from . import results, weeks
from .models import Group, Member
from .results import Result, Status

_MEMBERS = """
    SELECT m.*, g.name, g.created, s.code, s.revealed, s.on_time, k.status,
        COALESCE(k.elapsed_ms, s.elapsed_ms) AS elapsed_ms, COALESCE(k.hints, s.hints) AS hints,
        COALESCE(k.checks, s.checks) AS checks
    FROM play_member own
    JOIN play_group g ON g.id = own.group_id AND NOT g.is_class
    JOIN play_member m ON m.group_id = g.id AND (m."left" IS NULL OR m."left" >= %(end)s)
    LEFT JOIN play_keptresult k ON k.member_id = m.id AND k.game = %(game)s AND k.date = %(day)s
    LEFT JOIN play_solve s ON s.player_id = m.player_id AND s.daily_date IS NOT NULL AND s.digest = (
        SELECT digest FROM puzzles_daily d JOIN puzzles_board b ON b.id = d.board_id
        WHERE d.game = %(game)s AND d.date = %(day)s)
    WHERE own.player_id = %(player)s AND own."left" IS NULL
    ORDER BY own.joined, own.id, m.joined, m.id"""


def has_any(player: Player) -> bool:
    """A class counts too, which only means that a teacher's page asks."""
    return bool(read('SELECT 1 FROM play_member WHERE player_id = %s AND "left" IS NULL LIMIT 1', [player.pk]))


def on_day(player: Player, game: Game, day: date) -> Iterator[tuple[Group, list[Member], dict[UUID, Result]]]:
    """Yield each group, with what `weeks.members_since` and `results.of_members` would give for it."""
    end = connection.ops.adapt_datetimefield_value(release_of(weeks.monday_of(day) + weeks.WEEK))
    found = Member.objects.raw(_MEMBERS, {"player": player.pk, "game": str(game), "day": day, "end": end})
    for key, rows in groupby(found, attrgetter("group_id")):
        members: list[Any] = list(rows)
        group = Group(pk=key, name=members[0].name, invite="", created=members[0].created.replace(tzinfo=UTC))
        yield group, members, {member.pk: result for member in members if (result := _result(member))}


def _result(row: Any) -> Result | None:
    if row.status:
        status = Status(row.status)
    elif row.code:
        status = results.status_of(row.revealed, row.on_time, row.elapsed_ms >= least_ms(row.code))
    else:
        return None
    return None if status is Status.UNPLAYED else Result(status, row.elapsed_ms, row.hints, row.checks)
