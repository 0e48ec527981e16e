"""The themes of Patches. A new one is an entry here.

Databases store a theme's name and a title's key, so neither is ever removed or given another meaning.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from puzzles.engine.board import Board, Shape
from puzzles.engine.generator import Recipe
from puzzles.engine.grading import Difficulty
from puzzles.engine.messages import Message

from . import figures, palettes, traits
from .figures import Figure
from .palettes import Mixer
from .symmetries import quarter_turn, two_mirrors

SIDES = (6, 7, 8, 9, 10)
_EASY, _EXPERT = Difficulty.EASY, Difficulty.EXPERT
_ANY_FIGURE = (*[figures.scatter] * 6, figures.butterfly)


class Title(NamedTuple):
    message: Message
    is_true_of: traits.Trait

    @property
    def key(self) -> str:
        return self.message.id.removeprefix("title.").replace("_", "-")


@dataclass(frozen=True, slots=True)
class Theme:
    titles: Sequence[Title]
    """A board is of the theme when one of these is true of it."""
    figures: Sequence[Figure] = _ANY_FIGURE
    palettes: Sequence[Mixer] = (palettes.few, palettes.loose)
    mean_area: tuple[float, float] = (3.6, 7)
    sides: Collection[int] = SIDES
    limits: Mapping[Difficulty, Collection[int]] = field(default_factory=dict)
    """Fewer sides for some difficulties, where the others would be slow to set."""

    def suits(self, recipe: Recipe) -> bool:
        sides = self.limits.get(recipe.difficulty or Difficulty.MEDIUM, self.sides)
        return recipe.width == recipe.height and recipe.width in sides

    def titles_of(self, board: Board) -> list[Title]:
        return [title for title in self.titles if title.is_true_of(board)]


PLAIN = Theme([], [*[figures.scatter] * 6, figures.pinwheel], [palettes.loose], limits={_EASY: (6, 7, 8, 9)})

TABLE = {
    "diagonals": Theme(
        [
            Title(Message("title.staircase", "Staircase"), traits.diagonal),
            Title(Message("title.on_the_bias", "On the Bias"), traits.diagonal),
            Title(Message("title.slanting_rain", "Slanting Rain"), traits.slants),
            Title(Message("title.twill", "Twill"), traits.slants),
        ],
        [figures.diagonal, figures.slants],
        mean_area=(4.5, 8),
        limits={_EASY: (6, 7, 8, 9), _EXPERT: (6, 7, 8, 9)},
    ),
    "cross": Theme(
        [
            Title(Message("title.cross_stitch", "Cross Stitch"), traits.saltire),
            Title(Message("title.x_marks_the_spot", "X Marks the Spot"), traits.saltire),
            Title(Message("title.crossroads", "Crossroads"), traits.plus),
            Title(Message("title.compass", "Compass"), traits.plus),
        ],
        [figures.saltire, figures.plus],
    ),
    "frame": Theme(
        [
            Title(Message("title.four_walls", "Four Walls"), traits.four_walls),
            Title(Message("title.on_the_edge", "On the Edge"), traits.all_at_inset(0)),
            Title(Message("title.courtyard", "Courtyard"), traits.all_at_inset(1)),
            Title(Message("title.inner_circle", "Inner Circle"), traits.all_at_inset(1)),
        ],
        [figures.walls, figures.ring],
        limits={_EXPERT: (7, 8)},
    ),
    "diamond": Theme(
        [
            Title(Message("title.diamond", "Diamond"), traits.diamond),
            Title(Message("title.cut_gem", "Cut Gem"), traits.diamond),
        ],
        [figures.diamond],
        sides=(7, 8, 9, 10),
        limits={_EXPERT: (7, 8)},
    ),
    "pinwheel": Theme(
        [
            Title(Message("title.pinwheel", "Pinwheel"), traits.symmetric(quarter_turn)),
            Title(Message("title.windmill", "Windmill"), traits.symmetric(quarter_turn)),
            Title(Message("title.carousel", "Carousel"), traits.symmetric(quarter_turn)),
        ],
        [figures.pinwheel],
    ),
    "mirror": Theme(
        [
            Title(Message("title.looking_glass", "Looking Glass"), traits.symmetric(two_mirrors)),
            Title(Message("title.inkblot", "Inkblot"), traits.symmetric(two_mirrors)),
            Title(Message("title.reflections", "Reflections"), traits.symmetric(two_mirrors)),
        ],
        [figures.butterfly],
        limits={_EXPERT: (6, 7, 8)},
    ),
    "columns": Theme(
        [
            Title(Message("title.two_pillars", "Two Pillars"), traits.lines(1, 2, 2)),
            Title(Message("title.colonnade", "Colonnade"), traits.lines(1, 3, 5)),
            Title(Message("title.tramlines", "Tramlines"), traits.lines(0, 2, 2)),
            Title(Message("title.shelves", "Shelves"), traits.lines(0, 3, 5)),
        ],
        [figures.columns],
        limits={_EXPERT: (7, 8, 9)},
    ),
    "corners": Theme(
        [
            Title(Message("title.four_corners", "Four Corners"), traits.corners),
            Title(Message("title.tent_pegs", "Tent Pegs"), traits.corners),
        ],
        [figures.corners],
    ),
    "couples": Theme(
        [
            Title(Message("title.in_pairs", "In Pairs"), traits.couples),
            Title(Message("title.dance_partners", "Dance Partners"), traits.couples),
        ],
        [figures.couples],
        limits={_EXPERT: (7,)},
    ),
    "one-number": Theme(
        [
            Title(Message("title.threes", "Threes"), traits.only_number(3)),
            Title(Message("title.fours", "Fours"), traits.only_number(4)),
            Title(Message("title.fives", "Fives"), traits.only_number(5)),
            Title(Message("title.sixes", "Sixes"), traits.only_number(6)),
            Title(Message("title.sevens", "Sevens"), traits.only_number(7)),
            Title(Message("title.eights", "Eights"), traits.only_number(8)),
            Title(Message("title.nines", "Nines"), traits.only_number(9)),
            Title(Message("title.tens", "Tens"), traits.only_number(10)),
            Title(Message("title.dozens", "Dozens"), traits.only_number(12)),
        ],
        palettes=[palettes.one_number],
        mean_area=(4, 8.5),
        limits={_EASY: (6, 7, 8), _EXPERT: ()},
    ),
    "two-numbers": Theme(
        [
            Title(Message("title.duet", "Duet"), traits.two_numbers),
            Title(Message("title.doubled", "Doubled"), traits.doubled),
            Title(Message("title.one_apart", "One Apart"), traits.consecutive),
        ],
        palettes=[palettes.two_numbers],
        limits={_EASY: (6, 7, 8, 9), _EXPERT: (6, 7, 8, 9)},
    ),
    "odd-or-even": Theme(
        [
            Title(Message("title.oddities", "Oddities"), traits.parity(1)),
            Title(Message("title.even_keel", "Even Keel"), traits.parity(0)),
        ],
        palettes=[palettes.odd_or_even],
    ),
    "counting": Theme(
        [
            Title(Message("title.straight_run", "Straight Run"), traits.counts_up),
            Title(Message("title.roll_call", "Roll Call"), traits.counts_up),
        ],
        palettes=[palettes.counting],
        mean_area=(5, 8.5),
        sides=(6, 7, 8),
        limits={_EASY: (6,), _EXPERT: ()},
    ),
    "one-shape": Theme(
        [
            Title(Message("title.all_tall", "All Tall"), traits.every_shape(Shape.TALL)),
            Title(Message("title.tall_order", "Tall Order"), traits.only_shape(Shape.TALL)),
            Title(Message("title.all_wide", "All Wide"), traits.every_shape(Shape.WIDE)),
            Title(Message("title.far_and_wide", "Far and Wide"), traits.only_shape(Shape.WIDE)),
        ],
        palettes=[palettes.one_shape],
        limits={_EXPERT: (8,)},
    ),
    "squares": Theme(
        [
            Title(Message("title.square_dance", "Square Dance"), traits.squares(3, 100)),
            Title(Message("title.foursquare", "Foursquare"), traits.squares(4, 4)),
        ],
        palettes=[palettes.squares],
    ),
    "no-numbers": Theme(
        [
            Title(Message("title.no_numbers", "No Numbers"), traits.no_numbers),
            Title(Message("title.silhouettes", "Silhouettes"), traits.no_numbers),
        ],
        [figures.scatter, figures.scatter, figures.strokes, figures.slants],
        [palettes.no_numbers],
        mean_area=(5, 9),
        sides=(6, 7),
        limits={_EASY: (), _EXPERT: ()},
    ),
    "halves": Theme(
        [
            Title(Message("title.half_and_half", "Half and Half"), traits.numbers_face_shapes),
            Title(Message("title.face_off", "Face-Off"), traits.numbers_face_shapes),
        ],
        [figures.scatter, figures.scatter, figures.strokes, figures.columns],
        [palettes.halves],
        limits={_EASY: (6,)},
    ),
    "big-patches": Theme(
        [
            Title(Message("title.elbow_room", "Elbow Room"), traits.far_apart),
            Title(Message("title.few_and_far_between", "Few and Far Between"), traits.far_apart),
            Title(Message("title.less_is_more", "Less Is More"), traits.sparse),
            Title(Message("title.heavyweight", "Heavyweight"), traits.big_number),
        ],
        [figures.scatter],
        [palettes.loose],
        mean_area=(7.5, 12),
        sides=(7, 8, 9, 10),
        limits={_EASY: (7, 8, 9), _EXPERT: (7, 8)},
    ),
    "small-patches": Theme(
        [
            Title(Message("title.full_house", "Full House"), traits.crowded),
            Title(Message("title.confetti", "Confetti"), traits.crowded),
            Title(Message("title.small_change", "Small Change"), traits.small_numbers),
        ],
        mean_area=(3.1, 3.8),
        limits={_EXPERT: (6, 7, 8, 9)},
    ),
}
