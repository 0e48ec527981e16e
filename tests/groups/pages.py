"""Setting up groups for browser tests, and reading their tables off a page."""

from datetime import date
from random import Random
from urllib.parse import quote

from django.utils import timezone
from playwright.sync_api import expect

from play.groups import membership
from puzzles import dailies
from puzzles.engine.board import Game
from tests.making import PASSWORD, Api, make_user, ms, solved_save

_READ_ROWS = """rows => rows.map(row => [...row.querySelectorAll(".rank, .who > *, .figure, .track")]
    .map(part => part.textContent).filter(Boolean).join(" ") || row.textContent)"""


def group_of(name, *nicknames):
    """Return the group and its members' accounts. The first owns it."""
    users = [make_user(f"member{number}@example.com") for number in range(len(nicknames))]
    group = membership.create(users[0].player, name, nicknames[0], timezone.now())
    for user, nickname in zip(users[1:], nicknames[1:], strict=True):
        membership.join(user.player, group.invite, nickname, timezone.now())
    return group, users


def upload(user, day_of_june, seconds, *, hints=0, at=None, game="patches"):
    """Send a daily's solve, as that player's other device would."""
    day = date(2026, 6, day_of_june)
    board = dailies.ensure(day, Random(day_of_june), game=Game(game)).board
    when = ms(at or f"{day}T11:00")
    dated = {"date" if game == "patches" else "shikaku_date": str(day)}
    save = solved_save(board.code, when, mode="daily", elapsed=seconds * 1000, **dated)
    save["logs"][0]["moves"][:0] = [{"do": "hint", "at": when}] * hints
    assert not Api(user).sync(save).get("refused")


def expect_rows(player, table, rows):
    """Each row is its words in order, such as "1 Otter 0:41"."""
    found = player.page.locator(f"{table} li")
    expect(found.first).to_be_visible()
    read = f"([table, rows]) => String(({_READ_ROWS})([...document.querySelectorAll(table)])) === String(rows)"
    try:
        player.page.wait_for_function(read, arg=[f"{table} li", rows])
    finally:
        assert (shown := found.evaluate_all(_READ_ROWS)) == rows, shown


def sign_in_to(player, user, path):
    player.page.goto(f"/accounts/login/?next={quote(path)}")
    player.page.locator("main [name=login]").fill(user.email)
    player.page.locator("main [name=password]").fill(PASSWORD)
    player.button("Sign in").click()
    player.page.wait_for_url(path)
