"""Each game's daily has pages of its own, and a switch leads from one game's to the other's."""

from datetime import date
from typing import NamedTuple

from django.urls import reverse

from play.pages import labels
from puzzles import dailies
from puzzles.engine.board import Game
from puzzles.games import GAMES


class Link(NamedTuple):
    game: str
    label: str
    href: str
    is_current: bool
    day: date | None = None


def to_dailies(current: Game, day: date) -> list[Link]:
    """An earlier daily leads to the other of its day, or to today's if that game had none yet."""
    links = []
    for game, traits in GAMES.items():
        is_earlier = day < dailies.today() and dailies.first_day(game) <= day
        href = reverse(traits.route("daily"), args=[day]) if is_earlier else reverse(traits.route("today"))
        links.append(Link(game, str(labels.GAMES[game]), href, game == current, day if is_earlier else None))
    return links


def to_archives(current: Game) -> list[Link]:
    return [
        Link(game, str(labels.GAMES[game]), reverse(traits.route("archive")), game == current)
        for game, traits in GAMES.items()
    ]
