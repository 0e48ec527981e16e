"""The JSON of the groups' routes."""

import datetime

from django.utils.translation import gettext as _
from rest_framework import serializers as s

from play.api.bodies import Body, NicknameSerializer, typed_name
from puzzles import dailies
from puzzles.engine.board import Game
from puzzles.models import GAME_CHOICES

from .membership import MAX_NAME
from .models import Cheer
from .results import Status

STATUSES = [status.value for status in Status]
_EARLIEST = datetime.date(2000, 1, 1)


def _invite(*, required: bool = True) -> s.CharField:
    return s.CharField(required=required, help_text="The last part of the link /g/<invite>/.")


class GroupGameSerializer(Body):
    game = s.ChoiceField(GAME_CHOICES, default=Game.PATCHES.value, help_text="Which of the two dailies.")


class GroupDaySerializer(GroupGameSerializer):
    date = s.DateField(required=False, help_text="The newest daily's, unless given.")

    def validate_date(self, day: datetime.date) -> datetime.date:
        if not _EARLIEST <= day <= dailies.today():
            raise s.ValidationError(_("Choose today or a day that has passed."))
        return day


class GroupNameSerializer(Body):
    name = typed_name(MAX_NAME)


class NewGroupSerializer(GroupNameSerializer, NicknameSerializer):
    key = s.UUIDField(required=False, help_text="Any new UUID. Sending it again returns the same group.")


class InviteSerializer(Body):
    invite = _invite()


class JoinGroupSerializer(InviteSerializer, NicknameSerializer):
    date = s.DateField(required=False, help_text="The player's own, so that one whose Sunday goes on joins that week.")


class ReactingSerializer(GroupDaySerializer):
    reaction = s.ChoiceField(Cheer.choices, allow_null=True, help_text="Null takes it away.")


class ReplaceInviteSerializer(Body):
    replaces = _invite(required=False)


class OldRowSerializer(Body):
    row = s.UUIDField(help_text="The id of the member that they were.")


class JoinedGroupSerializer(Body):
    id = s.UUIDField()
    name = s.CharField()


class GroupSerializer(JoinedGroupSerializer, InviteSerializer):
    pass


class InvitationSerializer(Body):
    name = s.CharField()
    id = s.UUIDField(allow_null=True, help_text="Null unless the asker is a member already.")


class GroupResultSerializer(Body):
    status = s.ChoiceField(STATUSES)
    elapsed_ms = s.IntegerField(allow_null=True)
    hints = s.IntegerField(allow_null=True)
    checks = s.IntegerField(allow_null=True)


class MemberRowSerializer(Body):
    id = s.UUIDField(allow_null=True, help_text="The member's, in this group alone. Null if they have left since.")
    former_id = s.UUIDField(allow_null=True, help_text="For the owner, to rename someone who has left.")
    nickname = s.CharField(allow_null=True, help_text="Null for a player who has been deleted since.")
    is_you = s.BooleanField()


class DayRowSerializer(MemberRowSerializer, GroupResultSerializer):
    is_owner = s.BooleanField()
    rank = s.IntegerField(allow_null=True)
    reactions = s.DictField(child=s.IntegerField(), required=False, help_text="How many of each, if it has any.")
    your_reaction = s.ChoiceField(Cheer.choices, required=False, allow_null=True)


class WeekRowSerializer(MemberRowSerializer):
    rank = s.IntegerField(allow_null=True, help_text="Null with no points.")
    points = s.IntegerField()


class OwnGroupSerializer(JoinedGroupSerializer):
    nickname = s.CharField(help_text="The asker's.")
    is_owner = s.BooleanField()


class GroupTablesSerializer(OwnGroupSerializer, InviteSerializer):
    created = s.DateField()
    game = s.ChoiceField(GAME_CHOICES)
    date = s.DateField()
    monday = s.DateField()
    provisional = s.BooleanField(help_text="The week's last daily has yet to close.")
    members = s.IntegerField(help_text="How many it has now.")
    owner = s.CharField(help_text="Their nickname.")
    day = DayRowSerializer(many=True, help_text="Every member, or in a week that has ended those at its end.")
    week = WeekRowSerializer(many=True)


class GroupGlanceSerializer(OwnGroupSerializer):
    members = s.IntegerField()
    played = s.IntegerField()
    ranked = s.IntegerField()
    others = s.ListField(child=s.CharField(), help_text="The nicknames of up to 5 others who have solved it.")
    day = DayRowSerializer(many=True, help_text="Of those who solved it: the top 3, the asker, and one on each side.")


class OwnGroupsSerializer(Body):
    game = s.ChoiceField(GAME_CHOICES)
    date = s.DateField()
    groups = GroupGlanceSerializer(many=True)


class PastWeekSerializer(Body):
    monday = s.DateField()
    provisional = s.BooleanField(help_text="The week's last daily has yet to close.")
    points = s.IntegerField()
    winners = WeekRowSerializer(many=True)


class PastWeeksSerializer(Body):
    weeks = PastWeekSerializer(many=True, help_text="Latest first. A week with no points is left out.")
    earlier = s.DateField(allow_null=True, help_text="The `date` that gives the next page, if there is one.")


class MeetingSerializer(Body):
    date = s.DateField()
    outcome = s.ChoiceField(["win", "loss", "tie"])
    yours = GroupResultSerializer()
    theirs = GroupResultSerializer()


class HeadToHeadSerializer(Body):
    id = s.UUIDField()
    nickname = s.CharField()
    wins = s.IntegerField(help_text="The asker's.")
    losses = s.IntegerField()
    ties = s.IntegerField()
    recent = MeetingSerializer(many=True, help_text="Up to 10, latest first.")
