"""Making, sharing and deleting a class. Each change holds its group's row, as a group's own changes do."""

from datetime import date, datetime
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts import deletion
from accounts.models import Kind, Player
from play.groups import membership
from play.groups.models import Group, Member
from play.player_lock import lock_player
from play.refusals import Conflict, Forbidden, Missing

MAX_CLASSES = 30
MAX_TEACHERS = 5


class NoSuchClass(Missing):
    def __init__(self) -> None:
        super().__init__("not_found", _("You teach no such class, or that is no longer in it."))


def present() -> QuerySet[Member]:
    return membership.present().filter(group__is_class=True, player__kind=Kind.ACCOUNT)


def teacher_of(class_id: UUID, player: Player | None) -> Member:
    if not (player and (teacher := present().select_related("group").filter(group=class_id, player=player).first())):
        raise NoSuchClass
    return teacher


def in_turn(teacher: Member) -> Member:
    """Hold the class until the transaction ends, and see that they still teach it."""
    membership.lock_group(teacher.group_id)
    return teacher_of(teacher.group_id, Player(pk=teacher.player_id))


def note_use(group: Group, today: date) -> None:
    if group.used != today:
        Group.objects.filter(pk=group.pk).update(used=today)


def begin_class(player: Player, name: str, key: UUID | None, now: datetime) -> tuple[Member, bool]:
    """Return its teacher, and False for a repeat. Call it in the transaction that adds the pupils."""
    lock_player(player)
    if key and (made := present().filter(player=player, group__key=key).first()):
        return made, False
    _require_room_for_a_class(player)
    group = Group.objects.create(name=name, created=now, key=key, is_class=True, used=now.date())
    return Member.objects.create(group=group, player=player, is_owner=True, joined=now), True


@transaction.atomic
def change(teacher: Member, **fields: object) -> None:
    Group.objects.filter(pk=in_turn(teacher).group_id).update(**fields)


@transaction.atomic
def join(player: Player, invite: str, now: datetime) -> Group:
    """A link lets in one teacher, since it opens every pupil's card."""
    lock_player(player)
    if not (group := Group.objects.select_for_update().filter(invite=invite, is_class=True).first()):
        raise Missing("not_found", _("This link has been used or replaced. Ask for a new one."))
    others = list(present().filter(group=group).values_list("player", flat=True))
    if player.pk in others:
        return group
    if len(others) >= MAX_TEACHERS:
        raise Conflict("class_full", _("A class can have up to %(most)s teachers.") % {"most": MAX_TEACHERS})
    _require_room_for_a_class(player)
    Member.objects.create(group=group, player=player, joined=now)
    return membership.with_new_invite(group)


@transaction.atomic
def replace_invite(teacher: Member, replaces: str) -> None:
    if (group := in_turn(teacher).group).invite == replaces:
        membership.with_new_invite(group)


@transaction.atomic
def remove(teacher: Member, other_id: UUID) -> None:
    """Any teacher may leave, and the owner may remove another."""
    teacher = in_turn(teacher)
    if not (other := present().filter(group=teacher.group_id, pk=other_id).first()):
        raise NoSuchClass
    if other != teacher:
        _require_owner(teacher)
    elif not present().filter(group=teacher.group_id).exclude(pk=teacher.pk).exists():
        raise Conflict("last_teacher", _("You are this class’s only teacher. Add another first, or delete the class."))
    end_stay(other, remover=teacher)


def end_stay(teacher: Member, remover: Member | None = None) -> None:
    """The class passes to its next teacher, or goes with its last. Lock it first."""
    heir = present().filter(group=teacher.group_id).exclude(pk=teacher.pk).first()
    if not heir:
        teacher.group.delete()
        return
    membership.stay_ending.send(Member, member=teacher, remover=heir if remover in (None, teacher) else remover)
    Member.objects.filter(pk=teacher.pk).delete()
    if teacher.is_owner:
        Member.objects.filter(pk=heir.pk).update(is_owner=True)
    membership.with_new_invite(teacher.group)


def delete(teacher: Member) -> bool:
    """Return whether all of the pupils' data has gone too. Background work erases the rest."""
    with transaction.atomic():
        _require_owner(teacher := in_turn(teacher))
        pupils = list(Player.objects.filter(member__group=teacher.group_id, kind=Kind.PUPIL))
        teacher.group.delete()
    return deletion.finish(Player.objects.filter(pk__in=[pupil.pk for pupil in pupils]))


def _require_owner(teacher: Member) -> None:
    if not teacher.is_owner:
        raise Forbidden("not_owner", _("Only the class’s first teacher can do that."))


def _require_room_for_a_class(player: Player) -> None:
    if present().filter(player=player).count() >= MAX_CLASSES:
        text = _("You can teach up to %(most)s classes. Delete one first.")
        raise Conflict("too_many_classes", text % {"most": MAX_CLASSES})
