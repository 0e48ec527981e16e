"""The tour's stops at the lists, the tabs and the pages to read."""

from datetime import date
from random import Random

from playwright.sync_api import expect

from play.offline import api as offline
from puzzles import dailies
from puzzles.engine.board import Game
from tests.catalog.test_browser_chapters import codes  # noqa: F401
from tests.making import (
    AMBIGUOUS,
    Api,
    ms,
    solved_save,
)
from tests.offline.test_browser_kept_help import WALKS, kept


def test_lists(tour, user, entries):
    player, page = tour.player, tour.page
    tour.visit_cut_off("catalog", "could not be loaded")
    player.button("Try again").click()
    expect(page.locator(".card")).to_have_count(4)
    tour.visit("/in-progress/", "in progress empty", ready="#none")
    tour.visit("/catalog/?progress=solved", "catalog empty", ready="#none")
    tour.visit("/you/#bests", "stats empty", ready="#records tr", whole=True)

    saves = [solved_save(entry.board.code, mode="catalog", difficulty="easy") for entry in entries[:2]]
    for day in [date(2026, 6, number) for number in (1, 2, 3, 4, 5, 6, 7, 9)]:
        board, noon = dailies.ensure(day, Random(day.day), game=Game.PATCHES).board, ms(f"{day}T12:00")
        fields = {"mode": "daily", "date": str(day), "difficulty": board.difficulty}
        saves.append(solved_save(board.code, noon, elapsed=150_000 - 9000 * day.day, **fields))
    Api(user).sync(*saves)
    player.sign_in(user.email)
    player.open("/catalog/3/").drag(player.solution()[0])
    player.synced()
    tour.visit("/catalog/", "catalog", ready=".card.started .patch")
    tour.visit("/catalog/?progress=unsolved", "catalog filtered", ready=".card.started .patch")
    tour.visit("/in-progress/", "in progress", ready="#boards .patch")
    tour.visit("/shikaku/", "library", ready=".card .board")
    tour.visit("/archive/", "archive", ready="a.day.solved")
    tour.visit("/you/#bests", "stats", ready=".chart", whole=True)
    player.open("/catalog/1/").report()
    tour.see("report")
    player.reload().aid("Copy link")
    tour.see("notice")


def test_reading(tour, entries):
    for name in ("boards", "friends"):
        tour.visit(f"/{name}/", name, whole=True)
    tour.visit("/you/", "you", ready="#kept b:not(:empty)", whole=True)
    tour.visit("/learn/", "learn", ready="[role=grid]", whole=True)
    tour.visit("/learn/look-ahead/", "lesson", ready="[role=grid]", whole=True)
    tour.visit("/help/", "help")
    tour.visit("/booklet/?last=3&answers=on", "booklet", ready=".paper .board", whole=True)
    tour.visit("/create/", "create empty", ready="[role=grid]", whole=True)
    tour.player.cell(1, 1).click()
    tour.player.button("8").click()
    tour.reads("so far", "create begun")
    for source, outcome, name in [("2 .\n. 2", "Several solutions", "several"), ("2 x!", "is not a clue", "error")]:
        tour.page.locator("#source").fill(source)
        tour.player.button("Read it").click()
        tour.reads(outcome, f"create {name}")
    credit = "?title=Ряды&by=Выдра"  # What a setter types is no message of ours, so it has no Latin letters here.
    tour.page.locator("#source").fill(f"{AMBIGUOUS}\n/b/a3x2-wd3/{credit}\na2x2-!")
    tour.player.button("Read it").click()
    tour.reads("Pick from", "create choices")
    tour.page.locator("#choices button").last.click()
    tour.reads("One solution", "create result")
    tour.visit(f"/b/a3x2-wd3/{credit}", "credited board", ready="[role=grid]")


def test_keeping_a_chapter(tour, codes, monkeypatch):  # noqa: F811
    monkeypatch.setattr(offline, "BATCH_SECONDS", -1)  # One board to a request.
    page, passes = tour.page, iter(range(3))
    page.route(WALKS, lambda route: route.abort() if next(passes, None) is None else route.continue_())
    page.goto("/catalog/")
    tour.player.button("Keep offline").click()
    row = page.locator(".chapter-keeping")
    expect(row).to_contain_text("The rest will follow")
    expect(row).to_contain_text("3 of 20 kept offline")
    row.scroll_into_view_if_needed()
    tour.see("cut off")
    monkeypatch.setattr(offline, "BATCH_SECONDS", 600)
    page.unroute_all()
    page.reload()
    expect(row.get_by_role("status")).to_have_text("20 of 20 kept offline")
    tour.player.button("Stop keeping").click()
    expect(row).to_have_text("Keep offline")
    assert kept(tour.player) == []
