"""Merging a request's uploads into a player's saves.

All the work is done on what was read, with no lock. The lock is then held just to write, and only if none of the same
boards has changed meanwhile. If one has, the batch is `Overtaken` and nothing is written.
"""

from collections import defaultdict
from datetime import datetime

from django.db import transaction

from accounts.models import Player
from play import events
from puzzles.engine.board import Board

from . import checks, credible, quotas, solves, storage
from .checks import RejectedSave
from .merging import SaveData, merge_all
from .models import ChangeCounter, Save, Solve
from .storage import Key, Ledger, Row, Usage, Write
from .uploads import Upload


class Overtaken(Exception):
    pass


class Batch:
    """Uploads are known by their place in the request. One that is neither accepted nor refused is stale."""

    def __init__(self, player: Player, ledger: Ledger, uploads: dict[int, Upload]) -> None:
        self.player, self.ledger = player, ledger
        self.accepted: dict[int, tuple[Row, SaveData]] = {}
        """The round as it now stands, and the whole save that the device meant."""
        self.refused: dict[int, RejectedSave] = {}
        self._writes: list[Write] = []
        self._played: dict[str, tuple[Board, list[SaveData]]] = {}
        self._growth = Usage(0, 0)

        by_round: dict[Key, dict[int, Upload]] = defaultdict(dict)
        for index, upload in uploads.items():
            by_round[upload.key][index] = upload
        stored, self._solved = storage.load(player, by_round)
        for key, same_round in by_round.items():
            self._merge_round(same_round, stored.get(key))

    @property
    def size(self) -> int:
        return sum(write.row.size for write in self._writes)

    def commit(self, now: datetime, network: str) -> int:
        """Store what changed, and return the player's last change."""
        if not self._writes:
            return self.ledger.last
        earned = solves.after_changes(self.player, self._played.values(), self._solved, now)
        if self.player.is_guest:
            credible.note_origin([solve for solve in earned if solve.digest not in self._solved], network)
        on_time = {solve.digest for solve in earned if solve.on_time}
        with transaction.atomic():
            last = self._claim()
            for write in self._writes:
                last += 1
                write.row.change, write.row.on_time = last, write.row.key.digest in on_time
            storage.put(self.player, self._writes, now)
            storage.put_solves(earned)
        if earned:
            events.solved.send(Solve, player=self.player, solves=earned)
        return last

    def _merge_round(self, uploads: dict[int, Upload], stored: Row | None) -> None:
        """Uploads of one round are merged in one pass, so they fit, or are too large, together."""
        meant = {}
        for index, upload in uploads.items():
            try:
                if save := upload.whole(stored):
                    meant[index] = save
            except RejectedSave as refusal:
                self.refused[index] = refusal
        if not meant:
            return
        merged = merge_all([*([stored.save] if stored else []), *meant.values()])
        try:
            row = stored if stored and merged == stored.save else self._add_write(upload, merged, stored)
        except RejectedSave as refusal:
            self.refused |= dict.fromkeys(meant, refusal)
        else:
            self.accepted |= {index: (row, save) for index, save in meant.items()}

    def _add_write(self, upload: Upload, merged: SaveData, stored: Row | None) -> Row:
        text = checks.text_of(merged)
        growth = Usage(len(text) - stored.size, 0) if stored else Usage(len(text), 1)
        quotas.require_room(self.player, self.ledger.usage.plus(self._growth), growth)
        self._growth = self._growth.plus(growth)
        row = Row(upload.key, merged, len(text))
        self._writes.append(Write.of(row, text))
        self._played.setdefault(upload.key.digest, (upload.board, []))[1].append(merged)
        return row

    def _claim(self) -> int:
        """Take the player's lock and a number for each write. Return the last number before those."""
        count, seen = len(self._writes), self.ledger.last
        if storage.claim(self.player, count, self._growth, if_last=seen):
            return seen
        storage.claim(self.player, 0, Usage(0, 0))
        counter = ChangeCounter.objects.get(player=self.player)
        has_room = quotas.allows(self.player, Usage(counter.bytes, counter.rounds), self._growth)
        if not has_room or Save.objects.filter(player=self.player, change__gt=seen, digest__in=self._played).exists():
            raise Overtaken
        storage.claim(self.player, count, self._growth)
        return counter.last
