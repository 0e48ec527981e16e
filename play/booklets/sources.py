"""The boards that a booklet's choices give, with a note wherever that is less than was asked for."""

from collections import defaultdict
from datetime import date, timedelta
from itertools import chain, zip_longest
from random import Random
from typing import Any, NamedTuple

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db.models import Max
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from frontend import dates
from frontend.database import let_go
from play import in_play
from play.pages import labels
from puzzles import catalog, dailies, isolation, solver_api
from puzzles.collections import COLLECTIONS, GAME_OF
from puzzles.engine.board import Game
from puzzles.engine.budget import Budget, OutOfBudget, Overloaded
from puzzles.engine.code import decode
from puzzles.games import GAMES, MAIN_DAILY
from puzzles.models import Board, Daily

from .choices import MOST_BOARDS, too_many

_SECONDS = 5

Item = dict[str, Any]
"""A board as it is printed. One that has no `solution` key is sound, and is solved if answers are wanted."""


class Picked(NamedTuple):
    items: list[Item]
    notes: list[str]


def pick(choices: dict[str, Any], today: date) -> Picked:
    """Raise a ValidationError for choices that no booklet can meet."""
    match choices["collection"]:
        case "mix":
            return _mix(choices["sizes"], choices["difficulties"], choices["count"], choices["seed"])
        case "dailies":
            games = list(Game) if choices["game"] == "both" else [Game(choices["game"])]
            return _dailies(games, choices["since"], choices["until"], today)
        case "own":
            return _own(choices["boards"])
    return _numbered(choices["collection"], choices["first"], choices["last"])


def _numbered(collection: str, first: int, last: int) -> Picked:
    listed = catalog.listed(collection)
    end = listed.aggregate(end=Max("number"))["end"] or 0
    if not (first <= last and min(last, end) - first < MOST_BOARDS):
        sentence = _("A booklet holds 1 to %(most)s boards, from the lower number up.")
        raise ValidationError(sentence, params={"most": MOST_BOARDS})
    items = [
        _item(entry.board, _("No. %(number)s") % {"number": entry.number}) | {"number": entry.number}
        for entry in listed.filter(number__range=(first, last)).order_by("number")
    ]
    notes = [] if items else [_("No boards have those numbers.")]
    if last > end > 0:
        notes.append(_("The last board is No. %(number)s, so there are none after it.") % {"number": end})
    if items and (gaps := min(last, end) - first + 1 - len(items)):
        sentence = ngettext(
            "%(count)s of those numbers has no listed board.", "%(count)s of those numbers have no listed board.", gaps
        )
        notes.append(sentence % {"count": gaps})
    return Picked(items, notes)


def _mix(sizes: list[str], difficulties: list[str], count: int, seed: int) -> Picked:
    """Take from each kind in turn, and print the easiest first. One address always gives the same boards."""
    kinds: dict[tuple[str, str], list[int]] = defaultdict(list)
    for collection, game in GAME_OF.items():
        entries = catalog.listed(collection).filter(board__difficulty__in=difficulties).order_by("number")
        for pk, width, height, grade in entries.values_list(
            "board", "board__width", "board__height", "board__difficulty"
        ):
            if (size := f"{game}-{width}x{height}") in sizes:
                kinds[size, grade].append(pk)
    for kind, ids in kinds.items():
        Random(f"{seed} {kind}").shuffle(ids)
    turns = chain.from_iterable(zip_longest(*(kinds[kind] for kind in _spread(list(kinds)))))
    boards = Board.objects.filter(pk__in=[pk for pk in turns if pk][:count]).select_related("entry")
    order = list(labels.DIFFICULTIES)
    items = [
        _item(board, COLLECTIONS[board.entry.collection].numbered % {"number": board.entry.number})
        for board in sorted(boards, key=lambda b: (order.index(b.difficulty), b.width * b.height, b.score, b.pk))
    ]
    if not items:
        return Picked([], [_("No boards have those sizes and difficulties.")])
    if len(items) < count:
        sentence = ngettext("Only %(count)s board matches.", "Only %(count)s boards match.", len(items))
        return Picked(items, [sentence % {"count": len(items)}])
    if {size for size, _grade in kinds} != set(sizes) or {grade for _size, grade in kinds} != set(difficulties):
        return Picked(items, [_("Some sizes do not come in those difficulties, so not all that is ticked is here.")])
    return Picked(items, [])


def _spread(kinds: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Order kinds so that even a short booklet meets as many sizes and difficulties as it can."""
    order: list[tuple[str, str]] = []
    while kinds:
        order.append(min(kinds, key=lambda kind: sum((kind[0] == size) + (kind[1] == grade) for size, grade in order)))
        kinds.remove(order[-1])
    return order


def _dailies(games: list[Game], since: date, until: date, today: date) -> Picked:
    if since > until:
        raise ValidationError(_("The first day must not come after the last."))
    notes, days = [], []
    for game in games:
        first = dailies.first_day(game)
        start = max(since, first)
        days += [(start + timedelta(n), game) for n in range((min(until, today) - start).days + 1)]
        if since < first:
            is_apart = len(games) == 1 or first != dailies.first_day(MAIN_DAILY)
            sentence = GAMES[game if is_apart else MAIN_DAILY].dailies_begin
            notes.append(sentence % {"date": dates.full_date(first)})
    if until > today:
        notes.append(_("The dailies after %(date)s are not out yet.") % {"date": dates.full_date(today)})
    if len(days) > MOST_BOARDS:
        raise too_many()
    stored = Daily.objects.filter(date__range=(since, min(until, today))).select_related("board")
    found, budget, items = {(daily.date, daily.game): daily for daily in stored}, Budget(_SECONDS), []
    for day, game in sorted(days):
        if not (daily := found.get((day, game))):
            budget.check()  # A new site's archive has gaps. What is made now stays for the next try.
            daily = dailies.released(day, as_of=today, game=game)
        assert daily
        name = GAMES[game].numbered_daily % {"number": daily.number}
        items.append(_item(daily.board, name) | {"day": dates.day_and_month(day)})
    return Picked(items, list(dict.fromkeys(notes)))


def _own(boards: list[dict[str, str]]) -> Picked:
    if not boards:
        return Picked([], [_("Tick the boards to print.")])
    if in_play.among([board["code"] for board in boards], None):
        raise ValidationError(str(in_play.InPlay()))
    let_go()
    try:
        slots, codes = [settings.DATA_DIR / "booklet.lock"], [board["code"] for board in boards]
        found = isolation.ask(solver_api.answers, seconds=_SECONDS, slots=slots, codes=codes)["boards"]
    except (Overloaded, isolation.Busy):
        raise Overloaded from None
    except OutOfBudget:
        raise ValidationError(_("These boards take too long to work out. Untick the big, unfinished ones.")) from None
    items = []
    for number, (own, answer) in enumerate(zip(boards, found, strict=True), 1):
        grade = labels.DIFFICULTIES.get(answer["difficulty"]) or labels.UNGRADED[answer["status"]]
        name = _("Board %(number)s") % {"number": number}
        items.append(own | {"board": decode(own["code"]), "name": name, "grade": grade, "solution": answer["patches"]})
    if not (unsound := sum(answer["patches"] is None for answer in found)):
        return Picked(items, [])
    sentence = ngettext(
        "%(count)s of these boards has no single solution, and so gets no answer.",
        "%(count)s of these boards have no single solution, and so get no answer.",
        unsound,
    )
    return Picked(items, [sentence % {"count": unsound}])


def _item(board: Board, name: str) -> Item:
    credit = {"title": board.title, "setter": board.setter}
    return credit | {"board": board, "code": board.code, "name": name, "grade": labels.DIFFICULTIES[board.difficulty]}
