"""Making the drafts that editors order."""

from contextlib import suppress
from random import Random

from django.db import transaction
from django.db.models import F, QuerySet

from . import intake
from .engine.budget import Budget, OutOfBudget
from .engine.themes import set_board
from .models import Frozen, Order


def unfinished() -> QuerySet[Order]:
    return Order.objects.filter(made__lt=F("count"), cancelled=False)


def cancel(order: Order) -> None:
    """Make no more of an order's boards. Those that are made stay."""
    stopped = unfinished().filter(pk=order.pk).update(cancelled=True)
    order.refresh_from_db()
    if not stopped:
        raise Frozen("The order is cancelled already." if order.cancelled else "All of the order's boards are made.")


def fill(order_id: int, rng: Random, budget: Budget) -> None:
    """Add drafts until the order is met or cancelled, or time is up. Any number of workers may do so at once."""
    with suppress(OutOfBudget):
        while order := unfinished().filter(pk=order_id).first():
            made = set_board(order.recipe, rng, budget, theme=order.theme or None)
            with suppress(intake.Duplicate), transaction.atomic():
                if unfinished().filter(pk=order_id).update(made=F("made") + 1):
                    intake.admit(made.proven.code, order=order, theme=made.theme, title_key=made.title)
