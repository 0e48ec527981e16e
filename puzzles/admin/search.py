"""Finding boards by whatever an editor has to hand: a number, a name, a date, a code or a link."""

import re
from contextlib import suppress
from datetime import date, timedelta

from django.db.models import Q

from puzzles import dailies
from puzzles.engine.board import BoardError, Game
from puzzles.engine.code import digest, fingerprint
from puzzles.formats.reader import read_text
from puzzles.models import Board, Collection, first_day, title_text

_COLLECTIONS = {name: name for name in Collection.values} | {"shikaku": Collection.LIBRARY}
_END = r"/?(?:[?#]\S*)?"
_NUMBERED = re.compile(
    rf"(?:\S*/)?(catalog|library|masters|shikaku daily|shikaku|daily)(?:/| no\.? ?| )([0-9]{{1,9}}){_END}"
)
_OWN_NUMBER = re.compile(r"board ([0-9]{1,9})(?: \(.*\))?")
_DATED = re.compile(rf"(?:(?:\S*/)?daily/(shikaku/)?)?([0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}}){_END}")
_SHIKAKU_TODAY = re.compile(rf"(?:\S*/)?daily/shikaku{_END}")
_FIRST_PAGE = re.compile(r"/|https?://[^/?#\s]+/?")


def boards_matching(term: str) -> Q:
    term = term.strip()
    name = term.strip("<>\"'").lower()
    if re.fullmatch("[0-9]{1,9}", name):
        return (
            Q(pk=int(name))
            | Q(entry__number=int(name))
            | _daily_numbered(int(name), Game.PATCHES)
            | _daily_numbered(int(name), Game.SHIKAKU)
        )
    if found := _OWN_NUMBER.fullmatch(name):
        return Q(pk=int(found[1]))
    if found := _NUMBERED.fullmatch(name):
        if found[1].endswith("daily"):
            return _daily_numbered(int(found[2]), Game.PATCHES if found[1] == "daily" else Game.SHIKAKU)
        return Q(entry__collection=_COLLECTIONS[found[1]], entry__number=int(found[2]))
    if found := _DATED.fullmatch(name):
        with suppress(ValueError):
            games = [Game.SHIKAKU] if found[1] else [Game.PATCHES] if "daily/" in name else list(Game)
            return Q(daily__date=date.fromisoformat(found[2]), daily__game__in=games)
    if _SHIKAKU_TODAY.fullmatch(name):
        return Q(daily__date=dailies.today(), daily__game=Game.SHIKAKU)
    if _FIRST_PAGE.fullmatch(name):
        return Q(daily__date=dailies.today(), daily__game=Game.PATCHES)
    with suppress(BoardError):
        return Q(fingerprint=digest(fingerprint(read_text(term).board)))
    term = term.replace("\0", "")
    keys = Board.objects.order_by().values_list("title_key", flat=True).distinct()
    themed = Q(
        own_title="", title_key__in=[key for key in keys if key and term.casefold() in title_text(key).casefold()]
    )
    return Q(code__startswith=term) | Q(own_title__holds=term) | Q(setter__holds=term) | themed


def _daily_numbered(number: int, game: Game) -> Q:
    return Q(daily__game=game, daily__date=first_day(game) + timedelta(min(number, 100_000) - 1))
