"""The JSON of a sync. Saves are declared here for the schema, and checked one by one in play/saves/checks.py."""

from typing import Any

from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema_field
from rest_framework import serializers as s

from play.api import bodies
from play.api.bodies import Body
from puzzles.models import DIFFICULTY_CHOICES

from . import sync
from .merging import MODES
from .moves import KINDS


class MoveSerializer(Body):
    do = s.ChoiceField(sorted(KINDS))
    at = s.IntegerField(help_text="In milliseconds since 1970.")
    add = bodies.patches(required=False)
    remove = bodies.patches(required=False)
    mark = bodies.marks(required=False)
    unmark = bodies.marks(required=False)


class LogSerializer(Body):
    moves = MoveSerializer(many=True)
    elapsed = s.IntegerField(help_text="In milliseconds.")


class SaveSerializer(Body):
    v = s.IntegerField()
    code = bodies.code()
    round = s.IntegerField(min_value=1)
    mode = s.ChoiceField(MODES)
    difficulty = s.ChoiceField(DIFFICULTY_CHOICES, allow_null=True)
    date = s.CharField(allow_null=True, help_text="A Patches daily's day, such as 2026-04-01.")
    shikaku_date = s.DateField(required=False, help_text="A Shikaku daily's day. Absent in any other save.")
    opened = s.IntegerField(help_text="In milliseconds since 1970.")
    logs = LogSerializer(many=True)


class AfterSerializer(Body):
    change = s.IntegerField(help_text="Of the stored round.")
    moves = s.IntegerField(help_text="How many of its moves come first.")
    at = s.IntegerField(help_text="Of the last of those.")


class NewMovesSerializer(Body):
    after = AfterSerializer()
    save = SaveSerializer(help_text="With one log, which holds only the moves that follow.")  # type: ignore[assignment]


@extend_schema_field(PolymorphicProxySerializer("Item", [SaveSerializer, NewMovesSerializer], None))
class _Item(s.Field[Any, Any, Any, Any]):
    """Anything, null included, so that a bad item is refused by itself."""

    def run_validation(self, data: Any = None) -> Any:
        return data


class CursorSerializer(Body):
    epoch = s.CharField(max_length=64)
    change = s.IntegerField(min_value=0, max_value=2**53)


class UploadSerializer(Body):
    account = s.UUIDField(help_text="The player that these saves are meant for.")
    cursor = CursorSerializer(allow_null=True, default=None)
    saves = s.ListField(child=_Item(), max_length=sync.MAX_SAVES, help_text="Each is accepted or refused by itself.")
    brief = s.BooleanField(default=False, help_text="Answer with acknowledgements, and take new moves alone.")


class StoredSaveSerializer(Body):
    save = SaveSerializer()  # type: ignore[assignment]
    change = s.IntegerField()
    on_time = s.BooleanField()


class ResultSerializer(Body):
    status = s.ChoiceField(["accepted", "refused", "stale", "deferred"], help_text="The last two only if brief.")
    save = SaveSerializer(required=False)  # type: ignore[assignment]
    change = s.IntegerField(required=False)
    on_time = s.BooleanField(required=False)
    code = s.CharField(required=False)
    detail = s.CharField(required=False)


class SyncedSerializer(Body):
    results = ResultSerializer(many=True, help_text="One for each item, in order.")
    saves = StoredSaveSerializer(many=True)
    cursor = CursorSerializer()
    more = s.BooleanField(help_text="Ask again with the new cursor.")
    reset = s.BooleanField(help_text="The server was restored from a backup, so upload everything again.")
