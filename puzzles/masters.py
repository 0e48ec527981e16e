"""Making the Masters: 20 boards at each of five sizes, with the games in turn, and more stalls as they go."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import NamedTuple

from .engine.board import Game
from .engine.generator.masters import make_master
from .engine.proof import Proven
from .engine.stalls import stalls_of

_STALLS = {8: "4444444444", 9: "4444444444", 10: "4444444444", 12: "4444445555", 14: "4445555556"}
"""The least for each of a game's boards of a side."""
SIZES = tuple((side, side) for side in _STALLS)


class Wish(NamedTuple):
    game: Game
    side: int
    stalls: int


def make(seed: str, track: Callable[[Sequence[Wish], str], Iterable[Wish]]) -> list[Proven]:
    """Return the collection in its order."""
    wishes = [Wish(game, side, int(stalls)) for side, each in _STALLS.items() for stalls in each for game in Game]
    made = [make_master(*wish, Random(f"{seed} {n}")) for n, wish in enumerate(track(wishes, "Masters"))]
    in_order = [sorted((each for each in made if each.board.game is game), key=_rank) for game in Game]
    return [proven for pair in zip(*in_order, strict=True) for proven in pair]


def _rank(proven: Proven) -> tuple[int, ...]:
    stalls = stalls_of(proven.board)
    return proven.board.width, stalls.separate if stalls else 0, proven.result.depth
