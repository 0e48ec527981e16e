"""Titles in Unlimited and timed runs, and orders by theme."""

from random import Random

import pytest

from puzzles import intake, pools
from puzzles.engine.code import decode
from puzzles.engine.solver import solve
from puzzles.engine.themes import THEMES, set_board, themes_for, title_of
from puzzles.models import Order
from tests.making import fresh_code

pytestmark = pytest.mark.django_db

WISH = {"game": "patches", "width": 6, "height": 6, "difficulty": "easy"}
EASY = pools.OFFERS[tuple(WISH.values())]
ORDER = {"game": "patches", "size": "6x6", "difficulty": "easy", "count": 2}


def stock_titled(seed):
    made = set_board(EASY, Random(seed), theme=themes_for(EASY)[seed])
    intake.stock([made])
    return title_of(made.title)


def test_a_deal_has_its_boards_title(guest_api):
    title = stock_titled(0)
    assert guest_api.post("unlimited/", WISH).json()["board"]["title"] == title


def test_a_deal_of_a_plain_board_has_no_title(guest_api):
    intake.stock([fresh_code(1)])
    assert "title" not in guest_api.post("unlimited/", WISH).json()["board"]


def test_a_run_keeps_each_boards_title(api):
    first = stock_titled(0)
    run = api.post("clock/runs/", {}).json()
    assert api.get(f"clock/runs/{run['id']}/").json()["board"]["title"] == first
    second, patches = stock_titled(1), solve(decode(run["board"]["code"])).solutions[0]
    after = api.post(f"clock/runs/{run['id']}/answers/", {"number": 1, "patches": patches}).json()
    assert after["board"]["title"] == second != first


def test_an_editor_orders_by_theme(client, editor):
    client.force_login(editor)
    theme = themes_for(EASY)[0]
    page = client.post("/admin/puzzles/order/add/", ORDER | {"theme": theme}, follow=True)
    assert Order.objects.get().theme == theme
    assert f"6×6 Easy Patches, theme {theme}" in page.text


def test_a_theme_that_is_not_offered_is_refused_with_those_that_are(client, editor):
    client.force_login(editor)
    offered = themes_for(pools.OFFERS["shikaku", 7, 7, "easy"])
    theme = next(name for name in THEMES if name not in offered)
    page = client.post("/admin/puzzles/order/add/", ORDER | {"theme": theme, "size": "7x7", "game": "shikaku"})
    assert f"The theme “{theme}” is not offered for 7×7 Easy Shikaku." in page.text
    assert f"{', '.join(sorted(offered))}.</li>" in page.text
    assert not Order.objects.exists()


@pytest.mark.parametrize("change", [{"theme": "no such theme"}, {"size": "30x30"}, {"game": "chess"}, {"size": ""}])
def test_a_bad_order_by_theme_is_shown_again(client, editor, change):
    client.force_login(editor)
    page = client.post("/admin/puzzles/order/add/", ORDER | {"theme": THEMES[0]} | change)
    assert "errorlist" in page.text
    assert not Order.objects.exists()
