"""The booklet's form. Each source of boards has fields of its own, and only the chosen one's are read."""

import json
from datetime import date, timedelta
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from play.pages import labels
from puzzles import catalog
from puzzles.collections import GAME_OF
from puzzles.engine.board import BoardError
from puzzles.engine.code import decode
from puzzles.formats.credit import MAX_TITLE, fitted, plain
from puzzles.translating import translate

MOST_BOARDS = 100

_SOURCES = {
    "catalog": _("Patches by number"),
    "library": _("Shikaku by number"),
    "mix": _("A mix of sizes and difficulties"),
    "dailies": _("Past dailies"),
    "own": _("My boards"),
}
_FIELDS_OF = {
    "catalog": {"first", "last"},
    "library": {"first", "last"},
    "mix": {"sizes", "difficulties", "count", "seed"},
    "dailies": {"game", "since", "until"},
    "own": {"boards"},
}
_DEFAULTS = {"collection": "catalog", "first": "1", "last": "12", "paper": "a4", "per_page": "4"}
_DEFAULTS |= {"count": "12", "seed": "1", "game": "both"}


def _day(label: Any) -> forms.DateField:
    return forms.DateField(label=label, input_formats=["%Y-%m-%d"], widget=forms.DateInput({"type": "date"}))


class BookletForm(forms.Form):
    collection = forms.ChoiceField(label=_("Boards"), choices=_SOURCES)
    first = forms.IntegerField(label=_("From No."), min_value=1, max_value=10**6)
    last = forms.IntegerField(label=_("To No."), min_value=1, max_value=10**6)
    sizes = forms.MultipleChoiceField(label=_("Sizes"), error_messages={"required": _("Tick at least one.")})
    difficulties = forms.MultipleChoiceField(
        label=_("Difficulties"), choices=labels.DIFFICULTIES, error_messages={"required": _("Tick at least one.")}
    )
    count = forms.IntegerField(label=_("How many"), min_value=1, max_value=MOST_BOARDS)
    seed = forms.IntegerField(label=_("Mix"), min_value=1, max_value=10**6, widget=forms.HiddenInput)
    game = forms.ChoiceField(label=_("Game"), choices={"both": _("Both games"), **labels.GAMES})
    since = _day(_("First day"))
    until = _day(_("Last day"))
    boards = forms.CharField(label=_("My boards"), required=False)
    title = forms.CharField(label=_("Title, if you like"), max_length=MAX_TITLE, required=False)
    paper = forms.ChoiceField(
        label=_("Paper"), choices=[("a4", _("A4")), ("letter", pgettext_lazy("paper size", "Letter"))]
    )
    per_page = forms.TypedChoiceField(label=_("To a page"), choices=[(n, n) for n in (1, 2, 4, 6)], coerce=int)
    names = forms.BooleanField(label=_("A line for a name"), required=False)
    answers = forms.BooleanField(label=_("Answers at the back"), required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.sizes_of = {
            game: {f"{game}-{width}x{height}": f"{width}×{height}" for width, height in catalog.sizes(collection)}
            for collection, game in GAME_OF.items()
        }
        choices = [choice for sizes in self.sizes_of.values() for choice in sizes.items()]
        self.fields["sizes"].choices = choices  # type: ignore[attr-defined]

    @classmethod
    def of(cls, query: QueryDict, today: date) -> "BookletForm":
        """Fill in what an address leaves out. A form that sent its count and no ticks meant no ticks."""
        data, week = query.copy(), {"since": str(today - timedelta(7)), "until": str(today - timedelta(1))}
        form = cls(data)
        if "count" not in data:
            data.setlistdefault("sizes", [size for sizes in form.sizes_of.values() for size in sizes][:2])
            data.setlistdefault("difficulties", list(labels.DIFFICULTIES)[:2])
        for name, value in (_DEFAULTS | week).items():
            data.setdefault(name, value)
        return form

    def size_groups(self) -> list[tuple[Any, dict[str, str]]]:
        return [(labels.GAMES[game], sizes) for game, sizes in self.sizes_of.items() if sizes]

    def clean_title(self) -> str:
        return plain(self.cleaned_data["title"])

    def clean_boards(self) -> list[dict[str, str]]:
        """A setter's own boards are on their device, so the page sends them, as `{"code", "title", "setter"}`."""
        try:
            boards = json.loads(self.cleaned_data["boards"] or "[]")
        except (ValueError, RecursionError):
            boards = None
        if not isinstance(boards, list) or not all(isinstance(board, dict) for board in boards):
            raise forms.ValidationError(_("Give a list of boards."))
        if len(boards) > MOST_BOARDS:
            raise too_many()
        try:
            for board in boards:
                decode(str(board.get("code")))
        except BoardError as error:
            raise forms.ValidationError(translate(error.message)) from None
        return [{"code": b["code"], **fitted(b.get("title"), b.get("setter"))[0]._asdict()} for b in boards]

    def clean(self) -> dict[str, Any]:
        in_use = _FIELDS_OF.get(self.cleaned_data.get("collection", ""), set())
        for name in set().union(*_FIELDS_OF.values()) - in_use:
            self.errors.pop(name, None)
        return self.cleaned_data


def too_many() -> forms.ValidationError:
    return forms.ValidationError(_("A booklet holds up to %(most)s boards."), params={"most": MOST_BOARDS})
