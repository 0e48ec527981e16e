"""A player's practice levels. They go with the player by themselves."""

from collections.abc import Iterator

from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from play.personal_data.sections import About, fields_of

from . import levels
from .models import PracticeLevel


def merge(guest: Player, heir: Player) -> Iterator[object]:
    levels.merge(heir, levels.of(guest))
    yield None


_ABOUT = About(_("Your levels in practice."))
SECTIONS = {"practice_levels": fields_of(PracticeLevel, *levels.FIELDS, about=_ABOUT)}
