"""The JSON of classes and homework."""

from datetime import date
from typing import Any

from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils.translation import gettext as _
from rest_framework import serializers as s

from play import nicknames
from play.api import bodies
from play.api.bodies import Body, Few, Zone
from play.api.identity import PlayerSerializer
from play.api.refusal import Refusal
from play.groups.membership import MAX_NAME
from play.saves.bodies import LogSerializer
from puzzles.engine.generator.times_tables import TABLES
from puzzles.models import DIFFICULTY_CHOICES, GAME_CHOICES

from .assignments import MAX_TITLE
from .boards import MAX_BOARDS, SIDES
from .pupils import MAX_PUPILS

MOST_HANDED_IN = 20


class Name(s.CharField):
    def __init__(self, most: int = nicknames.MAX_NICKNAME, **options: Any) -> None:
        options.setdefault("help_text", f"Up to {most} characters, in any script.")
        super().__init__(trim_whitespace=False, **options)
        self.most = most

    def run_validation(self, data: Any = s.empty) -> Any:
        try:
            return super().run_validation(nicknames.clean(data, most=self.most) if isinstance(data, str) else data)
        except nicknames.BadName as error:
            raise Refusal(400, "bad_name", f"{data[:30]}: {error}" if data.strip() else str(error)) from None


class Names(s.ListField):
    child = Name()

    def to_internal_value(self, data: Any) -> list[Any]:
        if isinstance(data, list) and len(data) > MAX_PUPILS:
            raise Refusal(400, "class_full", _("A class can have up to %(most)s pupils.") % {"most": MAX_PUPILS})
        return super().to_internal_value(data)


def _key() -> s.UUIDField:
    return s.UUIDField(required=False, help_text="A repeat with the same key makes no second one.")


def _due(**options: Any) -> s.DateField:
    return s.DateField(validators=[MinValueValidator(date(2000, 1, 1)), MaxValueValidator(date(2999, 1, 1))], **options)


class NewPupilsSerializer(Body):
    pupils = Names()


class NewClassSerializer(NewPupilsSerializer):
    name = Name(MAX_NAME)
    key = _key()


class ClassChangeSerializer(Body):
    name = Name(MAX_NAME, required=False)
    shows_table = s.BooleanField(required=False, help_text="Whether pupils see how many boards each has solved.")


class PupilNameSerializer(Body):
    name = Name()


class ReplacingSerializer(Body):
    replaces = s.CharField(required=False, max_length=40, help_text="The present one. A repeat then makes no third.")


class TeacherInviteSerializer(Body):
    invite = s.CharField(max_length=100, help_text="The link is /classes/#<invite>.")


class NameListSerializer(Body):
    text = s.CharField(required=False, allow_blank=True, trim_whitespace=False, max_length=100_000)
    file = s.CharField(required=False, help_text="A spreadsheet or a text file, in base64, in place of `text`.")


class FoundNamesSerializer(Body):
    names = s.ListField(child=s.CharField())


class FreshSerializer(Body):
    count = s.IntegerField(min_value=1, max_value=MAX_BOARDS)
    size = s.ChoiceField(SIDES, help_text="The height. Times tables may need a board to be wider.")
    difficulty = s.ChoiceField(DIFFICULTY_CHOICES, help_text="Where that cannot be made, the next easier is.")
    tables = Few(child=s.ChoiceField(list(TABLES)), max_length=len(TABLES), default=list)
    differs = s.BooleanField(default=False, help_text="Each pupil gets boards of their own.")


class TermsSerializer(Body):
    title = Name(MAX_TITLE, required=False)
    due = _due(required=False)
    zone = Zone(required=False)
    hints = s.BooleanField(required=False, help_text="Allowed unless this is false.")
    timer = s.BooleanField(required=False, help_text="Hidden unless this is true.")


class NewAssignmentSerializer(TermsSerializer):
    title = Name(MAX_TITLE)
    due = _due()
    zone = Zone()
    key = _key()
    game = s.ChoiceField(GAME_CHOICES, default="patches")
    numbers = Few(
        child=s.IntegerField(min_value=1, max_value=10**6), min_length=1, max_length=MAX_BOARDS, required=False
    )
    codes = Few(child=bodies.code(), min_length=1, max_length=MAX_BOARDS, required=False)
    fresh = FreshSerializer(required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if len(attrs.keys() & {"numbers", "codes", "fresh"}) != 1:
            raise s.ValidationError(_("Give one of numbers, codes and fresh."))
        return attrs


class AssignmentSerializer(Body):
    id = s.UUIDField()
    title = s.CharField()
    due = s.DateField()
    zone = s.CharField()
    ends = s.DateTimeField(help_text="Work after this is late.")
    today = s.DateField(help_text="In its zone.")
    hints = s.BooleanField()
    timer = s.BooleanField()


class ListedAssignmentSerializer(AssignmentSerializer):
    boards = s.IntegerField()
    pupils = s.IntegerField()
    finished = s.IntegerField(help_text="Pupils who have solved every board.")


class PupilSerializer(Body):
    id = s.UUIDField(help_text="Their player's.")
    name = s.CharField()
    card = s.CharField()


class TeacherSerializer(Body):
    id = s.UUIDField()
    email = s.CharField()
    is_owner = s.BooleanField()
    you = s.BooleanField()


class ClassNameSerializer(Body):
    id = s.UUIDField()
    name = s.CharField()


class ClassSerializer(ClassNameSerializer):
    shows_table = s.BooleanField()
    invite = s.CharField(help_text="Lets in one more teacher.")
    pupils = PupilSerializer(many=True)
    removed = PupilSerializer(many=True, help_text="They can be restored for 30 days.")
    teachers = TeacherSerializer(many=True)
    assignments = ListedAssignmentSerializer(many=True, help_text="The latest due date first.")


class ListedClassSerializer(ClassNameSerializer):
    pupils = s.IntegerField()


class ClassesSerializer(Body):
    classes = ListedClassSerializer(many=True)


class ErasedClassSerializer(Body):
    erased = s.BooleanField(help_text="False if background work is to erase the last of the pupils' work.")


class GridCellSerializer(Body):
    status = s.ChoiceField(["unopened", "started", "solved"])
    right = s.IntegerField(help_text="Patches.")
    patches = s.IntegerField(help_text="0 for a pupil's own board that is not made yet.")
    hints = s.IntegerField()
    seconds = s.IntegerField()
    late = s.BooleanField()
    revealed = s.BooleanField(help_text="They have seen the solution.")
    repeats = s.IntegerField(help_text="How often they drew one wrong patch, for a clue that is not yet right.")
    stuck = s.ChoiceField(["long", "repeats"], allow_null=True)


class GridRowSerializer(Body):
    id = s.UUIDField()
    name = s.CharField()
    stuck = s.BooleanField()
    boards = GridCellSerializer(many=True)


class GridSerializer(AssignmentSerializer):
    class_name = s.CharField()
    differs = s.BooleanField()
    boards = bodies.BoardSerializer(many=True, help_text="If they differ, a sample.")
    pupils = GridRowSerializer(many=True, help_text="Those who are stuck come first.")


class PupilsWorkSerializer(Body):
    code = s.CharField()
    solution = bodies.patches()
    log = LogSerializer()


class HardestSerializer(Body):
    technique = s.CharField(allow_null=True, help_text="Null until enough has been played.")


class CardSerializer(Body):
    card = s.CharField(max_length=300, help_text="Its code, in any case. Its link is /c/#<code>.")


class EnteredSerializer(Body):
    player = PlayerSerializer()


class ClassmateSerializer(Body):
    name = s.CharField()
    solved = s.IntegerField()
    you = s.BooleanField()


class OwnAssignmentSerializer(AssignmentSerializer):
    boards = bodies.BoardSerializer(many=True)
    table = ClassmateSerializer(many=True, required=False, help_text="Only if the teacher shows it.")


class HomeworkSerializer(Body):
    player = PlayerSerializer()
    class_name = s.CharField()
    assignments = OwnAssignmentSerializer(many=True, help_text="The soonest due first, and then those that are past.")


class HandInSerializer(Body):
    ticket = s.CharField(max_length=200)
    saves = Few(max_length=MOST_HANDED_IN, child=s.JSONField(help_text="A whole save."))


class HandedInSerializer(Body):
    results = s.ListField(child=s.ChoiceField(["accepted", "refused", "deferred"]), help_text="One for each save.")
