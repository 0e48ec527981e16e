"""The lessons. Tests prove that each board needs the technique that it is there to teach."""

from typing import NamedTuple

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from puzzles.engine.hints.sentences import TITLES
from puzzles.engine.steps import Technique
from puzzles.translating import translate


class Exercise(NamedTuple):
    code: str
    says: str

    def translated(self) -> "Exercise":
        return self._replace(says=gettext(self.says))


class Lesson(NamedTuple):
    technique: Technique
    summary: str
    paragraphs: tuple[str, ...]
    exercises: tuple[Exercise, ...]

    @property
    def title(self) -> str:
        return translate(TITLES[self.technique])

    @property
    def slug(self) -> str:
        return self.technique.replace("_", "-")

    def translated(self) -> "Lesson":
        """The same lesson in the active language. Those below are in English."""
        exercises = tuple(exercise.translated() for exercise in self.exercises)
        return Lesson(self.technique, gettext(self.summary), tuple(map(gettext, self.paragraphs)), exercises)


BASICS = (
    Exercise("a3x2-4d2", _("A number is how many cells its patch has. Drag from corner to corner around each one.")),
    Exercise("a3x3-sa3c2b", _("A square tile needs a square patch. With no number, its size is for you to find.")),
    Exercise("a3x3-aw6ewa", _("A wide tile needs a patch that is wider than it is tall. Six cells can be 3 by 2.")),
    Exercise("a3x3-t3dtc", _("A tall tile needs a patch that is taller than it is wide.")),
    Exercise("a4x3-s4bxdw4c", _("A dashed tile is Freeform: any rectangle will do. Place the others first.")),
)

LESSONS = (
    Lesson(
        Technique.ONLY_FIT,
        _("A clue has room for just one patch."),
        (
            _(
                "Picture each patch that a clue could have. Cross out those that leave the board, take in another "
                "clue or overlap a patch. If one is left, draw it."
            ),
            _("Every patch that you draw takes room from its neighbours, so look at them next."),
        ),
        (
            Exercise("a4x4-a3a3as4dtc4a", _("Three cells can only be a line. Which way can each 3 go?")),
            Exercise("a5x5-at8bwd8kwx5b", _("Start with the 5, which has to span the whole board.")),
        ),
    ),
    Lesson(
        Technique.ONLY_REACH,
        _("Just one clue can cover a certain cell."),
        (
            _(
                "Turn the question around. Pick an empty cell, and ask which clues could stretch to it. Every cell "
                "must be covered, so if only one clue can, it does."
            ),
            _("Corners are the best cells to ask about, then edges, then gaps between patches."),
        ),
        (
            Exercise("a4x4-gsa4sa4c", _("No clue is settled yet. Which clue can cover the top left corner?")),
            Exercise("a5x5-b8athw2at6b6f", _("Go round the four corners, and ask who can reach each.")),
        ),
    ),
    Lesson(
        Technique.SHARED_CELLS,
        _("A clue covers some cells whichever patch it takes."),
        (
            _(
                "A clue may have several patches left that all pass through the same cell. You do not know its "
                "patch yet, but that cell is taken, and no other clue can use it."
            ),
            _("Long, thin patches near an edge often do this."),
        ),
        (
            Exercise("a4x4-c4dt3x3xc3a", _("Find a 3 whose patches all share a cell, and see whom that blocks.")),
            Exercise("a5x5-6c3gsftx8d", _("The 6 can lie two ways. Which cells does it cover in both?")),
        ),
    ),
    Lesson(
        Technique.AREA_COUNT,
        _("Subtract to find a missing number."),
        (
            _(
                "The patches in an area fill it exactly. If you know the size of all but one, count the cells and "
                "subtract: what remains is the last clue’s number."
            ),
            _("It works for the whole board, and for any part that your patches have walled off."),
        ),
        (
            Exercise("a4x4-awg4a4x4c", _("The board has 16 cells. How many do the numbers leave for the Wide clue?")),
            Exercise(
                "a5x4-b6xf4ct2bwb",
                _("When you are stuck, count the empty cells and take away the sizes that you know."),
            ),
        ),
    ),
    Lesson(
        Technique.LOOK_AHEAD,
        _("A patch would strand a cell or crowd out a clue."),
        (
            _(
                "Imagine one patch in place, and look at its neighbours. If some cell could then be reached by no "
                "clue, or some clue would have no room, that patch is wrong."
            ),
            _(
                "Choose a clue with two patches left: ruling out one settles the other. You never need to look "
                "further than this one move."
            ),
        ),
        (
            Exercise("a4x4-xb2dsb3b3a", _("Try each patch of a 3 in your head. Does one cut off a corner?")),
            Exercise("a7x7-a10ktcxx5kxxc3kwa", _("Try each patch of the 5. One leaves a cell that no clue can reach.")),
            Exercise(
                "a8x8-aw7exctfxksb10k6f6c2ew6a", _("Draw what is sure. When you are stuck, try each patch of a 6.")
            ),
        ),
    ),
)
