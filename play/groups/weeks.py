"""Weeks, of the dailies from Monday's to Sunday's. One belongs to those who were members as Sunday ended.

It is provisional until its last daily closes.
"""

from collections import Counter
from collections.abc import Iterable
from datetime import date, timedelta

from puzzles.days import is_on_time, release_of
from puzzles.engine.board import Game

from . import results
from .models import Group, KeptPoints, Member
from .results import Days

WEEK = timedelta(7)


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def sunday_of(day: date) -> date:
    return monday_of(day) + timedelta(6)


def is_provisional(monday: date, today: date) -> bool:
    return is_on_time(sunday_of(monday), release_of(today))


def first_monday(group: Group) -> date:
    return monday_of(group.created.date())


def members_since(group: Group, monday: date) -> list[Member]:
    """The present members, and those who have left since that week ended, in the order that they joined."""
    stays = Member.objects.filter(group=group).exclude(left__lt=release_of(monday + WEEK))
    return list(stays.order_by("joined", "pk"))


def members_at_end(members: Iterable[Member], monday: date) -> list[Member]:
    end = release_of(monday + WEEK)
    return [member for member in members if member.first_day < end.date() and (not member.left or member.left >= end)]


def points_in(monday: date, members: list[Member], days: Days) -> Counter[str]:
    """Add up a week's points, by member's id."""
    points: Counter[str] = Counter()
    for offset in range(7):
        scores = results.scores_of(days.get(monday + timedelta(offset), {}), members)
        points.update({str(key): won for key, won in results.points_of(scores).items()})
    return points


def kept_points(group: Group, game: Game, first: date, last: date) -> dict[date, dict[str, int]]:
    rows = KeptPoints.objects.filter(group=group, game=game, monday__range=(first, last))
    return dict(rows.values_list("monday", "points"))
