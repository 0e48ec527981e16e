"""When an account is deleted, by whatever path, its groups pass on and their past weeks keep their order."""

from collections import Counter
from contextlib import suppress
from datetime import date, timedelta
from typing import Any

from django.utils import timezone

from accounts.models import User
from play.account_lock import SignedOut, lock_account
from puzzles.engine.board import Game

from . import membership, results, weeks
from .models import KeptPoints, Member


def leave_groups(instance: User, **signal: Any) -> None:
    """The stays are deleted here and now, so that accounts which go together do not inherit from each other."""
    with suppress(SignedOut):  # Another request has just deleted it.
        lock_account(instance)
    now, stays = timezone.now(), Member.objects.filter(user=instance)
    for group_id in sorted(set(stays.values_list("group", flat=True))):
        membership.lock_group(group_id)
    for member in stays.select_related("group").order_by("joined"):
        for game in Game:
            _keep_points(member, game, weeks.monday_of((member.left or now).date()))
    for member in stays.filter(left=None):
        membership.end_stay(member, now)
    stays.delete()


def _keep_points(member: Member, game: Game, until: date) -> None:
    """Note what each member would lose, in the weeks of this stay, with this member's solves."""
    own = results.read([member.user_id], game, weeks.monday_of(member.joined.date()), until - timedelta(1))
    if not own:
        return
    members = weeks.members_since(member.group, weeks.monday_of(min(own)))
    days = results.read({each.user_id for each in members}, game, min(own), max(own))
    for monday in {weeks.monday_of(day) for day in own}:
        in_week = weeks.members_at_end(members, monday)
        others = [each for each in in_week if each != member]
        if lost := weeks.points_in(monday, in_week, days) - weeks.points_in(monday, others, days):
            kept, _ = KeptPoints.objects.get_or_create(group=member.group, game=game, monday=monday)
            kept.points = Counter(kept.points) + lost
            kept.save()
