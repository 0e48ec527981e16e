"""How many of a player's groups have played, for a reminder."""

from collections.abc import Collection

from django.db.models import Count, F

from .models import Member


def solvers_beside(players: Collection[int], digest: str) -> dict[int, int]:
    """Count, for each player, the people in any of their groups who have solved a board."""
    fellows = {"group__members__left": None, "group__members__player__solve__digest": digest}
    own = Member.objects.filter(player__in=players, left=None, group__is_class=False, **fellows).values("player")
    return dict(own.annotate(n=Count(F("group__members__player"), distinct=True)).values_list("player", "n"))
