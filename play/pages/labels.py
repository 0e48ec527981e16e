"""What players call the games and the difficulties. The models' own labels are the admin's."""

from django.utils.translation import gettext_lazy as _

from puzzles import games
from puzzles.engine.grading import Difficulty
from puzzles.engine.solver import Status

GAMES = {game.value: traits.name for game, traits in games.GAMES.items()}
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
