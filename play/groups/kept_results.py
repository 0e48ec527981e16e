"""Holding a member's results as they stand, before the solves behind them change hands or go."""

from collections.abc import Collection, Iterator
from datetime import date, timedelta

from django.db import transaction

from puzzles.engine.board import Game

from . import results, weeks
from .models import KeptResult, Member
from .results import Result

Record = dict[tuple[Game, date], Result]

_AT_ONCE = 100


def record_of(player_id: int) -> Record:
    found = {game: results.read([player_id], game, date.min, date.max)[player_id] for game in Game}
    return {(game, day): result for game, days in found.items() for day, result in days.items()}


def in_ended_weeks(member: Member, dailies: Collection[tuple[Game, date]], today: date) -> list[tuple[Game, date]]:
    """Those of the dailies that fall in a week which ended during the stay."""
    first = weeks.monday_of(member.first_day)
    last = weeks.monday_of(min(today, member.left.date()) if member.left else today) - timedelta(1)
    return [(game, day) for game, day in dailies if first <= day <= last]


def keep(member: Member, own: Record, dailies: Collection[tuple[Game, date]]) -> Iterator[object]:
    """A daily that is not in their record is kept as unplayed. One that was kept before stays as it is."""
    kept = [
        KeptResult(member=member, game=game, date=day, **own.get((game, day), results.UNPLAYED)._asdict())
        for game, day in dailies
    ]
    for start in range(0, len(kept), _AT_ONCE):
        with transaction.atomic():
            # Its group may have ended meanwhile, or it may have changed hands.
            if Member.objects.select_for_update().filter(pk=member.pk, player=member.player_id).values_list("pk"):
                KeptResult.objects.bulk_create(kept[start : start + _AT_ONCE], ignore_conflicts=True)
        yield start
