"""Which board an embed's address asks for."""

from typing import Any

from django import forms
from django.http import Http404
from django.urls import reverse
from django.utils.translation import gettext as _

from frontend import dates
from play.pages import labels
from play.pages.table import origin_of
from puzzles import catalog, dailies
from puzzles.collections import COLLECTIONS
from puzzles.engine.board import BoardError, Game
from puzzles.engine.code import decode
from puzzles.games import GAMES
from puzzles.models import GAME_CHOICES, Board
from puzzles.translating import translate


class Choice(forms.Form):
    game = forms.ChoiceField(choices=GAME_CHOICES, required=False)
    date = forms.DateField(required=False, input_formats=["%Y-%m-%d"], widget=forms.DateInput({"type": "date"}))
    number = forms.IntegerField(required=False, min_value=1, max_value=999_999, help_text="In the game's collection.")
    code = forms.CharField(
        required=False, max_length=2000, help_text="With none of these three, it is each day's daily."
    )
    theme = forms.ChoiceField(
        choices=[("light", "Light"), ("dark", "Dark"), ("auto", "As the reader's device")], required=False
    )

    def board(self) -> dict[str, Any]:
        """What the page shows of it, and what its script needs. Raises Http404 with the cause."""
        if not self.is_valid():
            raise Http404(_("This address has a wrong “%(name)s”.") % {"name": next(iter(self.errors))})
        day, number, code = asked = [self.cleaned_data[name] for name in ("date", "number", "code")]
        if sum(map(bool, asked)) > 1:
            raise Http404(_("Give only one of a date, a number and a code."))
        game = Game(self.cleaned_data["game"] or Game.PATCHES)
        if code:
            return _by_code(code)
        if number:
            collection = GAMES[game].collection
            if not (entry := catalog.find(collection, number)):
                raise Http404(COLLECTIONS[collection].no_such_board % {"number": number})
            link, name = reverse(f"{collection}_board", args=[number]), COLLECTIONS[collection].numbered
            return _stored(entry.board, name % {"number": number}, origin_of(entry.board, collection, link))
        if not (daily := dailies.released(day or dailies.today(), game=game, as_of=dailies.today())):
            raise Http404(_("There is no daily for that day."))
        data = origin_of(daily.board, "daily", reverse(GAMES[game].route("daily"), args=[daily.date]))
        return _stored(daily.board, dates.day_and_month(daily.date), data | {GAMES[game].key("date"): daily.date})


def _stored(board: Board, name: str, data: dict[str, Any]) -> dict[str, Any]:
    facts = [labels.GAMES[board.game], board.size, labels.DIFFICULTIES[board.difficulty]]
    subtitle = " · ".join(map(str, [name, *facts[1:]] if board.title else facts))
    named = {"title": board.title or name, "has_own_title": bool(board.own_title), "setter": board.setter}
    return {"board": decode(board.code), "subtitle": subtitle, "data": data, **named}


def _by_code(code: str) -> dict[str, Any]:
    try:
        board = decode(code)
    except BoardError as error:
        raise Http404(translate(error.message)) from None
    data = {"code": code, "mode": "link", "difficulty": None, "link": reverse("board", args=[code])}
    return {"board": board, "title": labels.GAMES[board.game], "subtitle": board.size, "data": data}
