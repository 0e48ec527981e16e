"""Routes of groups. Whatever a player may not know of gets the same 404 as what does not exist."""

from datetime import date
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from play import guest_limits, nicknames
from play.api.access import enrolled, player_of, refuse_pupil, require_player
from play.api.bodies import GivenNicknameSerializer, NicknameSerializer
from play.api.refusal import Refusal
from play.api.replies import private
from play.saves.quick_sign_in import QuickSession
from puzzles import dailies
from puzzles.engine.board import Game

from . import bodies, membership, reactions, tables
from .models import Group


class GroupRoute(APIView):
    def handle_exception(self, error: Exception) -> Response:
        return super().handle_exception(NotFound(self.unknown()) if isinstance(error, membership.Unknown) else error)

    def unknown(self) -> str:
        return _("You are in no such group, or it has no such member.")


class InviteRoute(GroupRoute):
    """An invitation comes in the body, which no log or proxy keeps."""

    def unknown(self) -> str:
        return _("This invitation does not work. Ask for a new link.")


class GroupsView(GroupRoute):
    def get_authenticators(self) -> list[BaseAuthentication]:
        is_glance = self.request and self.request.method == "GET"
        return [QuickSession()] if is_glance else super().get_authenticators()

    @extend_schema(
        parameters=[bodies.GroupDaySerializer],
        responses=bodies.OwnGroupsSerializer,
        auth=[{"cookieAuth": []}],  # type: ignore[list-item]
    )
    def get(self, request: Request) -> Response:
        """The player's groups, each with a glance at one daily's table."""
        player, (game, day) = require_player(request), _daily(request)
        return private({"game": game, "date": day, "groups": tables.of_player(player, game, day)})

    @extend_schema(request=bodies.NewGroupSerializer, responses={201: bodies.GroupSerializer})
    def post(self, request: Request) -> Response:
        """Make a group, and become its owner."""
        refuse_pupil(request)
        body = bodies.NewGroupSerializer.read(request)
        name, nickname = _name(body["name"]), _nickname(body["nickname"])
        group = membership.create(enrolled(request), name, nickname, timezone.now(), key=body.get("key"))
        return _group(group, status=201)


class InvitationView(InviteRoute):
    @extend_schema(request=bodies.InviteSerializer, responses=bodies.InvitationSerializer)
    def post(self, request: Request) -> Response:
        """The name of the group that an invitation is to. Anyone may ask."""
        if not (group := membership.invited_to(bodies.InviteSerializer.read(request)["invite"])):
            raise membership.Unknown
        player = player_of(request)
        is_member = player and membership.present().filter(group=group, player=player).exists()
        return private({"name": group.name, "id": group.pk if is_member else None})


class JoinView(InviteRoute):
    @extend_schema(request=bodies.JoinGroupSerializer, responses=bodies.JoinedGroupSerializer)
    def post(self, request: Request) -> Response:
        """Join a group. Repeating this is safe, and keeps the first nickname."""
        refuse_pupil(request)
        body = bodies.JoinGroupSerializer.read(request)
        nickname = _nickname(body["nickname"])
        if not membership.invited_to(body["invite"]):
            raise membership.Unknown
        group = membership.join(enrolled(request), body["invite"], nickname, timezone.now(), own_day=body.get("date"))
        return private({"id": group.pk, "name": group.name})


class TablesView(GroupRoute):
    @extend_schema(parameters=[bodies.GroupDaySerializer], responses=bodies.GroupTablesSerializer)
    def get(self, request: Request, group_id: UUID) -> Response:
        """The tables of one daily and of its week."""
        viewer = membership.member_of(group_id, require_player(request))
        return private(tables.of_group(viewer, *_daily(request), dailies.today()))


class PastWeeksView(GroupRoute):
    @extend_schema(parameters=[bodies.GroupDaySerializer], responses=bodies.PastWeeksSerializer)
    def get(self, request: Request, group_id: UUID) -> Response:
        """The winners of the 8 weeks before the week of `date`."""
        viewer = membership.member_of(group_id, require_player(request))
        return private(tables.winners(viewer, *_daily(request), dailies.today()))


class HeadToHeadView(GroupRoute):
    @extend_schema(parameters=[bodies.GroupGameSerializer], responses=bodies.HeadToHeadSerializer)
    def get(self, request: Request, group_id: UUID, member_id: UUID) -> Response:
        """The asker's record against a member, over the dailies on which both have a rank."""
        viewer = membership.member_of(group_id, require_player(request))
        other, (game, _day) = membership.fellow_of(viewer, member_id), _daily(request)
        return private(tables.head_to_head(viewer, other, game, dailies.today()))


class ReactionView(GroupRoute):
    @extend_schema(request=bodies.ReactingSerializer, responses={204: None})
    def post(self, request: Request, group_id: UUID, member_id: UUID) -> Response:
        """Leave a reaction on a member's result. Repeating this is safe."""
        player, body, today = require_player(request), bodies.ReactingSerializer.read(request), dailies.today()
        guest_limits.take_room(request, player, guest_limits.ROW_BYTES)
        reactions.leave(
            group_id, player, member_id, Game(body["game"]), body.get("date", today), body["reaction"], today
        )
        return private(None, status=204)


class NicknameView(GroupRoute):
    @extend_schema(request=NicknameSerializer, responses=NicknameSerializer)
    def post(self, request: Request, group_id: UUID) -> Response:
        """Change one's own nickname in a group."""
        player, nickname = require_player(request), _nickname(NicknameSerializer.read(request)["nickname"])
        membership.change_nickname(group_id, player, nickname)
        return private({"nickname": nickname})


class LeaveView(GroupRoute):
    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, group_id: UUID) -> Response:
        """Leave. An owner's group passes to whoever has been in it longest, or ends with its last member."""
        membership.leave(group_id, require_player(request), timezone.now())
        return private(None, status=204)


class RenameView(GroupRoute):
    @extend_schema(request=bodies.GroupNameSerializer, responses=bodies.GroupSerializer)
    def post(self, request: Request, group_id: UUID) -> Response:
        """Rename a group, as its owner."""
        player, name = require_player(request), _name(bodies.GroupNameSerializer.read(request)["name"])
        return _group(membership.rename(group_id, player, name))


class ReplaceInviteView(GroupRoute):
    @extend_schema(request=bodies.ReplaceInviteSerializer, responses=bodies.GroupSerializer)
    def post(self, request: Request, group_id: UUID) -> Response:
        """Replace the link, as the owner. With `replaces`, a repeat returns the new link and makes no third."""
        player, body = require_player(request), bodies.ReplaceInviteSerializer.read(request)
        return _group(membership.replace_invite(group_id, player, replaces=body.get("replaces")))


class RemoveView(GroupRoute):
    @extend_schema(request=None, responses=bodies.GroupSerializer)
    def post(self, request: Request, group_id: UUID, member_id: UUID) -> Response:
        """Remove a member, as the owner. This replaces the link, which they hold."""
        return _group(membership.remove(group_id, require_player(request), member_id, timezone.now()))


class RenameMemberView(GroupRoute):
    @extend_schema(request=GivenNicknameSerializer, responses=NicknameSerializer)
    def post(self, request: Request, group_id: UUID, member_id: UUID) -> Response:
        """Change or hide the nickname of a member, present or past, as the owner."""
        player, typed = require_player(request), GivenNicknameSerializer.read(request)["nickname"]
        nickname = membership.rename_member(group_id, player, member_id, None if typed is None else _nickname(typed))
        return private({"nickname": nickname})


class GiveBackView(GroupRoute):
    @extend_schema(request=bodies.OldRowSerializer, responses={204: None})
    def post(self, request: Request, group_id: UUID, member_id: UUID) -> Response:
        """Give a member who joined again the row that they had as a guest, as the owner."""
        player, body = require_player(request), bodies.OldRowSerializer.read(request)
        membership.give_back(group_id, player, member_id, body["row"], timezone.now())
        return private(None, status=204)


class HandOverView(GroupRoute):
    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, group_id: UUID, member_id: UUID) -> Response:
        """Make a member the owner, and stay as a member."""
        membership.hand_over(group_id, require_player(request), member_id)
        return private(None, status=204)


class DeleteView(GroupRoute):
    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, group_id: UUID) -> Response:
        """Delete a group, as its owner. Its members keep their solves."""
        membership.delete(group_id, require_player(request))
        return private(None, status=204)


def _daily(request: Request) -> tuple[Game, date]:
    query = bodies.GroupDaySerializer.read_query(request)
    return Game(query["game"]), query.get("date") or dailies.today()


def _name(text: str) -> str:
    return _cleaned(text, membership.MAX_NAME, "bad_name")


def _nickname(text: str) -> str:
    return _cleaned(text, nicknames.MAX_NICKNAME, "bad_nickname")


def _cleaned(text: str, most: int, code: str) -> str:
    try:
        return nicknames.clean(text, most=most)
    except nicknames.BadName as error:
        raise Refusal(400, code, str(error)) from None


def _group(group: Group, status: int = 200) -> Response:
    return private({"id": group.pk, "name": group.name, "invite": group.invite}, status)
