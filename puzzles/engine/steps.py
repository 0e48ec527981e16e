"""A step: one use of one technique, with what shows why it is sound."""

from enum import StrEnum
from typing import NamedTuple

from .grid import Mask


class Technique(StrEnum):
    ONLY_FIT = "only_fit"
    ONLY_REACH = "only_reach"
    SHARED_CELLS = "shared_cells"
    AREA_COUNT = "area_count"
    LOOK_AHEAD = "look_ahead"
    CHAIN = "chain"

    @property
    def rank(self) -> int:
        return _RANKS[self]


_RANKS = {technique: rank for rank, technique in enumerate(Technique)}


class Step(NamedTuple):
    """
    | Technique    | `cells`                                            | What follows                    |
    |--------------|----------------------------------------------------|---------------------------------|
    | only_fit     | the clue's last candidate                          | it is placed                    |
    | only_reach   | cells that no other clue reaches                   | the clue covers them            |
    | shared_cells | cells in all of the clue's candidates              | no other clue covers them       |
    | area_count   | the walled-off region                              | the clue's patch has `area`     |
    | look_ahead   | the cells left out, or the cell of `crowded`       | the clue loses `candidate`      |
    | chain        | the supposed candidate                             | the clue loses `candidate`      |
    """

    technique: Technique
    clue: int
    cells: Mask
    area: int = 0
    candidate: Mask = 0
    crowded: int | None = None


Wave = list[Step]
"""Every instance of one technique in one position."""
