from typing import Any

from django.core.management import BaseCommand

from puzzles import intake, shipped
from puzzles.engine.proof import prove
from puzzles.terminal import progress


class Command(BaseCommand):
    help = "Prove the boards that come with Tatami, and print puzzles/data/proofs.csv."

    def handle(self, *args: Any, **options: Any) -> None:
        rows = [intake.facts_of(prove(code)) for _, code in progress(shipped.read_lines(), "Proving")]
        self.stdout.write(",".join(rows[0]))
        for row in rows:
            self.stdout.write(",".join(map(str, row.values())))
