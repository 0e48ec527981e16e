"""The themes of Shikaku. A new one is a figure here, and in the tests a check that its titles are true.

Where Patches has the same idea, its theme's name and its titles serve both games. Databases store those names and keys,
so none is ever removed or given another meaning.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

from puzzles.engine.grading import DIFFICULTIES, Difficulty
from puzzles.engine.messages import Message

from . import shikaku_figures as figures
from .shikaku_figures import Canvas
from .symmetries import Points, Symmetry, alone, four_mirrors, half_turn, mirror, quarter_turn, two_mirrors

# Clues side by side hem each other in, and so leave little to work out.
_GENTLE = (Difficulty.EASY, Difficulty.MEDIUM)
_FROM_SIX = range(6, 31)
_NO_GIANTS = range(7, 21)  # For a figure that leaves no room for large patches.

TITLES = {
    "four-diamonds": Message("title.four_diamonds", "Four Diamonds"),
    "framed": Message("title.framed", "Framed"),
    "cloister": Message("title.cloister", "Cloister"),
    "in-the-round": Message("title.in_the_round", "In the Round"),
    "stone-circle": Message("title.stone_circle", "Stone Circle"),
    "pillars": Message("title.pillars", "Pillars"),
    "furrows": Message("title.furrows", "Furrows"),
    "chevron": Message("title.chevron", "Chevron"),
    "wild-geese": Message("title.wild_geese", "Wild Geese"),
    "zigzag": Message("title.zigzag", "Zigzag"),
    "peaks-and-valleys": Message("title.peaks_and_valleys", "Peaks and Valleys"),
    "knights-move": Message("title.knights_move", "Knight’s Move"),
    "orchard": Message("title.orchard", "Orchard"),
    "butterfly": Message("title.butterfly", "Butterfly"),
    "folded": Message("title.folded", "Folded in Two"),
    "kaleidoscope": Message("title.kaleidoscope", "Kaleidoscope"),
    "rosette": Message("title.rosette", "Rosette"),
    "trios": Message("title.trios", "Trios"),
    "stitches": Message("title.stitches", "Stitches"),
    "brackets": Message("title.brackets", "Brackets"),
    "elbows": Message("title.elbows", "Elbows"),
}


@dataclass(frozen=True, slots=True)
class Figure:
    theme: str
    titles: Sequence[str]
    """Each is true of every drawing, and speaks only of where the clues sit."""
    draw: Callable[[Canvas], Points]
    symmetry: Symmetry
    """The least that every drawing has."""
    accents: bool = False
    """Whether lone clues may stand beside it."""
    sides: Collection[int] = range(7, 31)
    square: bool = False
    difficulties: Collection[Difficulty] = DIFFICULTIES

    @property
    def has_half_turn(self) -> bool:
        return (-1, -2) in self.symmetry(1, 2)


_FRAME = Figure("frame", ["framed", "cloister"], figures.frames, quarter_turn, accents=True, square=True)

FIGURES = (
    Figure("diamond", ["diamond", "cut-gem"], figures.diamonds, two_mirrors, accents=True),
    Figure("diamond", ["four-diamonds"], figures.four_diamonds, two_mirrors, accents=True, sides=range(12, 21)),
    replace(_FRAME, sides=(7, 8), difficulties=_GENTLE),
    replace(_FRAME, sides=range(9, 31)),
    Figure("ring", ["in-the-round", "stone-circle"], figures.rings, two_mirrors, accents=True, square=True),
    Figure("diagonals", ["on-the-bias", "slanting-rain", "twill"], figures.diagonals, half_turn, sides=_FROM_SIX),
    Figure("cross", ["x-marks-the-spot", "cross-stitch"], figures.cross, two_mirrors, accents=True, square=True),
    Figure(
        "cross", ["crossroads", "compass"], figures.crossroads, four_mirrors, accents=True, sides=(7, 9), square=True
    ),
    Figure("columns", ["pillars"], figures.columns, half_turn, sides=_NO_GIANTS, square=True, difficulties=_GENTLE),
    Figure("columns", ["furrows"], figures.rows, half_turn, sides=_NO_GIANTS, square=True, difficulties=_GENTLE),
    Figure("chevrons", ["chevron", "wild-geese"], figures.chevrons, mirror),
    Figure("zigzag", ["zigzag", "peaks-and-valleys"], figures.zigzags, alone, sides=range(8, 31), square=True),
    Figure("lattice", ["knights-move", "orchard"], figures.lattice, alone, sides=_FROM_SIX),
    Figure(
        "pinwheel",
        ["pinwheel", "windmill", "carousel"],
        figures.pinwheel,
        quarter_turn,
        accents=True,
        square=True,
        sides=_FROM_SIX,
    ),
    Figure("mirror", ["butterfly", "folded", "inkblot"], figures.butterfly, mirror),
    Figure("kaleidoscope", ["kaleidoscope", "rosette"], figures.kaleidoscope, four_mirrors, accents=True, square=True),
    Figure("couples", ["in-pairs", "dance-partners"], figures.couples, half_turn, sides=_FROM_SIX),
    Figure("trios", ["trios", "stitches"], figures.trios, half_turn),
    Figure("brackets", ["brackets", "elbows"], figures.brackets, half_turn, difficulties=_GENTLE),
)
