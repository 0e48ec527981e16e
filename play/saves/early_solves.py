"""A daily that was solved while the server's clock was behind, so that its day seemed not to have come.

Its times say little, since devices set theirs by the server's. It counts as solved at its release, once that has come.
"""

from datetime import datetime

from django.db import transaction

from accounts.models import Player
from puzzles.days import release_of
from puzzles.engine.budget import Budget

from . import storage
from .models import ChangeCounter, Save, Solve


def credit_all_due(now: datetime, budget: Budget) -> None:
    """A player's next sync would do it too. This is for the figures, and for support."""
    for player in Player.objects.filter(
        deleted=None, pk__in=Solve.objects.filter(counts_from__lte=now).values("player")
    )[:5000]:
        budget.check()
        credit_due(player, now)


@transaction.atomic
def credit_due(player: Player, now: datetime) -> None:
    storage.claim(player, 0, storage.Usage(0, 0))
    due = list(Solve.objects.filter(player=player, counts_from__lte=now))
    days = storage.days_of([solve.digest for solve in due])
    for solve in due:
        day = days.get(solve.digest)  # An editor may have moved or withdrawn it meanwhile.
        if day and day <= now.date():
            release = release_of(day)
            solve.begun, solve.finished = max(solve.begun, release), max(solve.finished, release)
            solve.daily_date, solve.on_time, solve.counts_from = day, not solve.revealed, None
            _tell_devices(player, solve)
        else:
            solve.counts_from = release_of(day) if day else None
        solve.save()


def _tell_devices(player: Player, solve: Solve) -> None:
    """Give the solved round a new change, which also overtakes any sync of the board that is under way."""
    storage.claim(player, 1, storage.Usage(0, 0))
    change = ChangeCounter.objects.get(player=player).last
    rounds = Save.objects.filter(player=player, digest=solve.digest, round__gte=solve.round).order_by("round")
    Save.objects.filter(pk__in=rounds.values("pk")[:1]).update(on_time=solve.on_time, change=change)
