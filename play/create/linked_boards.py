"""The boards that links to this site name: numbered ones, and dailies that are out."""

from datetime import date

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port, validate_host

from puzzles import catalog, dailies
from puzzles.collections import COLLECTIONS
from puzzles.engine.board import BoardError, Game
from puzzles.engine.code import decode
from puzzles.engine.messages import Message
from puzzles.formats.credit import fitted
from puzzles.formats.own_links import Page, Site
from puzzles.formats.reading import Reading
from puzzles.games import GAMES
from puzzles.models import Board, Daily

_COLLECTIONS = {traits.section: name for name, traits in COLLECTIONS.items()}
_GAMES = {f"daily/{traits.path}".rstrip("/"): game for game, traits in GAMES.items()}


def site_of(request: HttpRequest) -> Site:
    """Another site's board 12 is not ours, so a link counts only with one of our hosts."""
    hosts = [split_domain_port(request.get_host())[0], *(host for host in settings.ALLOWED_HOSTS if host != "*")]
    return Site(lambda host: validate_host(split_domain_port(host)[0], hosts), _Finder().board_on)


class _Finder:
    may_make_daily = True
    """Making a missing daily takes seconds, so one request makes at most one."""

    def board_on(self, page: Page) -> Reading:
        if page.section in _COLLECTIONS:
            if not (entry := catalog.find(_COLLECTIONS[page.section], int(page.key))):
                raise BoardError(Message("link.no_number", "This site has no board %(number)s there.", number=page.key))
            return _reading(entry.board, [])
        try:
            day = date.fromisoformat(page.key) if page.key else dailies.today()
        except ValueError:
            raise _no_daily(page.key) from None
        today = Message("link.today", "The link names no day, so this is the daily of %(day)s.", day=str(day))
        return _reading(self._daily(day, _GAMES[page.section]).board, [] if page.key else [today])

    def _daily(self, day: date, game: Game) -> Daily:
        if not dailies.first_day(game) <= day <= dailies.today():
            raise _no_daily(str(day))
        if not Daily.objects.filter(date=day, game=game).exists():
            if not self.may_make_daily:
                raise BoardError(Message("link.daily_later", "Paste this daily's link by itself."))
            self.may_make_daily = False
        if not (daily := dailies.released(day, game=game, as_of=dailies.today())):
            raise _no_daily(str(day))
        return daily


def _no_daily(day: str) -> BoardError:
    return BoardError(Message("link.no_daily", "No daily has been released for %(day)s.", day=day))


def _reading(board: Board, notes: list[str]) -> Reading:
    credit, cuts = fitted(board.title, board.setter)
    return Reading(decode(board.code), notes + cuts, credit=credit)
