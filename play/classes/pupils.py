"""A class's pupils. One who is removed keeps everything for a while, so that it can be undone."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import Device, Kind, Player
from play.groups import membership
from play.groups.models import Member
from play.refusals import Conflict

from . import cards, teachers
from .models import Card

MAX_PUPILS = 60
REMOVED_ARE_KEPT = timedelta(days=30)
_MOST_WITH_REMOVED = 180


def everyone() -> QuerySet[Member]:
    """With those who were removed."""
    return Member.objects.filter(player__kind=Kind.PUPIL, player__deleted=None).order_by("joined", "pk")


def of_class(class_id: UUID) -> QuerySet[Member]:
    return everyone().filter(group=class_id, left=None).select_related("player")


@transaction.atomic
def make_class(player: Player, name: str, names: list[str], key: UUID | None, now: datetime) -> Member:
    teacher, is_new = teachers.begin_class(player, name, key, now)
    if is_new:
        add(teacher, names, now)
    return teacher


@transaction.atomic
def add(teacher: Member, names: list[str], now: datetime) -> None:
    group = teachers.in_turn(teacher).group
    _require_room(group.pk, names)
    if everyone().filter(group=group).count() + len(names) > _MOST_WITH_REMOVED:
        raise Conflict("class_full", _("This class has too many removed pupils. Bring them back, or make a new class."))
    players = Player.objects.bulk_create(Player(kind=Kind.PUPIL, created=now) for _name in names)
    # Each is a moment earlier than the next, which keeps the list in the teacher's order.
    members = Member.objects.bulk_create(
        Member(group=group, player=player, nickname=name, joined=now - timedelta(microseconds=len(names) - place))
        for place, (player, name) in enumerate(zip(players, names, strict=True))
    )
    Card.objects.bulk_create(Card(member=member, code=cards.new_code()) for member in members)


@transaction.atomic
def rename(teacher: Member, pupil_id: UUID, name: str) -> None:
    pupil = _pupil(teacher, pupil_id)
    _require_distinct([name], of_class(pupil.group_id).exclude(pk=pupil.pk).values_list("nickname", flat=True))
    Member.objects.filter(pk=pupil.pk).update(nickname=name)


@transaction.atomic
def replace_card(teacher: Member, pupil_id: UUID, replaces: str | None) -> None:
    """With `replaces`, a repeat makes no third card."""
    if (pupil := _pupil(teacher, pupil_id)).left:
        raise teachers.NoSuchClass
    if replaces in (None, cards.printed(pupil.card.code)):
        Card.objects.filter(member=pupil).update(code=cards.new_code())
        _sign_out(pupil)


@transaction.atomic
def remove(teacher: Member, pupil_id: UUID, now: datetime) -> None:
    if not (pupil := _pupil(teacher, pupil_id)).left:
        membership.stay_ending.send(Member, member=pupil, remover=teacher)
        Member.objects.filter(pk=pupil.pk).update(left=now)
        _sign_out(pupil)


@transaction.atomic
def restore(teacher: Member, pupil_id: UUID) -> None:
    """Their card works again."""
    if (pupil := _pupil(teacher, pupil_id)).left:
        _require_room(pupil.group_id, [pupil.nickname])
        Member.objects.filter(pk=pupil.pk).update(left=None)


def _pupil(teacher: Member, pupil_id: UUID) -> Member:
    """The class and the pupil are both held."""
    found = everyone().select_related("player", "card").filter(group=teachers.in_turn(teacher).group_id)
    if not ((pupil := found.filter(player__uuid=pupil_id).first()) and pupil.player and pupil.player.lock()):
        raise teachers.NoSuchClass
    return pupil


def _sign_out(pupil: Member) -> None:
    Device.objects.filter(player=pupil.player_id).update(has_ended=True)


def _require_room(class_id: UUID, names: list[str]) -> None:
    taken = list(of_class(class_id).values_list("nickname", flat=True))
    if len(taken) + len(names) > MAX_PUPILS:
        raise Conflict("class_full", _("A class can have up to %(most)s pupils.") % {"most": MAX_PUPILS})
    _require_distinct(names, taken)


def _require_distinct(names: list[str], taken: Iterable[str]) -> None:
    """Only the very same name clashes: Ian and Lan may well share a class."""
    seen = {name.casefold() for name in taken}
    for name in names:
        if name.casefold() in seen:
            text = _("Two pupils would be called %(name)s. Add a letter to tell their cards apart.")
            raise Conflict("name_taken", text % {"name": name})
        seen.add(name.casefold())
