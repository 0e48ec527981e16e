"""The tour's stops on the boards, the lists, the accounts and the admin."""

from datetime import date, timedelta
from random import Random

import pytest
from allauth.socialaccount.models import SocialAccount
from django.db import OperationalError
from playwright.sync_api import expect

from play.models import Report
from puzzles import catalog, dailies, tasks
from puzzles.engine.code import encode
from puzzles.models import Order
from tests.making import (
    AMBIGUOUS,
    PASSWORD,
    Api,
    approved,
    code_in,
    daily_solve,
    drawn,
    link_in,
    ms,
    solved_save,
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
    player.button("See how it solves").click()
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
    tour.reads("Next: today", "won")
    player.button("Close").click()
    expect(page.locator("#games").get_by_role("img")).to_be_visible()
    tour.see("switch")
    tour.visit("/archive/shikaku/", "archive", ready="a.day.solved")
    tour.visit("/stats/?game=shikaku", "stats", ready="a.day.solved")
    tour.visit("/you/", "you", ready="#streak")


def test_streak(tour, site, user):
    player = tour.player
    Api(user).sync(daily_solve(8), daily_solve(9))
    player.sign_in(user.email)
    player.drag(player.solution()[0])
    player.synced()
    site.clock.shift(timedelta(hours=12, minutes=10))
    tour.visit("/stats/", "day still to save", ready="#savable")
    player.open("/daily/2026-06-10/").win()
    tour.reads("Milestone", "milestone")


def test_drawing(tour):
    player = tour.player.open("/b/" + encode(drawn("W6 . . T\n. . . .\nS . 3 .")) + "/")
    player.drag((0, 0, 2, 1))
    tour.reads("Too small so far", "unfinished patch")
    player.aid("Set a checkpoint")
    player.drag((0, 3, 3, 1))
    tour.reads("Checkpoint set", "tentative patch")
    tour.page.route("**/check/", lambda route: None)
    player.button("Check").click()
    tour.reads("Checking", "checking")
    player.button("Discard").click()
    tour.reads("Back at the checkpoint", "discarded")
    player.aid("Marking mode")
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


def test_lists(tour, user, entries):
    player, page = tour.player, tour.page
    tour.visit_cut_off("catalog", "could not be loaded")
    player.button("Try again").click()
    expect(page.locator(".card")).to_have_count(4)
    tour.visit("/in-progress/", "in progress empty", ready="#none")
    tour.visit("/catalog/?progress=solved", "catalog empty", ready="#none")
    tour.visit("/stats/", "stats empty", ready="#records tr", whole=True)

    saves = [solved_save(entry.board.code, mode="catalog", difficulty="easy") for entry in entries[:2]]
    for day in [date(2026, 6, number) for number in (1, 2, 3, 4, 5, 6, 7, 9)]:
        board, noon = dailies.ensure(day, Random(day.day)).board, ms(f"{day}T12:00")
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
    tour.visit("/stats/", "stats", ready=".chart", whole=True)
    player.open("/catalog/1/").button("Results").click()
    player.button("Report").click()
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


def test_errors(tour, settings, monkeypatch):
    tour.visit("/offline/", "offline")
    tour.visit("/daily/2030-01-01/", "404")
    tour.page.goto("/accounts/login/")
    tour.page.locator("[name=csrfmiddlewaretoken]").evaluate("field => field.remove()")
    tour.submit("Sign in", login="player@example.com", password=PASSWORD)
    tour.reads("This form has expired", "403")
    settings.ACCOUNT_RATE_LIMITS = {"login": "1/h/ip"}
    tour.page.goto("/accounts/login/")
    for _ in range(2):
        tour.submit("Sign in", login="player@example.com", password=PASSWORD)
    tour.reads("Too many tries", "429")
    for error, name in [(ZeroDivisionError, "500"), (OperationalError, "503")]:

        def fail(*_, error=error):
            raise error

        monkeypatch.setattr(catalog, "find", fail)
        tour.visit("/catalog/1/", name)


def test_accounts(tour, user, settings, mailoutbox):
    page = tour.page
    settings.ACCOUNT_EMAIL_VERIFICATION, settings.EMAIL_URL = "mandatory", "smtp://127.0.0.1"
    club = {"provider_id": "club", "name": "Club", "client_id": "a", "secret": "b", "settings": {"server_url": "/"}}
    settings.SOCIALACCOUNT_PROVIDERS = {"openid_connect": {"APPS": [club]}}
    SocialAccount.objects.create(user=user, provider="club", uid="1")

    tour.player.open("/").drag(tour.player.solution()[0])
    tour.visit("/accounts/login/", "sign in", ready="#guest-progress")
    tour.submit("Sign in", login=user.email, password="wrong")
    tour.see("sign in error")
    tour.visit("/accounts/oidc/club/login/", "provider")
    tour.visit("/accounts/3rdparty/login/error/", "provider error")
    tour.visit("/accounts/inactive/", "closed account")
    tour.visit("/accounts/signup/", "sign up")
    tour.submit("Sign up", email="new@example.com", password1=PASSWORD)
    tour.see("check your email")
    tour.submit("Resend the email")
    tour.reads("Nothing was sent now", "resend")
    tour.visit(link_in(mailoutbox[-1]), "confirm email")
    tour.visit("/accounts/password/reset/", "reset password")
    tour.submit("Send the link", email=user.email)
    tour.visit(link_in(mailoutbox[-1]), "new password")
    tour.visit("/accounts/login/code/", "ask for a code")
    tour.submit("Send the code", email=user.email)
    tour.see("enter the code")
    tour.submit("Cancel")
    page.get_by_role("link", name="Email me a code").click()
    tour.submit("Send the code", email=user.email)
    tour.submit("Confirm", code=code_in(mailoutbox[-1]))
    for path, name in [
        ("", "account"),
        ("email/", "email"),
        ("password/change/", "change password"),
        ("3rdparty/", "providers"),
        ("logout/", "sign out"),
        ("delete/", "confirm identity"),
    ]:
        tour.visit(f"/accounts/{path}", name)
    page.get_by_role("link", name="Send me a sign-in code").click()
    tour.reads("We will email you a code", "confirm by code")
    tour.submit("Send the code")
    tour.submit("Confirm", code=code_in(mailoutbox[-1]))
    tour.see("delete")
    tour.submit("Delete everything", email=user.email)
    tour.see("deleted")
    page.goto("about:blank")
    for mail, name in zip([mailoutbox[0], mailoutbox[-1]], ["email with a link", "email with a code"], strict=True):
        page.set_content(mail.alternatives[0].content)
        tour.see(name)


@pytest.mark.parametrize("tour", ["en", "desktop"], indirect=True)
def test_admin(tour, administrator, user, entries):
    tour.public = False
    board = approved(1)
    order = Order.objects.create(game="patches", width=6, height=6, difficulty="easy", count=4)
    tasks.sweep_orders()
    dailies.schedule_ahead(Random(1))
    report = Report.objects.create(user=user, board=entries[0].board, complaint="too_easy", note="Over in a moment")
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
