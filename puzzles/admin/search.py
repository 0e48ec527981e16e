"""Finding boards by whatever an editor has to hand: a number, a name, a date, a code or a link."""

import re
from contextlib import suppress
from datetime import date, timedelta

from django.conf import settings
from django.db.models import Q

from puzzles import dailies
from puzzles.engine.board import BoardError
from puzzles.engine.code import digest, fingerprint
from puzzles.formats.reader import read_text
from puzzles.models import Collection

_COLLECTIONS = {"catalog": Collection.CATALOG, "library": Collection.LIBRARY, "shikaku": Collection.LIBRARY}
_END = r"/?(?:[?#]\S*)?"
_NUMBERED = re.compile(rf"(?:\S*/)?(catalog|library|shikaku|daily)(?:/| no\.? ?| )([0-9]{{1,9}}){_END}")
_DATED = re.compile(rf"(?:(?:\S*/)?daily/)?([0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}}){_END}")
_FIRST_PAGE = re.compile(r"/|https?://[^/?#\s]+/?")


def boards_matching(term: str) -> Q:
    term = term.strip()
    name = term.strip("<>\"'").lower()
    if re.fullmatch("[0-9]{1,9}", name):
        return Q(pk=int(name)) | Q(entry__number=int(name)) | _daily_numbered(int(name))
    if found := _NUMBERED.fullmatch(name):
        if found[1] == "daily":
            return _daily_numbered(int(found[2]))
        return Q(entry__collection=_COLLECTIONS[found[1]], entry__number=int(found[2]))
    if found := _DATED.fullmatch(name):
        with suppress(ValueError):
            return Q(daily__date=date.fromisoformat(found[1]))
    if _FIRST_PAGE.fullmatch(name):
        return Q(daily__date=dailies.today())
    with suppress(BoardError):
        return Q(fingerprint=digest(fingerprint(read_text(term).board)))
    return Q(code__startswith=term.replace("\0", ""))


def _daily_numbered(number: int) -> Q:
    return Q(daily__date=settings.LAUNCH_DATE + timedelta(min(number, 100_000) - 1))
