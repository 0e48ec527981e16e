from dataclasses import replace
from random import Random

import pytest

from puzzles import intake, orders, pools, tasks
from puzzles.engine.budget import NO_TIME_LIMIT, Budget, Overloaded
from puzzles.engine.grading import Difficulty
from puzzles.engine.themes import set_board, themes_for
from puzzles.models import Order, PoolBoard, TaskRun
from tests.making import at_once, fresh_code

pytestmark = pytest.mark.django_db

EASY = pools.OFFERS["patches", 6, 6, "easy"]
GIANT = pools.OFFERS["shikaku", 25, 25, "medium"]


@pytest.mark.slow
def test_stocking_fills_every_pool_and_can_be_repeated(settings, monkeypatch):
    settings.POOL_SIZE = 1
    monkeypatch.setattr(tasks, "_budget", lambda: NO_TIME_LIMIT)
    tasks.stock_pools()
    tasks.stock_pools()
    assert list(pools.levels().values()) == [1] * 52
    assert TaskRun.objects.get(name="stock_pools").successes == 2


def test_giants_are_stocked_last_even_when_theirs_are_the_emptiest_pools(monkeypatch):
    monkeypatch.setattr(pools, "levels", lambda: {one: int(one.width < 25) for one in pools.OFFERS.values()})
    stocked = []
    monkeypatch.setattr(pools, "top_up", lambda recipe, *_: stocked.append(recipe.width))
    tasks.stock_pools()
    assert stocked[44:] == [25] * 4 + [30] * 4


def test_a_giants_pool_is_a_fifth_of_the_size(settings):
    settings.POOL_SIZE = 6
    for recipe in (EASY, GIANT):
        pools.top_up(recipe, Random(1), NO_TIME_LIMIT)
    assert pools.levels()[EASY] == 6
    assert pools.levels()[GIANT] == 2


def test_the_pool_keeps_a_boards_title(settings):
    settings.POOL_SIZE = 1
    made = set_board(EASY, Random(2))
    assert made.title
    pools.top_up(EASY, Random(2), NO_TIME_LIMIT)
    dealt = pools.deal_titled(EASY, Random(9))
    assert dealt.proven.code == made.proven.code
    assert dealt.title == made.title


def test_an_empty_pool_deals_a_theme_only_where_that_is_quick():
    def deal(*key):
        return [pools.deal_titled(pools.OFFERS[key], Random(seed), NO_TIME_LIMIT) for seed in range(4)]

    assert any(dealt.title for dealt in deal("patches", 7, 7, "medium"))
    assert not any(dealt.title for dealt in deal("shikaku", 14, 14, "medium"))


def test_a_theme_that_is_slow_to_come_gives_way_to_the_generator(monkeypatch):
    monkeypatch.setattr(pools, "_SECONDS_FOR_A_THEME", -1)
    monkeypatch.setattr(pools, "_SECONDS_IN_A_REQUEST", 60)
    monkeypatch.setattr(pools, "_WALL_SECONDS_IN_A_REQUEST", 60)
    dealt = pools.deal_titled(pools.OFFERS["patches", 6, 6, "medium"], Random(1))
    assert dealt.title == ""
    assert dealt.proven.difficulty == "medium"


@pytest.mark.thorough
def test_an_empty_pool_of_giants_deals_what_was_asked_for_and_not_what_is_in_stock():
    intake.stock([set_board(replace(GIANT, difficulty=Difficulty.EASY), Random(1))])
    dealt = pools.deal_titled(pools.OFFERS["shikaku", 25, 25, "medium"], Random(1), NO_TIME_LIMIT)
    assert dealt.proven.difficulty == "medium"


def test_a_deal_takes_from_the_pool_and_then_makes_its_own():
    intake.stock([fresh_code(1)])
    assert pools.deal_titled(EASY, Random(1)).proven.code == fresh_code(1)
    assert not PoolBoard.objects.exists()
    assert pools.deal_titled(EASY, Random(1), NO_TIME_LIMIT).proven.difficulty == "easy"


@pytest.mark.parametrize("game", ["patches", "shikaku"])
def test_with_no_time_left_nothing_else_is_dealt_instead(game):
    with pytest.raises(Overloaded):
        pools.deal_titled(pools.OFFERS[game, 10, 10, "expert"], Random(1), Budget(-1))


@pytest.mark.django_db(transaction=True)
def test_concurrent_deals_never_share_a_row():
    codes = [fresh_code(seed) for seed in range(8)]
    intake.stock(codes)
    assert sorted(at_once([lambda: pools.deal_titled(EASY, Random(0)).proven.code] * 8)) == sorted(codes)


@pytest.mark.django_db(transaction=True)
def test_workers_that_overlap_meet_an_order_exactly():
    order = Order.objects.create(game="patches", width=6, height=6, difficulty="easy", count=7)
    at_once([lambda seed=seed: orders.fill(order.pk, Random(seed // 2), NO_TIME_LIMIT) for seed in range(4)])
    order.refresh_from_db()
    assert order.made == order.boards.filter(state="draft").count() == 7


def test_an_order_keeps_to_its_theme_and_its_boards_have_titles():
    theme = themes_for(EASY)[-1]
    order = Order.objects.create(game="patches", width=6, height=6, difficulty="easy", count=3, theme=theme)
    orders.fill(order.pk, Random(1), NO_TIME_LIMIT)
    assert [board.theme for board in order.boards.all()] == [theme] * 3
    assert all(board.title for board in order.boards.all())


def test_an_order_of_any_theme_is_a_mix():
    order = Order.objects.create(game="patches", width=7, height=7, difficulty="medium", count=6)
    orders.fill(order.pk, Random(1), NO_TIME_LIMIT)
    assert len({board.theme for board in order.boards.all()}) > 2


def test_a_failed_task_is_recorded():
    with pytest.raises(KeyError):
        tasks.top_up("chess", 8, 8, "easy")
    assert TaskRun.objects.values_list("error", "failures").get() == ("KeyError", 1)
