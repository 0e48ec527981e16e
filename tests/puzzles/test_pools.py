from random import Random

import pytest

from puzzles import intake, orders, pools, tasks
from puzzles.engine.budget import NO_TIME_LIMIT, Budget
from puzzles.engine.grading import grade
from puzzles.engine.solver import solve
from puzzles.models import Order, PoolBoard, TaskRun
from tests.making import at_once, fresh_code

pytestmark = pytest.mark.django_db

EASY = pools.OFFERS["patches", 6, 6, "easy"]


def test_stocking_fills_every_pool_and_can_be_repeated(settings):
    settings.POOL_SIZE = 1
    tasks.stock_pools()
    tasks.stock_pools()
    assert list(pools.levels().values()) == [1] * 44
    assert TaskRun.objects.get(name="stock_pools").successes == 2


def test_a_deal_takes_from_the_pool_and_then_makes_its_own():
    intake.stock([fresh_code(1)])
    assert pools.deal(EASY, Random(1)).code == fresh_code(1)
    assert not PoolBoard.objects.exists()
    assert pools.deal(EASY, Random(1), NO_TIME_LIMIT).difficulty == "easy"


@pytest.mark.parametrize("game", ["patches", "shikaku"])
def test_with_no_time_left_a_deal_is_plain_and_truly_graded(game):
    proven = pools.deal(pools.OFFERS[game, 10, 10, "expert"], Random(1), Budget(-1))
    assert all(clue.area and (clue.shape == "freeform") == (game == "shikaku") for clue in proven.board.clues)
    assert proven.difficulty == grade(solve(proven.board)) != "expert"


@pytest.mark.django_db(transaction=True)
def test_concurrent_deals_never_share_a_row():
    codes = [fresh_code(seed) for seed in range(8)]
    intake.stock(codes)
    assert sorted(at_once([lambda: pools.deal(EASY, Random(0)).code] * 8)) == sorted(codes)


@pytest.mark.django_db(transaction=True)
def test_workers_that_overlap_meet_an_order_exactly():
    order = Order.objects.create(game="patches", width=6, height=6, difficulty="easy", count=7)
    at_once([lambda seed=seed: orders.fill(order.pk, Random(seed // 2), NO_TIME_LIMIT) for seed in range(4)])
    order.refresh_from_db()
    assert order.made == order.boards.filter(state="draft").count() == 7


def test_a_failed_task_is_recorded():
    with pytest.raises(KeyError):
        tasks.top_up("chess", 8, 8, "easy")
    assert TaskRun.objects.values_list("error", "failures").get() == ("KeyError", 1)
