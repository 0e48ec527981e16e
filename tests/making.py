"""Building boards, saves and callers for tests."""

import json
import re
import textwrap
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime
from random import Random

from allauth.account.models import EmailAddress
from django.db import connection
from django.test import Client

from accounts.models import Kind, Player, User
from play.personal_data import download
from puzzles import dailies, intake
from puzzles.engine.board import Board, Clue, Game
from puzzles.engine.code import encode
from puzzles.engine.generator import Recipe, generate
from puzzles.engine.grading import Difficulty
from puzzles.engine.proof import prove
from puzzles.formats.reader import read_text
from puzzles.models import State

from .tools import ROOT

PASSWORD = "rectangles-all-the-way"
TINY = "a3x2-wd3"
GIANT = (
    "a45x31-rh16h27j16d18j22rg12rrro33rh12f25rf18re27g40rrrm15rm16q28rm12i30rn10rrb55a16l20n36ra18p8h18rrb36m33r48rrrr"
    "i56d8n24rrh16i40rh30rr16a16i12o32rrm24q16rm32rh34rrrq16rrn20b21f30g48j48g48rf36rf4e15rrrrrrrc6b8rb40c10j24d"
)  # An Expert Shikaku that takes longer to grade than a web process may spend.
AMBIGUOUS = "a2x2-2b2"
EXPERT_30 = (
    "a30x30-k6a4b2a8rb8j7p3n6m2d8a4x3x3x2a8d6j12d6x9h4x2d30k2n6j11b3p6b4e27b6f2x4x3x4x3x6f10b6m4f8l6b2e15h5e6b6e2d4j6"
    "d3d2b6d3e8x3e8d2b6g3e4b12e4g2b2c3d8d3d5c6b3c3c3c3f4c2c4f3c3c2f2c4c2c3b3c3d8d8d4c4b6g3e5b12e2g6b6d4e2x4e12d2b6d27"
    "d6j6d12e12b8e12h8e4b6l6f10m4b4f8x4x3x3x2x4f4b6e4b8p12b10j4n4k10d2x4h6x2d30j21d4a2x2x2x6a3d3m3n6p8j8rb12a6b9a6k"
)
"""A giant, as Unlimited deals them."""


def drawn(text):
    return read_text(textwrap.dedent(text)).board


def vectors(name):
    return json.loads((ROOT / f"tests/vectors/{name}.json").read_text())


def make_players(count, kind=Kind.GUEST):
    return Player.objects.bulk_create(Player(kind=kind) for _ in range(count))


def make_user(email, **fields):
    user = User.objects.create_user(email, PASSWORD, **fields)
    EmailAddress.objects.create(user=user, email=email, primary=True, verified=True)
    return user


def link_in(mail):
    return re.search(r"http://\S+", mail.body)[0]


def code_in(mail):
    return re.search(r"^[A-Z0-9-]{6,}$", mail.body, re.M)[0]


def fresh_code(seed, side=6, difficulty="easy"):
    return generate(Recipe(Game.PATCHES, side, side, Difficulty(difficulty), True), Random(f"test {seed}")).code


def approved(seed, side=6, difficulty="easy"):
    return intake.admit(fresh_code(seed, side, difficulty), state=State.APPROVED)


def ms(moment):
    return int((datetime.fromisoformat(f"{moment}Z") if isinstance(moment, str) else moment).timestamp() * 1000)


def placing(patches, at=1000):
    return [{"do": "place", "at": at, "add": [list(patch)]} for patch in patches]


def save_of(code, moves, *, elapsed=30_000, **fields):
    opened = moves[0]["at"] if moves else 1000
    save = {"v": 1, "code": code, "round": 1, "mode": "link", "difficulty": None, "date": None, "opened": opened}
    return save | {"logs": [{"moves": moves, "elapsed": elapsed}]} | fields


def solved_save(code, at=1000, **fields):
    return save_of(code, placing(prove(code).solution, at), **fields)


def daily_solve(day_of_june, **fields):
    day = date(2026, 6, day_of_june)
    board = dailies.ensure(day, Random(day.day), game=Game.PATCHES).board
    return solved_save(board.code, ms(f"{day}T11:00"), mode="daily", date=str(day), difficulty="medium", **fields)


def titled_daily(day_of_june, title, game="patches"):
    """A daily with an editor's title, or with none at all."""
    board = dailies.ensure(date(2026, 6, day_of_june), Random(day_of_june), game=Game(game)).board
    type(board).objects.filter(pk=board.pk).update(own_title=title, title_key="")
    return board


def big_save(**fields):
    """A save of 1.5 MB, in three logs."""
    logs = [{"moves": placing([(0, 0, 1, 3)], 1_780_000_000_000 + n) * 9400, "elapsed": 0} for n in range(3)]
    return save_of(TINY, [], logs=logs, **fields)


def many_solved_saves(count):
    """Make saves of different one-clue boards, which are quick to build."""
    spots = [(w, h, cell) for w in range(2, 16) for h in range(2, 16) for cell in range(w * h)][:count]
    return [
        save_of(encode(Board(w, h, (Clue(*divmod(cell, w), area=w * h),))), placing([(0, 0, h, w)]))
        for w, h, cell in spots
    ]


def at_once(calls):
    """Run calls in threads that start together, each with its own database connection."""
    barrier = threading.Barrier(len(calls))

    def run(call):
        barrier.wait()
        try:
            return call()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))


class Api:
    """A caller of the API that, like a browser, has to send the CSRF token."""

    def __init__(self, user=None):
        self.user, self.client = user, Client(enforce_csrf_checks=True)
        self.id = user and str(user.player.uuid)
        if user:
            self.client.force_login(user)
        self.get("me/")

    @property
    def player(self):
        return self.user.player if self.user else Player.objects.get(uuid=self.get("me/").json()["player"]["id"])

    def get(self, path):
        return self.client.get(f"/api/v1/{path}")

    def post(self, path, body, **headers):
        headers.setdefault("HTTP_X_CSRFTOKEN", self.client.cookies["csrftoken"].value)
        return self.client.post(f"/api/v1/{path}", body, content_type="application/json", **headers)

    def enrol(self, **headers):
        response = self.post("guest/", {}, **headers)
        assert response.status_code == 200, response.content
        self.id = response.json()["player"]["id"]
        return self

    def try_sync(self, *saves, cursor=None, **options):
        return self.post("sync/", {"account": self.id, "cursor": cursor, "saves": saves, **options})

    def sync(self, *saves, **options):
        response = self.try_sync(*saves, **options)
        assert response.status_code == 200, response.content
        return response.json()


def collect(user):
    """A player's data download."""
    return json.loads("".join(download._pieces(user.player)))
