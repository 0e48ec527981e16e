from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import transaction
from django.utils import timezone

from puzzles import intake
from puzzles.models import Board, PoolBoard
from puzzles.terminal import progress

_BATCH = 100


class Command(BaseCommand):
    help = "Prove every stored board again, and flag those that fail. Exits with 1 if any does."

    def handle(self, *args: Any, **options: Any) -> None:
        ids, faults = list(Board.objects.values_list("pk", flat=True)), []
        for start in progress(range(0, len(ids), _BATCH), "Proving"):
            with transaction.atomic():
                batch = Board.objects.filter(pk__in=ids[start : start + _BATCH])
                faults += [f"{board}: {board.fault}" for board in intake.verify(batch, timezone.now())]
        pool = list(PoolBoard.objects.all())
        for row in pool:
            if fault := intake.fault_of(row):
                faults.append(f"A {row} board, now taken out of the pool: {fault}")
                row.delete()
        total = len(ids) + len(pool)
        self.stdout.write("\n".join([*faults, f"{total - len(faults):,} of {total:,} boards proven."]))
        if faults:
            raise CommandError("Some boards failed their proof.")
