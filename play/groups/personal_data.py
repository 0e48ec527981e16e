"""When an account is deleted, its groups pass on, and their ended weeks keep its places with no name."""

from collections.abc import Iterator
from datetime import date, timedelta

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from play.personal_data.sections import fields_of
from puzzles.engine.board import Game

from . import membership, results, weeks
from .models import KeptResult, Member

_AT_ONCE = 100


def erase(user: User) -> Iterator[object]:
    stays = Member.objects.filter(user=user)
    for group_id in list(stays.filter(left=None).values_list("group", flat=True)):
        with transaction.atomic():
            membership.lock_group(group_id)
            for member in stays.filter(group=group_id, left=None):
                membership.end_stay(member, timezone.now())
        yield group_id
    stays = stays.exclude(left=None)
    if not stays.update(nickname=""):
        return
    own = {game: results.read([user.pk], game, date.min, date.max) for game in Game}
    for member in list(stays):
        assert member.left
        first, last = weeks.monday_of(member.joined.date()), weeks.monday_of(member.left.date()) - timedelta(1)
        kept = [
            KeptResult(member=member, game=game, date=day, **found[user.pk]._asdict())
            for game, days in own.items()
            for day, found in days.items()
            if first <= day <= last
        ]
        stay = stays.filter(pk=member.pk)
        for start in range(0, len(kept), _AT_ONCE):
            with transaction.atomic():
                if stay.select_for_update().first():  # Its group may have ended meanwhile.
                    KeptResult.objects.bulk_create(kept[start : start + _AT_ONCE], ignore_conflicts=True)
            yield start
        yield stay.update(user=None) if kept else stay.delete()


SECTIONS = {"groups": fields_of(Member, "group__name", "nickname", "is_owner", "joined", "left", order="joined")}
