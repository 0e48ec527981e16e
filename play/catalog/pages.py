"""The pages of the collections, and of their numbered boards."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from play.pages import labels
from play.pages.public import page
from play.pages.table import long_title_of, origin_of, table_page, titled
from puzzles import catalog
from puzzles.collections import COLLECTIONS
from puzzles.engine.code import decode
from puzzles.games import GAMES
from puzzles.models import Board, CatalogEntry, Collection


@require_safe
def collection(request: HttpRequest, collection: str) -> HttpResponse:
    section, number = COLLECTIONS[collection].section, request.GET.get("number", "")
    if number.isascii() and number.isdigit():
        return redirect(f"{collection}_board", number[:12])
    sizes = list(catalog.sizes(collection))
    present = set(catalog.listed(collection).order_by().values_list("board__difficulty", flat=True).distinct())
    return page(
        request,
        "catalog/collection.html",
        str(COLLECTIONS[collection].name),
        str(COLLECTIONS[collection].about),
        section=section,
        first_board=reverse(f"{collection}_board", args=[1]),
        sizes=sizes,
        difficulties=[choice for choice in labels.DIFFICULTIES.items() if choice[0] in present],
        data={"section": section, "mode": collection, "sizes": [f"{width}x{height}" for width, height in sizes]},
    )


@require_safe
def numbered(request: HttpRequest, collection: str, number: int) -> HttpResponse:
    if not (entry := catalog.find(collection, number)):
        raise Http404(COLLECTIONS[collection].no_such_board % {"number": number})
    return entry_page(request, entry)


@require_safe
def blank(request: HttpRequest, collection: str) -> HttpResponse:
    """A numbered board's page with gaps, which a script fills in from the lists when there is no network."""
    game = COLLECTIONS[collection].game
    named = catalog.listed(collection).exclude(board__own_title="", board__title_key="", board__setter="")
    kinds = {("", "", ""): 0}
    kind_of = {
        entry.number: kinds.setdefault((entry.board.own_title, entry.board.title_key, entry.board.setter), len(kinds))
        for entry in named
    }
    boards = [Board(own_title=own, title_key=key, setter=setter) for own, key, setter in kinds]
    data = {"mode": collection, "kinds": [_with_gaps(collection, board) for board in boards], "kind_of": kind_of}
    title, context = str(COLLECTIONS[collection].name), _in_collection(collection)
    return page(request, "catalog/blank_board.html", title, "", board={"game": game}, data=data, **context)


def _with_gaps(collection: str, board: Board) -> dict[str, str]:
    """A gap is a name between two invisible separators, which no title or setter can hold."""
    gaps = {name: f"\u2063{name}\u2063" for name in ("n", "size", "difficulty", "score")}
    name = COLLECTIONS[collection].numbered % {"number": gaps["n"]}
    context = {
        "title": name,
        "subtitle": _subtitle(collection, gaps["size"], gaps["difficulty"], gaps["score"]),
        "setter": board.setter,
    }
    context |= titled(board, name, gaps["size"], gaps["difficulty"])
    return {
        "name": name,
        "title": board.title,
        "long_title": long_title_of(
            board.title, name, str(GAMES[game].name) if (game := COLLECTIONS[collection].game) else ""
        ),
        "heading": render_to_string("play/parts/heading.html", context),
    }


def entry_page(request: HttpRequest, entry: CatalogEntry) -> HttpResponse:
    stored, collection = entry.board, entry.collection
    board, name = decode(stored.code), COLLECTIONS[collection].numbered % {"number": entry.number}
    return table_page(
        request,
        name,
        _subtitle(collection, board.size, str(labels.DIFFICULTIES[stored.difficulty]), str(stored.score)),
        board,
        origin_of(stored, collection, reverse(f"{collection}_board", args=[entry.number])),
        picture=reverse(f"{collection}_preview", args=[entry.number]),
        setter=stored.setter,
        **_in_collection(collection),
        **titled(stored, name, stored.size, str(labels.DIFFICULTIES[stored.difficulty])),
    )


def _in_collection(collection: str) -> dict[str, Any]:
    return {
        "section": COLLECTIONS[collection].section,
        "next_url": reverse(collection),
        "next_label": _("Next board"),
    }


def _subtitle(collection: str, size: str, difficulty: str, score: str) -> str:
    """The score gives the library its order, and means little elsewhere."""
    if collection != Collection.LIBRARY:
        return f"{size} · {difficulty}"
    return _("%(size)s · %(difficulty)s · Complexity %(score)s") % {
        "size": size,
        "difficulty": difficulty,
        "score": score,
    }
