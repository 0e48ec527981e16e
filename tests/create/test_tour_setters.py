"""The tour of My boards, an offer, a credited board and the booklet's sources."""

from datetime import date

from playwright.sync_api import expect

from puzzles import dailies, states
from puzzles.engine.board import Game
from puzzles.models import Board
from tests.create.test_browser_my_boards import keep
from tests.making import AMBIGUOUS, fresh_code


def test_setter(tour, user, entries):
    player, page = tour.player, tour.page
    # Names that players type are no messages, so these have no Latin letters.
    title, setter = "Четыре стены и одна очень длинная дверь", "Выдра под очень длинным именем, Выдрова"
    tour.visit("/my-boards/", "none", ready="#none")
    keep(player, AMBIGUOUS, "")
    keep(player, fresh_code(1), title, setter)
    tour.see("kept")
    player.button("Offer to the editors").click()
    tour.see("offer as a guest")
    tour.visit("/my-boards/", "as a guest", ready="#boards .picture")
    player.sign_in(user.email)
    page.goto("/my-boards/")
    page.get_by_role("link", name=title).click()
    player.button("Offer to the editors").click()
    tour.see("offer")
    player.button("Offer it").click()
    tour.reads("Offered to the editors", "offered")
    tour.visit("/my-boards/", "list", ready="#boards .offer")
    page.locator("#boards button").first.click()
    tour.see("deleted", whole=True)
    page.locator("#deleted button").click()
    tour.visit("/booklet/?collection=own&names=on&answers=on", "own booklet", ready=".paper .board", whole=True)
    page.locator("#id_collection").select_option("mix")
    expect(page.locator("main.ready")).to_be_visible()
    tour.see("mixed booklet", whole=True)

    board = Board.objects.get(setter=setter)
    states.approve(board)
    dailies.put(date(2026, 6, 10), board, clock=lambda: date(2026, 6, 9), game=Game.PATCHES)
    tour.visit("/daily/2026-06-10/", "credited cover", ready="#week .day")
    player.ready()
    tour.see("credited board")
    tour.visit("/booklet/?collection=dailies&game=patches&since=2026-06-10&until=2026-06-12", "dailies", whole=True)
