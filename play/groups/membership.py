"""Making, joining, running and leaving groups.

Each change holds its group's row until it commits, so it decides on what the last one left. One that adds to a
player's groups takes that player's row first.
"""

from datetime import date, datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.dispatch import Signal
from django.utils.translation import gettext as _

from accounts.models import Player
from play import nicknames
from play.player_lock import lock_player
from play.refusals import Conflict, Forbidden
from puzzles.days import release_of

from . import kept_results
from .models import Group, Member, new_invite
from .weeks import monday_of

MAX_MEMBERS = 200
MAX_GROUPS = 20
MAX_NAME = 40

stay_ending = Signal()
"""Sent with the `member`, and their `remover` unless they chose to leave. The group is locked."""


class Unknown(Exception):
    """There is no such group, invitation or member, or none that this player may know of."""


def present() -> QuerySet[Member]:
    return Member.objects.filter(left=None).order_by("joined", "pk")


def among_friends() -> QuerySet[Member]:
    return present().filter(group__is_class=False)


def member_of(group_id: UUID, player: Player, *, or_class: bool = False) -> Member:
    members = present() if or_class else among_friends()
    if not (member := members.select_related("group").filter(group=group_id, player=player).first()):
        raise Unknown
    return member


def fellow_of(member: Member, other_id: UUID) -> Member:
    if not (other := present().filter(group=member.group_id, pk=other_id).first()):
        raise Unknown
    return other


def invited_to(invite: str) -> Group | None:
    return Group.objects.filter(invite=invite, is_class=False).first() if invite.isalnum() else None


@transaction.atomic
def create(player: Player, name: str, nickname: str, now: datetime, *, key: UUID | None = None) -> Group:
    lock_player(player)
    if key and (made := among_friends().filter(player=player, group__key=key).first()):
        return made.group
    _require_room_for_a_group(player)
    group = Group.objects.create(name=name, created=now, key=key)
    Member.objects.create(group=group, player=player, nickname=nickname, is_owner=True, joined=now)
    return group


@transaction.atomic
def join(player: Player, invite: str, nickname: str, now: datetime, *, own_day: date | None = None) -> Group:
    """Someone who is a member already stays as they are. One whose Sunday has not ended joins that week."""
    lock_player(player)
    if not (group := Group.objects.select_for_update().filter(invite=invite, is_class=False).first()):
        raise Unknown
    taken = dict(present().filter(group=group).values_list("player", "nickname"))
    if player.pk in taken:
        return group
    if len(taken) >= MAX_MEMBERS:
        text = _("This group is full. A group can have up to %(most)s members.")
        raise Conflict("group_full", text % {"most": MAX_MEMBERS})
    _require_room_for_a_group(player)
    _require_distinct(nickname, list(taken.values()))
    is_in_that_week = group.members.filter(player=player, left__gte=release_of(now.date())).exists()
    own_day = own_day if own_day == now.date() - timedelta(1) and not is_in_that_week else None
    Member.objects.create(group=group, player=player, nickname=nickname, joined=now, own_day=own_day)
    return group


@transaction.atomic
def change_nickname(group_id: UUID, player: Player, nickname: str) -> None:
    member = _in_turn(group_id, player)
    _require_distinct(nickname, _other_nicknames(member))
    member.nickname = nickname
    member.save(update_fields=["nickname"])


@transaction.atomic
def leave(group_id: UUID, player: Player, now: datetime) -> None:
    end_stay(_in_turn(group_id, player), now)


@transaction.atomic
def rename(group_id: UUID, player: Player, name: str) -> Group:
    group = _as_owner(group_id, player).group
    group.name = name
    group.save(update_fields=["name"])
    return group


@transaction.atomic
def replace_invite(group_id: UUID, player: Player, *, replaces: str | None = None) -> Group:
    group = _as_owner(group_id, player).group
    return with_new_invite(group) if replaces in (None, group.invite) else group


@transaction.atomic
def remove(group_id: UUID, player: Player, member_id: UUID, now: datetime) -> Group:
    """The link is replaced too. Barring the player would not do, since anyone can become another."""
    owner = _as_owner(group_id, player)
    member = fellow_of(owner, member_id)
    if member == owner:
        raise Conflict("own_membership", _("You cannot remove yourself. Leave the group instead."))
    end_stay(member, now, remover=owner)
    return with_new_invite(owner.group)


@transaction.atomic
def rename_member(group_id: UUID, player: Player, member_id: UUID, nickname: str | None) -> str:
    """With no nickname, give a plain one. Their other stays lose the old one too."""
    everyone = _as_owner(group_id, player).group.members.exclude(nickname="")
    if not (member := everyone.filter(pk=member_id).first()):
        raise Unknown
    same = everyone.filter(player=member.player_id, nickname=member.nickname)
    others = list(everyone.exclude(player=member.player_id).values_list("nickname", flat=True))
    if nickname:
        _require_distinct(nickname, others)
    nickname = nickname or nicknames.stand_in(others)
    same.update(nickname=nickname)
    return nickname


@transaction.atomic
def give_back(group_id: UUID, player: Player, member_id: UUID, row_id: UUID, now: datetime) -> None:
    """Give a guest who lost their cookie, and joined again, their old row. It keeps its results, and opens no more."""
    owner = _as_owner(group_id, player)
    member, row = fellow_of(owner, member_id), fellow_of(owner, row_id)
    if owner in (member, row) or member == row or not (member.player_id and row.player):
        raise Conflict("own_membership", _("Choose two other members."))
    if not row.player.is_guest:
        raise Conflict("has_account", _("That row belongs to an account. Its player can sign in to get it back."))
    old, new = kept_results.record_of(row.player.pk), kept_results.record_of(member.player_id)
    since = [daily for daily in old if daily[1] >= monday_of(row.first_day)]
    list(kept_results.keep(row, old, {*since, *kept_results.in_ended_weeks(row, new, now.date())}))
    stay_ending.send(Member, member=row, remover=None)
    close_stay(member, now)
    Member.objects.filter(pk=row.pk).update(player=member.player_id)


@transaction.atomic
def hand_over(group_id: UUID, player: Player, member_id: UUID) -> None:
    owner = _as_owner(group_id, player)
    heir = fellow_of(owner, member_id)
    Member.objects.filter(pk=owner.pk).update(is_owner=False)
    Member.objects.filter(pk=heir.pk).update(is_owner=True)


@transaction.atomic
def delete(group_id: UUID, player: Player) -> None:
    _as_owner(group_id, player).group.delete()


@transaction.atomic
def remove_nickname(member: Member) -> bool:
    """Give a plain one in place of the one that was read, and say whether that changed it. They may choose again."""
    lock_group(member.group_id)
    others = Member.objects.filter(group=member.group_id).exclude(pk=member.pk).values_list("nickname", flat=True)
    plain = nicknames.stand_in(list(others))
    unchanged = Member.objects.filter(pk=member.pk, nickname=member.nickname)
    return plain != member.nickname and bool(unchanged.update(nickname=plain))


def end_stay(member: Member, now: datetime, remover: Member | None = None) -> None:
    """An owner's group passes to whoever has been in it longest, or ends with its last member. Lock it first."""
    stay_ending.send(Member, member=member, remover=remover)
    close_stay(member, now)
    if not member.is_owner:
        return
    is_away = Exists(
        Player.objects.filter(Q(deleted__isnull=False) | Q(account__is_active=False), pk=OuterRef("player"))
    )
    if heir := present().filter(group=member.group_id).order_by(is_away, "joined", "pk").first():
        Member.objects.filter(pk=heir.pk).update(is_owner=True)
    else:
        Group.objects.filter(pk=member.group_id).delete()


def close_stay(member: Member, now: datetime) -> None:
    stay = Member.objects.filter(pk=member.pk)
    if monday_of(member.first_day) == monday_of(now.date()):
        stay.delete()  # No week ended during it, and coming and going must not pile up rows.
    else:
        stay.update(left=now, is_owner=False)


def lock_group(group_id: UUID) -> None:
    list(Group.objects.select_for_update().filter(pk=group_id).values_list("pk"))


def _in_turn(group_id: UUID, player: Player) -> Member:
    lock_group(group_id)
    return member_of(group_id, player)


def _as_owner(group_id: UUID, player: Player) -> Member:
    if not (member := _in_turn(group_id, player)).is_owner:
        raise Forbidden("not_owner", _("Only the group’s owner can do that."))
    return member


def with_new_invite(group: Group) -> Group:
    group.invite = new_invite()
    group.save(update_fields=["invite"])
    return group


def _other_nicknames(member: Member) -> list[str]:
    return list(present().filter(group=member.group_id).exclude(pk=member.pk).values_list("nickname", flat=True))


def _require_distinct(nickname: str, taken: list[str]) -> None:
    if nicknames.looks_like_any(nickname, taken):
        raise Conflict("nickname_taken", _("Someone in this group has a nickname that looks the same. Try another."))


def _require_room_for_a_group(player: Player) -> None:
    if among_friends().filter(player=player).count() >= MAX_GROUPS:
        text = _("You can be in up to %(most)s groups. Leave one first.")
        raise Conflict("too_many_groups", text % {"most": MAX_GROUPS})
