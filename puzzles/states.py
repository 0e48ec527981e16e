"""A curated board's life: draft, approved, published, retired. Each step but retiring proves it again."""

from . import intake
from .models import Board, Frozen, State


def approve(board: Board) -> None:
    _shift(board, State.DRAFT, State.APPROVED)


def discard(board: Board) -> None:
    unseen = Board.objects.filter(pk=board.pk, state__in=[State.DRAFT, State.APPROVED])
    if not unseen.delete()[0]:
        raise Frozen(f"{board} cannot be discarded, since it is {_described(_state_of(board))}.")


def claim(board: Board) -> None:
    """Take an approved board for publishing, so that nothing else can."""
    _shift(board, State.APPROVED, State.PUBLISHED)


def retire(board: Board) -> None:
    _shift(board, State.PUBLISHED, State.RETIRED)


def restore(board: Board) -> None:
    _shift(board, State.RETIRED, State.PUBLISHED)


def _shift(board: Board, old: State, new: State) -> None:
    if new is not State.RETIRED and (fault := intake.fault_of(board)):
        raise Frozen(f"{board} is unsound. {fault}")
    if not Board.objects.filter(pk=board.pk, state=old).update(state=new):
        if (state := _state_of(board)) == new:
            raise Frozen(f"{board} is {new} already.")
        raise Frozen(f"{board} cannot be {new}, since it is {_described(state)}, not {_described(old)}.")
    board.state = new


def _state_of(board: Board) -> str:
    return Board.objects.filter(pk=board.pk).values_list("state", flat=True).first() or "discarded"


def _described(state: str) -> str:
    return "a draft" if state == State.DRAFT else state
