"""The tour's stops in the admin, which is in English alone."""

from datetime import timedelta
from random import Random

import pytest

from play.models import Report
from puzzles import dailies, tasks
from puzzles.engine.board import Game
from puzzles.models import Order
from tests.making import (
    approved,
)


@pytest.mark.slow
@pytest.mark.parametrize("tour", ["en", "desktop"], indirect=True)
def test_admin(tour, administrator, user, entries):
    tour.public = False
    board = approved(1)
    order = Order.objects.create(game="patches", width=6, height=6, difficulty="easy", count=4)
    tasks.sweep_orders()
    for ahead in range(31):
        dailies.ensure(dailies.today() + timedelta(ahead), Random(ahead), game=Game.PATCHES)
    report = Report.objects.create(
        player=user.player, board=entries[0].board, complaint="too_easy", note="Over in a moment"
    )
    tour.player.sign_in(administrator.email)
    for path, name in [
        ("", "dashboard"),
        ("puzzles/board/", "boards"),
        (f"puzzles/board/{board.pk}/change/", "board"),
        ("puzzles/board/import/", "import"),
        ("puzzles/order/add/", "new order"),
        (f"puzzles/order/{order.pk}/change/", "order"),
        (f"puzzles/catalogentry/{entries[0].pk}/change/", "entry"),
        ("puzzles/daily/", "calendar"),
        ("puzzles/daily/day/2026-06-15/", "day"),
        ("play/boardtoreview/", "queue"),
        (f"play/report/{report.pk}/change/", "review"),
        (f"play/streakcredit/player/{user.pk}/", "streak"),
    ]:
        tour.visit(f"/admin/{path}", name)
