"""The JSON that several routes share. Replies are declared for the schema, and built as plain dicts."""

from functools import cache
from typing import Any
from zoneinfo import ZoneInfo

from django.utils.translation import gettext as _
from rest_framework import serializers as s
from rest_framework.request import Request

from play.nicknames import MAX_NICKNAME
from puzzles.engine.board import MAX_SIDE, Shape
from puzzles.engine.code import MAX_LENGTH
from puzzles.models import DIFFICULTY_CHOICES


class Body(s.Serializer[Any]):
    @classmethod
    def read(cls, request: Request) -> dict[str, Any]:
        body = cls(data=request.data)
        body.is_valid(raise_exception=True)
        return dict(body.validated_data)

    @classmethod
    def read_query(cls, request: Request) -> dict[str, Any]:
        return dict(cls.reader().run_validation(request.query_params))

    @classmethod
    @cache
    def reader(cls) -> "Body":
        """Made once, since setting up its fields costs more than using them."""
        return cls()


def code() -> s.CharField:
    return s.CharField(max_length=MAX_LENGTH, help_text="The board's code, such as a3x2-wd3.")


def typed_name(most: int) -> s.CharField:
    """`nicknames.clean` checks it, and has the words for a player."""
    return s.CharField(allow_blank=True, trim_whitespace=False, help_text=f"Up to {most} characters, in any script.")


def numbers(length: int, meaning: str, **options: Any) -> s.ListField:
    child = s.IntegerField(min_value=0, max_value=MAX_SIDE**2)
    return s.ListField(child=child, min_length=length, max_length=length, help_text=meaning, **options)


def patch(**options: Any) -> s.ListField:
    return numbers(4, "[row, col, height, width]", **options)


def patches(**options: Any) -> s.ListField:
    return Rows(child=patch(), **options)


def marks(**options: Any) -> s.ListField:
    return Rows(child=numbers(3, "[row, col, the clue's index]"), **options)


def cells() -> s.ListField:
    return Rows(child=numbers(2, "[row, col]"))


class Zone(s.RegexField):
    def __init__(self, **options: Any) -> None:
        super().__init__(r"^[A-Za-z][\w+/-]*\Z", max_length=64, help_text="Such as Europe/Berlin.", **options)
        self.validators.append(self._is_known)

    @staticmethod
    def _is_known(name: str) -> None:
        try:
            ZoneInfo(name)
        except (KeyError, ValueError, OSError):
            raise s.ValidationError(_("That is no time zone.")) from None


class Few(s.ListField):
    """A list that is refused by its length before any of it is read."""

    def to_internal_value(self, data: Any) -> list[Any]:
        if isinstance(data, list) and self.max_length and len(data) > self.max_length:
            self.fail("max_length", max_length=self.max_length)
        return super().to_internal_value(data)


class Rows(s.ListField):
    """A list of short lists, refused by its length before any of it is read."""

    def to_internal_value(self, data: Any) -> list[Any]:
        if isinstance(data, list) and (
            len(data) > MAX_SIDE**2 or any(isinstance(row, list) and len(row) > 4 for row in data)
        ):
            raise s.ValidationError(_("Give up to %(most)s lists of up to 4 numbers.") % {"most": MAX_SIDE**2})
        return super().to_internal_value(data)


class ForAccountSerializer(Body):
    account = s.UUIDField(help_text="The id from me/, so that a stale page cannot act for the next person.")


class ErrorSerializer(Body):
    code = s.CharField()
    detail = s.CharField()


class CellSerializer(Body):
    row = s.IntegerField()
    col = s.IntegerField()


class ClueSerializer(CellSerializer):
    shape = s.ChoiceField([shape.value for shape in Shape])
    area = s.IntegerField(allow_null=True)


class BoardSerializer(Body):
    width = s.IntegerField()
    height = s.IntegerField()
    clues = ClueSerializer(many=True)
    code = s.CharField()
    difficulty = s.ChoiceField(DIFFICULTY_CHOICES, allow_null=True)
    score = s.IntegerField(allow_null=True)
    title = s.CharField(required=False, help_text="Only where the board has one.")
    setter = s.CharField(required=False, help_text="Who set it. Only where the board has a credit.")


class AnswerSerializer(Body):
    number = s.IntegerField(min_value=1, max_value=10**6)
    patches = patches()


class NicknameSerializer(Body):
    nickname = typed_name(MAX_NICKNAME)


class GivenNicknameSerializer(Body):
    nickname = s.CharField(
        allow_null=True, allow_blank=True, trim_whitespace=False, help_text="Null gives a plain one, such as Player 1."
    )


class DealtSerializer(Body):
    board = BoardSerializer()


class NumberedSerializer(DealtSerializer):
    number = s.IntegerField()
