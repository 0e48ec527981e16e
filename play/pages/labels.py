"""What players call the games, the difficulties and the collections. The models' own labels are the admin's."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from puzzles.engine.board import Game
from puzzles.engine.grading import Difficulty
from puzzles.engine.solver import Status
from puzzles.models import Collection

GAMES = {Game.PATCHES.value: pgettext_lazy("game", "Patches"), Game.SHIKAKU.value: _("Shikaku")}
DIFFICULTIES = {
    Difficulty.EASY.value: _("Easy"),
    Difficulty.MEDIUM.value: _("Medium"),
    Difficulty.HARD.value: _("Hard"),
    Difficulty.EXPERT.value: _("Expert"),
}
UNGRADED = {
    Status.UNIQUE: _("Needs guessing"),
    Status.MULTIPLE: _("Several solutions"),
    Status.NONE: _("No solution"),
    Status.GAVE_UP: _("Ungraded"),
}
COLLECTIONS = {Collection.CATALOG.value: _("Catalog"), Collection.LIBRARY.value: _("Shikaku")}
DAILIES = {
    Game.PATCHES: _("Daily No. %(number)s"),
    Game.SHIKAKU: _("Shikaku Daily No. %(number)s"),
}
NUMBERED = {
    Collection.CATALOG.value: _("Catalog No. %(number)s"),
    Collection.LIBRARY.value: _("Shikaku No. %(number)s"),
}
NO_SUCH_BOARD = {
    Collection.CATALOG.value: _("The catalog has no board %(number)s."),
    Collection.LIBRARY.value: _("The library has no board %(number)s."),
}
