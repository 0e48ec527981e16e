"""Crediting days, and the calendar of a player's streak."""

from datetime import date, timedelta

import pytest
from django.utils import timezone

from play.models import StreakCredit
from play.streaks import queries
from puzzles import dailies
from puzzles.engine.board import Game
from tests.making import Api, ms, solved_save
from tests.play.admin.visiting import as_user

pytestmark = pytest.mark.usefixtures("clock")


def test_credited_and_forgiven_days_mend_streaks_and_guests_hear_of_theirs(user, api, guest_api):
    for day, owner in ((7, user), (8, None), (9, user)):
        StreakCredit.objects.create(date=date(2026, 6, day), player=owner and owner.player, reason="Outage")
    assert queries.streak_of(user.player, dailies.today(), game=Game.PATCHES).current == 2
    assert api.get("me/").json()["credited"] == ["2026-06-07", "2026-06-09"]
    assert [guest_api.get("me/").json()[name] for name in ("credited", "forgiven")] == [[], ["2026-06-08"]]


def days_marked(state, user, administrator):
    months = as_user(administrator).get(f"/admin/play/streakcredit/player/{user.pk}/").context["months"]
    cells = [cell for _, weeks in months for week in weeks for cell in week if cell]
    return sorted(str(day) for day, marked in cells if marked == state)


def test_no_day_before_sign_up_is_missed_and_nor_is_one_that_is_open(user, administrator):
    user.date_joined = timezone.now() - timedelta(2)
    user.save()
    Api(user).sync(
        solved_save(
            dailies.released(date(2026, 5, 2), as_of=dailies.today(), game=Game.PATCHES).board.code,
            at=ms(timezone.now()),
        )
    )
    assert days_marked("missed", user, administrator) == ["2026-06-08"]
    assert days_marked("late", user, administrator) == ["2026-05-02"]


def test_a_guests_streak_before_sign_up_is_on_the_calendar(user, administrator):
    Api(user).sync(
        solved_save(
            dailies.released(date(2026, 6, 7), as_of=dailies.today(), game=Game.PATCHES).board.code,
            at=ms("2026-06-07T09:00"),
        )
    )
    assert days_marked("solved", user, administrator) == ["2026-06-07"]
    assert days_marked("missed", user, administrator) == ["2026-06-08"]


def test_no_day_before_the_launch_is_missed(user, administrator):
    user.date_joined = timezone.now() - timedelta(200)
    user.save()
    assert days_marked("missed", user, administrator)[0] == "2026-04-01"
