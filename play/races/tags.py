from typing import Any

from django import template

from play.pages import labels
from puzzles.engine.grading import Difficulty

from .boards import MAX_BOARDS, MAX_MINUTES

register = template.Library()


@register.inclusion_tag("races/new_race.html")
def new_race_dialog() -> dict[str, Any]:
    choices = {
        "games": labels.GAMES,
        "counts": range(1, MAX_BOARDS + 1),
        "count": 3,
        "difficulties": labels.DIFFICULTIES,
        "difficulty": Difficulty.MEDIUM.value,
        "minutes": (1, 2, 3, 5, 10, 15, 20, 30, 45, MAX_MINUTES),
    }
    return {"race_choices": choices}
