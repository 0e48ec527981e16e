"""The way in for a stored board: read its code again, prove it, grade it and look for a twin.

The shipped boards of a new site alone are stored from proofs made beforehand, by `shipped`.
"""

import math
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any

from django.db import IntegrityError, transaction
from django.dispatch import Signal

from .engine import grading
from .engine.board import BoardError
from .engine.budget import Budget
from .engine.code import digest, fingerprint
from .engine.proof import Proven, prove
from .engine.symmetry import is_symmetric
from .engine.themes import Themed
from .formats.credit import NO_CREDIT, Credit
from .models import MAX_TITLE, Board, Order, PoolBoard, State

_PROOF_SECONDS = 5

copied = Signal()
"""Sent with a `source` and the `copy` that an editor has made of it, inside the transaction that stores the copy."""


class Duplicate(BoardError):
    def __init__(self, twin: Board) -> None:
        super().__init__(f"It repeats board {twin.pk}, perhaps turned or mirrored.")
        self.twin = twin


def admit(code: str, **details: Any) -> Board:
    """Store a curated board, or raise a BoardError that says why not. `details` are those of `admit_proven`."""
    return admit_proven(proof_of(code), **details)


def proof_of(code: str) -> Proven:
    """The first half of `admit`, for a caller who must hold no lock while the solver works."""
    return prove(code, Budget(_PROOF_SECONDS))


def admit_proven(
    proven: Proven,
    *,
    state: State = State.DRAFT,
    order: Order | None = None,
    theme: str = "",
    title_key: str = "",
    credit: Credit = NO_CREDIT,
) -> Board:
    """A title that is too long for a curated board is cut."""
    code, facts = proven.code, facts_of(proven)
    named = {
        "theme": theme,
        "title_key": title_key,
        "own_title": credit.title[:MAX_TITLE].rstrip(),
        "setter": credit.setter,
    }
    try:
        with transaction.atomic():
            board = Board.objects.create(code=code, **facts, state=state, order=order, **named)
    except IntegrityError:
        raise Duplicate(Board.objects.get(fingerprint=facts["fingerprint"])) from None
    # Small boards do recur by chance, and one that Unlimited deals is no longer secret.
    PoolBoard.objects.filter(fingerprint=board.fingerprint).delete()
    return board


def stock(codes: Iterable[str | Themed]) -> None:
    """Add boards to the pool, leaving out those that it or the curated boards hold already."""
    titled = ((item.proven.code, item.title) if isinstance(item, Themed) else (item, "") for item in codes)
    rows = [PoolBoard(**_identity(prove(code, Budget(_PROOF_SECONDS))), title_key=key) for code, key in titled]
    twins = Board.objects.filter(fingerprint__in=[row.fingerprint for row in rows])
    curated = set(twins.values_list("fingerprint", flat=True))
    PoolBoard.objects.bulk_create([row for row in rows if row.fingerprint not in curated], ignore_conflicts=True)


def fault_of(board: Board | PoolBoard) -> str:
    """Prove a stored board again. Return what is wrong with it, or nothing."""
    try:
        proven = prove(board.code, Budget(_PROOF_SECONDS, wall_seconds=math.inf))  # A busy machine is no fault.
    except BoardError as error:
        return str(error)
    wrong = [name for name, value in _identity(proven).items() if getattr(board, name) != value]
    return f"Its clues do not give its stored {', '.join(wrong)}." if wrong else ""


def verify(boards: Iterable[Board], now: datetime) -> Iterator[Board]:
    """Prove boards again and yield those that fail, each flagged for the editors."""
    for board in boards:
        board.fault = fault_of(board)
        Board.objects.filter(pk=board.pk).update(fault=board.fault, verified=now)
        if board.fault:
            yield board


def facts_of(proven: Proven) -> dict[str, Any]:
    """Return all that a curated board's row takes from its proof, but for the code itself."""
    identity = {name: value for name, value in _identity(proven).items() if name != "code"}
    return {"digest": digest(proven.code)} | identity | _measures(proven)


def _identity(proven: Proven) -> dict[str, Any]:
    board = proven.board
    return {
        "code": proven.code,
        "fingerprint": digest(fingerprint(board)),
        "game": board.game.value,
        "width": board.width,
        "height": board.height,
        "difficulty": proven.difficulty.value,
    }


def _measures(proven: Proven) -> dict[str, Any]:
    return {
        "score": proven.result.score,
        "depth": proven.result.depth,
        "hardest": str(proven.result.hardest),
        "symmetric": is_symmetric(proven.board),
        "engine_version": grading.VERSION,
    }
