"""The Shikaku daily beside the Patches one, and titles, as players and editors meet them on the server."""

import json
from datetime import UTC, date, datetime, timedelta
from functools import partial
from random import Random

import pytest
from django.contrib.admin.models import LogEntry
from django.test import Client

from play.models import Save, StreakCredit
from play.streaks.queries import streak_of
from puzzles import dailies, intake
from puzzles.engine.board import Game
from puzzles.engine.generator import generate
from puzzles.models import Board, Daily, LateStart, State
from tests.making import approved, at_once, collect, daily_solve, ms, save_of, solved_save
from tests.play.admin.visiting import Tab

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]

TODAY, MONDAY, TUESDAY = (date(2026, 6, day) for day in (10, 15, 16))
SHIKAKU = Game.SHIKAKU
DAY_PAGE = f"/admin/puzzles/daily/day/{MONDAY}/?game=shikaku"


def shikaku_on(day):
    return dailies.ensure(day, Random(str(day)), game=SHIKAKU).board


def shikaku_solve(day_of_june):
    day = date(2026, 6, day_of_june)
    return solved_save(shikaku_on(day).code, ms(f"{day}T11:00"), mode="daily", shikaku_date=str(day))


def approved_shikaku():
    return intake.admit(generate(dailies.recipe_for(MONDAY, game=SHIKAKU), Random(1)).code, state=State.APPROVED)


def streaks(user):
    return [streak_of(user.player, dailies.today(), game=game).current for game in Game]


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


def test_each_daily_has_its_routes_and_its_numbers(guest_api):
    LateStart.objects.create(game="shikaku", date=date(2026, 6, 9))
    shikaku = guest_api.get("daily/shikaku/today/").json()
    assert (shikaku["number"], shikaku["board"]["width"]) == (2, 9)
    assert guest_api.get("daily/shikaku/2026-06-10/").json() == shikaku
    assert guest_api.get("daily/shikaku/2026-06-10/times/").json() == {"bars": []}
    patches = guest_api.get("daily/today/").json()
    assert (patches["number"], patches["board"]["width"]) == (71, 7)
    assert guest_api.get("daily/shikaku/2026-06-08/").status_code == 404


def test_a_title_comes_with_its_board_and_not_before_its_day(guest_api, client, clock):
    board = shikaku_on(MONDAY)
    Board.objects.update(own_title="Secret Garden")
    for path in (f"daily/shikaku/{MONDAY}/", f"daily/shikaku/{MONDAY}/times/"):
        assert guest_api.get(path).status_code == 404
    assert "Secret Garden" not in client.get(f"/b/{board.code}/").text
    clock.shift(timedelta(5))
    assert guest_api.get(f"daily/shikaku/{MONDAY}/").json()["board"]["title"] == "Secret Garden"


def test_a_board_with_no_title_or_one_from_a_later_release_has_no_key_for_it(guest_api, entries):
    Board.objects.filter(pk=entries[1].board_id).update(title_key="not-known-yet")
    for number in (1, 2):
        assert "title" not in guest_api.get(f"catalog/{number}/").json()["board"]


def test_each_daily_has_its_own_streak(api, user):
    results = api.sync(daily_solve(10), shikaku_solve(8), shikaku_solve(9), shikaku_solve(10))["results"]
    assert all(result["on_time"] for result in results)
    assert streaks(user) == [1, 3]
    assert sorted(solve["daily_game"] for solve in collect(user)["solves"]) == ["patches", *["shikaku"] * 3]


def test_a_shikaku_board_on_the_patches_daily_counts_for_that(api, user):
    board = dailies.put(TODAY, approved_shikaku(), clock=lambda: TODAY - timedelta(1), game=Game.PATCHES).board
    api.sync(solved_save(board.code, ms(f"{TODAY}T11:00"), mode="daily", date=str(TODAY)))
    assert streaks(user) == [1, 0]


def test_a_released_tab_cannot_strip_the_day_from_a_save(api):
    save = shikaku_solve(10)
    api.sync(save)
    stripped = {name: value for name, value in save.items() if name != "shikaku_date"}
    assert api.sync(stripped, brief=True)["results"][0]["save"] == save
    assert Save.objects.get().data == save


@pytest.mark.parametrize("day", [None, "", "2026-02-31", "20260610", 7])
def test_a_save_with_a_bad_shikaku_date_is_refused(api, day):
    assert "shikaku_date" in api.sync(save_of("a3x2-wd3", [], shikaku_date=day))["results"][0]["detail"]


def test_a_credit_is_for_one_daily_or_both(api, user):
    for day, game, owner in ((7, "patches", user), (8, "both", None), (9, "shikaku", user), (10, "both", user)):
        StreakCredit.objects.create(date=date(2026, 6, day), game=game, player=owner and owner.player, reason="Outage")
    me = api.get("me/").json()
    assert me["credited"] == ["2026-06-07", "2026-06-10"]
    assert me["shikaku"] == {"credited": ["2026-06-09", "2026-06-10"], "forgiven": ["2026-06-08"]}
    assert streaks(user) == [1, 2]


def test_support_sees_and_credits_the_shikaku_streak(administrator, user):
    LateStart.objects.create(game="shikaku", date=date(2026, 6, 9))
    type(user).objects.update(date_joined=datetime(2026, 6, 1, tzinfo=UTC))
    client, page = signed_in(administrator), f"/admin/play/streakcredit/player/{user.pk}/"
    assert client.get(page).text.count(">missed<") == 8
    shikaku = client.get(page, {"game": "shikaku"}).text
    assert (shikaku.count(">missed<"), shikaku.count(">not yet<")) == (0, 2)
    form = {"player": user.pk, "game": "shikaku", "reason": "Outage"}
    assert "began on 9 June" in client.post("/admin/play/streakcredit/add/", form | {"date": "2026-06-08"}).text
    for _ in range(2):
        client.post("/admin/play/streakcredit/add/", form | {"date": "2026-06-09"})
    assert StreakCredit.objects.count() == 1
    assert streaks(user) == [0, 1]


def test_an_editor_schedules_swaps_and_withdraws_a_shikaku_daily(editor):
    client, patches = signed_in(editor), dailies.ensure(MONDAY, Random(1), game=Game.PATCHES).board
    tuesdays, spare = shikaku_on(TUESDAY), approved_shikaku()
    assert "needs a Shikaku board" in client.post(DAY_PAGE, {"board": approved(1).pk}, follow=True).text
    assert "Shikaku daily No. 76" in client.post(DAY_PAGE, {"board": spare.pk}, follow=True).text
    assert "Mondays are 7×7 Medium Shikaku" in client.post(DAY_PAGE, {"other": TUESDAY}).text
    client.post(DAY_PAGE, {"other": TUESDAY, "confirmed": "yes"})
    assert [daily.board for daily in Daily.objects.all()] == [patches, tuesdays, spare]
    assert "has changed since" in client.post(DAY_PAGE, {"do": "withdraw", "shown": f"{MONDAY}:0"}, follow=True).text
    assert "Withdrew" in client.post(DAY_PAGE, {"do": "withdraw"}, follow=True).text
    assert [daily.board for daily in Daily.objects.all()] == [patches, spare]
    assert Board.objects.get(pk=tuesdays.pk).state == State.APPROVED


def test_a_released_daily_cannot_be_withdrawn(editor):
    board = shikaku_on(TODAY)
    page = signed_in(editor).post(f"/admin/puzzles/daily/day/{TODAY}/?game=shikaku", {"do": "withdraw"}, follow=True)
    assert "can no longer change" in page.text
    assert Daily.objects.get(board__state=State.PUBLISHED).board == board


def test_an_editor_is_asked_before_repeating_a_theme(editor):
    shikaku_on(TUESDAY)
    spare = approved_shikaku()
    Board.objects.update(theme="frame")
    assert "16 June has the same theme" in signed_in(editor).post(DAY_PAGE, {"board": spare.pk}).text
    assert not Daily.objects.filter(date=MONDAY).exists()


def test_an_editor_writes_a_title_and_takes_it_back(editor, entries, guest_api):
    client, board = signed_in(editor), entries[0].board

    def write(title, tab=None):
        return (tab or Tab(editor, f"puzzles/board/{board.pk}/change/")).says(do="save", own_title=title)

    stale = Tab(editor, f"puzzles/board/{board.pk}/change/")
    assert "“<b>Bold move”" in write("  <b>Bold  move ")
    assert "<b>Bold" not in client.get(stale.path).text
    assert "has changed since" in write("Late", stale)
    assert "up to 40" in write("x" * 41)
    assert guest_api.get("catalog/1/").json()["board"]["title"] == "<b>Bold move"
    assert list(client.get("/admin/puzzles/board/", {"q": "bold"}).context["cl"].result_list) == [board]
    write("")
    assert "title" not in json.loads(guest_api.get("catalog/1/").text)["board"]


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("action", ["withdraw", "swap"])
def test_a_form_sent_twice_at_once_acts_once(administrator, action):
    board, _ = shikaku_on(MONDAY), shikaku_on(TUESDAY)
    shown = {"shown": f"{MONDAY}:{board.pk}"}
    path, form = {
        "withdraw": (DAY_PAGE, shown | {"do": "withdraw"}),
        "swap": (DAY_PAGE, shown | {"other": TUESDAY, "confirmed": "yes"}),
    }[action]
    responses = at_once([partial(signed_in(administrator).post, path, form) for _ in range(2)])
    assert [response.status_code for response in responses] == [302, 302]
    assert LogEntry.objects.filter(change_message__regex="^(Withdrew|Swapped)").count() == 1
