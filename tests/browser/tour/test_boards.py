"""The tour's stops on the boards of each mode."""

from datetime import timedelta

from playwright.sync_api import expect

from puzzles.engine.code import encode
from tests.making import (
    AMBIGUOUS,
    Api,
    daily_solve,
    drawn,
    titled_daily,
)


def test_daily(tour):
    player, page = tour.player, tour.page
    tour.visit("/", "cover", ready="#week .day")
    player.button("How to play").click()
    tour.reads("Its patch is a square", "how to play")
    player.button("Skip").click()
    player.ready().button("Pause").click()
    tour.reads("Paused", "paused")
    player.button("Resume").click()
    tour.see("first visit")
    player.drag(player.solution()[0])
    player.drag((0, 0, 7, 7))
    tour.reads("Several clues", "broken rule")
    player.button("Hint").click()
    expect(page.locator(".ring")).to_be_visible()
    tour.see("hint")
    page.get_by_label("More aids").click()
    tour.see("aids")
    player.button("Show solution").click()
    tour.see("show solution")
    player.button("Keep playing").click()
    player.aid("Settings")
    tour.reads("Keep offline", "settings")
    player.button("Close").click()
    page.context.set_offline(True)
    player.button("Check").click()
    tour.reads("You are offline", "offline")
    page.context.set_offline(False)
    player.win()
    tour.see("won")
    player.see_steps()
    expect(player.button("Next step")).to_be_visible()
    tour.see("steps")
    player.button("Play again").click()
    player.win()
    tour.reads("This replay took", "replay won")


def test_shikaku_daily(tour):
    player, page = tour.player, tour.page
    titled_daily(7, "Ένας μακρύς τίτλος από έναν συντάκτη", "shikaku")  # Not Latin, since it has no marks.
    tour.visit("/daily/shikaku/2026-06-07/", "long title", ready="#week .day")
    player.ready().drag(player.solution()[0])
    tour.see("sunday")
    tour.visit("/in-progress/", "in progress", ready="#boards small")
    expect(page.locator("#boards small").filter(has_text="Shikaku daily").first).to_be_visible()
    tour.visit("/daily/shikaku/", "cover", ready="#week .day")
    player.button("How to play").click()
    tour.reads("A 4 takes", "how to play")
    player.button("Skip").click()
    player.ready().win()
    tour.reads("Play today", "won")
    player.button("Close").click()
    expect(page.locator("#games").get_by_role("img")).to_be_visible()
    tour.see("switch")
    tour.visit("/archive/shikaku/", "archive", ready="a.day.solved")
    tour.visit("/you/?game=shikaku#calendar", "stats", ready="a.day.solved")
    tour.visit("/you/", "you", ready="#rating-now:text-matches('[0-9]')")


def test_streak(tour, site, user):
    player = tour.player
    Api(user).sync(daily_solve(8), daily_solve(9))
    player.sign_in(user.email)
    player.drag(player.solution()[0])
    player.synced()
    site.clock.shift(timedelta(hours=12, minutes=10))
    tour.visit("/you/", "day still to save", ready="#savable")
    player.open("/daily/2026-06-10/").win()
    tour.reads("Milestone", "milestone")


def test_drawing(tour):
    player = tour.player.open("/b/" + encode(drawn("W6 . . T\n. . . .\nS . 3 .")) + "/")
    player.drag((0, 0, 2, 1))
    tour.reads("Too small so far", "unfinished patch")
    player.button("Try").click()
    player.drag((0, 3, 3, 1))
    tour.reads("Checkpoint set", "tentative patch")
    tour.page.route("**/check/", lambda route: None)
    player.button("Check").click()
    tour.reads("Checking", "checking")
    player.button("Discard").click()
    tour.reads("Back at the checkpoint", "discarded")
    player.button("Mark").click()
    tour.reads("Marking.", "marking")


def test_modes(tour, site, entries):
    player, page = tour.player, tour.page
    tour.visit_cut_off("unlimited", "needs a connection")
    tour.visit("/unlimited/", "unlimited", ready="[role=grid]")
    tour.visit("/shikaku/2000/", "big shikaku", ready="[role=grid]")
    player.cell(0, 0).press("+")
    expect(page.locator(".overview")).to_be_visible()
    tour.see("zoomed")
    player.open("/shikaku/1/").win()
    tour.see("shikaku won")
    tour.visit(f"/b/{AMBIGUOUS}/", "shared board", ready="[role=grid]")

    page.clock.install()
    tour.visit("/clock/", "clock lobby", ready="#start:not([aria-disabled])")
    player.button("Start").click()
    player.ready().fill()
    tour.reads("Board 2", "clock run")
    player.button("Quit").click()
    tour.see("clock quit")
    site.clock.shift(timedelta(minutes=2))
    page.clock.fast_forward("02:00")
    tour.reads("A new best", "clock end")
    player.button("Run again").click()
    expect(page.get_by_role("heading", name="Board 1")).to_be_visible()
    page.goto("about:blank")
    site.clock.shift(timedelta(minutes=2))
    page.goto("/clock/")
    tour.reads("while you were away", "clock missed")
