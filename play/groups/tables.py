"""What a member sees of a group. Each table takes the same few queries, whatever the group's size."""

from collections import Counter
from collections.abc import Mapping
from datetime import date
from typing import Any
from uuid import UUID

from accounts.models import Player
from puzzles.engine.board import Game

from . import own_groups, reactions, results, weeks
from .models import Group, Member
from .results import Result, Status
from .weeks import WEEK

WEEKS_PER_PAGE = 8
_TOP = 3
_NAMED = 5
_RECENT_DAYS = 10

Json = dict[str, Any]


def of_group(viewer: Member, game: Game, day: date, today: date) -> Json:
    """The tables of a day and of its week."""
    group, monday = viewer.group, weeks.monday_of(day)
    members = weeks.members_since(group, monday)
    present = [member for member in members if not member.left]
    in_week = _in_week(group, members, monday)
    days = results.of_members(in_week, game, monday, min(weeks.sunday_of(day), today))
    points = weeks.points_in(monday, in_week, days)
    points.update(weeks.kept_points(group, game, monday, monday).get(monday, {}))
    return _heading(viewer) | {
        "invite": group.invite,
        "created": group.created.date(),
        "game": game,
        "date": day,
        "monday": monday,
        "provisional": weeks.is_provisional(monday, today),
        "members": len(present),
        "owner": next((member.nickname for member in present if member.is_owner), ""),
        "day": _day_rows(viewer, in_week, days.get(day, {}), reactions.on_day(viewer, game, day)),
        "week": _week_rows(viewer, in_week, points),
    }


def of_player(player: Player, game: Game, day: date) -> list[Json]:
    """Each of a player's groups, with a glance at one day's table."""
    monday, glances = weeks.monday_of(day), []
    for group, members, found in own_groups.on_day(player, game, day):
        viewer = next(member for member in members if member.player_id == player.pk and not member.left)
        viewer.group = group
        glances.append(_heading(viewer) | _glance(_day_rows(viewer, _in_week(group, members, monday), found, {})))
    return glances


def winners(viewer: Member, game: Game, before: date, today: date) -> Json:
    """A page of the weeks before the one that holds a day, latest first."""
    group, last = viewer.group, weeks.monday_of(before) - WEEK
    first = max(weeks.first_monday(group), last - (WEEKS_PER_PAGE - 1) * WEEK)
    members = weeks.members_since(group, first)
    days = results.of_members(members, game, first, weeks.sunday_of(last))
    kept = weeks.kept_points(group, game, first, last)
    listed = []
    for monday in (last - ago * WEEK for ago in range((last - first) // WEEK + 1)):
        in_week = weeks.members_at_end(members, monday)
        points = weeks.points_in(monday, in_week, days)
        points.update(kept.get(monday, {}))
        if best := [row for row in _week_rows(viewer, in_week, points) if row["rank"] == 1]:
            is_open = weeks.is_provisional(monday, today)
            listed.append({"monday": monday, "provisional": is_open, "points": best[0]["points"], "winners": best})
    return {"weeks": listed, "earlier": first if first > weeks.first_monday(group) else None}


def head_to_head(viewer: Member, other: Member, game: Game, today: date) -> Json:
    """The viewer's record against another member, on every daily where both have a rank."""
    days = results.of_members([viewer, other], game, date.min, today)
    met: list[Json] = []
    for day in sorted(days, reverse=True):
        scores = results.scores_of(days[day], (viewer, other))
        if len(scores) == 2:
            outcome = (
                "tie"
                if scores[viewer.pk] == scores[other.pk]
                else "win"
                if scores[viewer.pk] < scores[other.pk]
                else "loss"
            )
            yours, theirs = (days[day][member.pk]._asdict() for member in (viewer, other))
            met.append({"date": day, "outcome": outcome, "yours": yours, "theirs": theirs})
    outcomes = Counter(each["outcome"] for each in met)
    record = {"wins": outcomes["win"], "losses": outcomes["loss"], "ties": outcomes["tie"]}
    return {"id": other.pk, "nickname": other.nickname, **record, "recent": met[:_RECENT_DAYS]}


def _heading(viewer: Member) -> Json:
    return {"id": viewer.group_id, "name": viewer.group.name, "nickname": viewer.nickname, "is_owner": viewer.is_owner}


def _in_week(group: Group, members: list[Member], monday: date) -> list[Member]:
    """A week before the group began had no members and has no winner, so it just compares today's."""
    if monday < weeks.first_monday(group):
        return [member for member in members if not member.left]
    return weeks.members_at_end(members, monday)


def _person(viewer: Member, member: Member | None) -> Json:
    if not member:
        return {"id": None, "former_id": None, "nickname": None, "is_you": False}
    return {
        "id": None if member.left else member.pk,
        "former_id": member.pk if member.left and member.nickname and viewer.is_owner else None,
        "nickname": member.nickname or None,
        "is_you": member.player_id == viewer.player_id,
    }


def _day_rows(
    viewer: Member, members: list[Member], found: Mapping[UUID, Result], more: Mapping[UUID, Json]
) -> list[Json]:
    """The ranked, then the others who solved it, then the rest. Equals stay in the order that they joined."""
    ranks = results.ranks_of(results.scores_of(found, members))
    unplayed = dict.fromkeys(Result._fields) | {"status": Status.UNPLAYED}
    rows = [
        {
            **_person(viewer, member),
            "is_owner": member.is_owner,
            "rank": ranks.get(member.pk),
            **(found[member.pk]._asdict() if member.pk in found else unplayed),
            **more.get(member.pk, {}),
        }
        for member in members
    ]
    return sorted(rows, key=lambda row: (row["status"] is Status.UNPLAYED, row["rank"] or len(rows) + 1))


def _week_rows(viewer: Member, members: list[Member], points: Counter[str]) -> list[Json]:
    """Points under an id that no member has were a deleted account's."""
    ranks = results.ranks_of({key: (-total,) for key, total in points.items()})
    by_id = {str(member.pk): member for member in members}
    keys = [*by_id, *sorted(points.keys() - by_id.keys())]
    rows = [_person(viewer, by_id.get(key)) | {"rank": ranks.get(key), "points": points[key]} for key in keys]
    return sorted(rows, key=lambda row: -row["points"])


def _glance(rows: list[Json]) -> Json:
    played = [row for row in rows if row["status"] is not Status.UNPLAYED]
    own = next((place for place, row in enumerate(played) if row["is_you"]), 0)
    return {
        "members": len(rows),
        "played": len(played),
        "ranked": sum(row["rank"] is not None for row in rows),
        "others": [row["nickname"] for row in played if row["nickname"] and not row["is_you"]][:_NAMED],
        "day": [row for place, row in enumerate(played) if place < _TOP or abs(place - own) <= 1],
    }
