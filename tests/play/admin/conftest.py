from datetime import date
from random import Random

import pytest
from django.utils import timezone

from play import tasks
from play.feedback import reports
from play.models import Report
from puzzles import catalog, dailies, intake
from puzzles.engine.board import Game
from puzzles.models import Order
from tests.making import Api, approved, fresh_code, solved_save


@pytest.fixture
def ids(entries, user):
    """Something for each page of the admin to show."""
    order = Order.objects.create(game="patches", width=6, height=6, difficulty="easy", count=1, made=1)
    played = entries[0].board
    catalog.retire(entries[2])
    scheduled = [dailies.ensure(date(2026, 6, day), Random(day), game=Game.PATCHES).board_id for day in (11, 17)]
    Api(user).sync(solved_save(played.code))
    reports.file(user.player, played.code, "faulty", "<script>alert(1)</script>", timezone.now())
    tasks.summarise_play()
    rows = {"order": order, "draft": intake.admit(fresh_code(1), order=order), "spare": approved(2), "user": user}
    rows |= {"entry": entries[0], "retired": entries[2], "played": played, "report": Report.objects.get()}
    return {name: row.pk for name, row in rows.items()} | {"dailies": scheduled}
