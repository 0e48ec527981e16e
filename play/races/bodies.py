"""The JSON of the races' routes."""

from django.utils.translation import gettext_lazy
from rest_framework import serializers as s

from play.api.bodies import BoardSerializer, Body, Few
from play.nicknames import MAX_NICKNAME
from puzzles.engine.board import Game
from puzzles.engine.grading import Difficulty
from puzzles.models import DIFFICULTY_CHOICES, GAME_CHOICES

from .boards import MAX_BOARDS, MAX_MINUTES
from .models import RaceState


def _times() -> s.ListField:
    return s.ListField(child=s.IntegerField(), help_text="Of each solved board. The first counts from the start.")


class NewRaceSerializer(Body):
    nickname = s.CharField(
        allow_null=True,
        allow_blank=True,
        trim_whitespace=False,
        help_text=f"Up to {MAX_NICKNAME} characters, or null for a host who only watches.",
    )
    game = s.ChoiceField(GAME_CHOICES, default=Game.PATCHES.value)
    boards = s.IntegerField(min_value=1, max_value=MAX_BOARDS, default=3, help_text="How many.")
    difficulty = s.ChoiceField(DIFFICULTY_CHOICES, default=Difficulty.MEDIUM.value)
    minutes = s.IntegerField(
        min_value=1, max_value=MAX_MINUTES, required=False, help_text="Unless given, enough for a beginner."
    )
    numbers = Few(
        child=s.IntegerField(min_value=1, max_value=10**9),
        required=False,
        allow_empty=False,
        max_length=MAX_BOARDS,
        error_messages={"max_length": gettext_lazy("A race can have up to {max_length} boards.")},
        help_text="Boards of the game's catalog or library, in place of `boards` and `difficulty`.",
    )
    group = s.UUIDField(required=False, help_text="A group of the asker's, whose members will see the race.")
    key = s.UUIDField(required=False, help_text="Any new UUID. Sending it again returns the same race.")


class RaceCodeSerializer(Body):
    code = s.CharField()


class RaceSettingsSerializer(RaceCodeSerializer):
    state = s.ChoiceField(RaceState.choices)
    game = s.ChoiceField(GAME_CHOICES)
    difficulty = s.ChoiceField(DIFFICULTY_CHOICES, allow_null=True, help_text="Null if the boards were named.")
    board_count = s.IntegerField()
    minutes = s.IntegerField()


class LockSerializer(Body):
    locked = s.BooleanField()


class RaceProgressSerializer(Body):
    number = s.IntegerField(min_value=1, max_value=MAX_BOARDS, help_text="The board's.")
    placed = s.IntegerField(min_value=0, help_text="How many patches are on it.")


class NamedSeatSerializer(Body):
    id = s.IntegerField(help_text="The seat's, in this race and its rematches.")
    nickname = s.CharField(allow_blank=True, help_text="Empty for a place whose player was deleted or removed.")


class RacerSerializer(NamedSeatSerializer):
    solved = s.IntegerField()
    drawn = s.IntegerField(help_text="The percentage of patches that are on their present board, right or wrong.")
    rank = s.IntegerField(help_text="Results that are equal in whole seconds share one.")
    elapsed_ms = s.IntegerField(help_text="From the start to the last solve, or 0.")
    away = s.BooleanField(help_text="They have left, or have not yet followed to this rematch.")


class RaceSerializer(RaceSettingsSerializer):
    revision = s.IntegerField(help_text="Rises with each change that time alone does not bring.")
    now = s.IntegerField(help_text="The server's time, in milliseconds.")
    starts = s.IntegerField(allow_null=True, help_text="When the count-in ends, on the same clock.")
    deadline = s.IntegerField(allow_null=True)
    was_run = s.BooleanField(help_text="It is over, and had started.")
    locked = s.BooleanField()
    opener = s.IntegerField(allow_null=True, help_text="The id of the seat that is in charge.")
    host = s.IntegerField(allow_null=True, help_text="A seat's id. One who only watches is not among the players.")
    host_gone = s.BooleanField()
    rematch = s.CharField(allow_null=True, help_text="Its code, once anyone has asked for it.")
    earlier = s.CharField(allow_null=True, help_text="The code of the race whose rematch this is.")
    players = RacerSerializer(many=True, help_text="By rank.")


class SeatSerializer(Body):
    id = s.IntegerField()
    nickname = s.CharField(allow_null=True, help_text="Null for one who only watches.")
    is_host = s.BooleanField()
    is_opener = s.BooleanField()
    can_take_over = s.BooleanField()
    left = s.BooleanField()
    removed_players = NamedSeatSerializer(many=True, help_text="Empty for all but the opener.")
    times_ms = _times()


class OwnSeatSerializer(Body):
    seat = SeatSerializer(allow_null=True)
    removed = s.BooleanField()


class RaceTurnSerializer(Body):
    number = s.IntegerField(help_text="One more than the asker has solved.")
    board = BoardSerializer(allow_null=True, help_text="Null after the last, and once the race is over.")
    times_ms = _times()


class RacedBoardSerializer(Body):
    number = s.IntegerField()
    entry = s.IntegerField(allow_null=True, help_text="Its number in the catalog or the library.")
    board = BoardSerializer()


class RacerResultSerializer(RacerSerializer):
    times_ms = _times()


class RaceResultsSerializer(Body):
    boards = RacedBoardSerializer(many=True, help_text="Empty if the race never started.")
    players = RacerResultSerializer(many=True)


class RaceGlanceSerializer(RaceSettingsSerializer):
    player_count = s.IntegerField()
    host_nickname = s.CharField(allow_null=True)
    host_gone = s.BooleanField()


class GroupRaceSerializer(Body):
    race = RaceGlanceSerializer(allow_null=True)


class OwnRaceSerializer(RaceSettingsSerializer):
    created = s.DateTimeField()
    player_count = s.IntegerField()
    nickname = s.CharField(allow_null=True)
    solved = s.IntegerField()
    elapsed_ms = s.IntegerField()
    rank = s.IntegerField(allow_null=True, help_text="Null for one who only watched.")


class RacePageSerializer(Body):
    page = s.IntegerField(min_value=1, max_value=10**6, default=1)


class OwnRacesSerializer(Body):
    races = OwnRaceSerializer(many=True, help_text="Up to 20, latest first.")
    more = s.BooleanField()
