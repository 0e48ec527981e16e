from collections.abc import Collection

from django.db.models import Exists, OuterRef, Q

from accounts.models import Player
from play.in_play import Help
from play.saves.models import Solve

from .models import AssignedBoard


def unhelped(keys: Collection[str], pupil: Player, wanted: Help) -> set[str]:
    """It goes by the board, so that opening homework from the catalog or by a link is no way round."""
    is_theirs = Q(member__player=pupil) | Q(member=None, assignment__recipe__isnull=True)
    boards = AssignedBoard.objects.filter(is_theirs, fingerprint__in=keys, assignment__group__members__player=pupil)
    boards = boards.exclude(Exists(Solve.objects.filter(player=pupil, digest=OuterRef("digest"))))
    if wanted == "hint":
        boards = boards.filter(assignment__allows_hints=False)
    return set(boards.values_list("fingerprint", flat=True))
