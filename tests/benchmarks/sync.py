"""The web processes' CPU for syncs, beside a bare upsert, under `tatami serve` on SQLite."""

import json
import secrets
import subprocess
import sys
import tempfile
import threading
from collections import Counter
from contextlib import ExitStack
from functools import partial
from http.client import HTTPConnection
from itertools import count
from pathlib import Path

import psutil

from puzzles.engine.proof import prove
from tests.making import TINY, big_save, placing, save_of
from tests.servers import Site, clean_environment

TURNS, DAILIES, BOARDS = 8, 20, 8
"""The cases take turns, so that noise falls on all alike. In a turn, each plays this many dailies or boards."""
VETERANS_BOARDS = 30_000
SET_UP = """
import datetime, json
from django.test import Client
from accounts.models import User
from play.models import Save, Solve
from puzzles import dailies
from puzzles.engine.board import Game
players = []
for user in (User.objects.create(email=f"{{n}}@example.com") for n in range({players})):
    client = Client()
    client.force_login(user)
    players.append([user.player.pk, str(user.player.uuid), client.session.session_key])
today, now = dailies.today(), user.date_joined
daily = dailies.released(today - datetime.timedelta((today.weekday() - 4) % 7), as_of=today, game=Game.PATCHES)  # 8×8.
save = {save}
Save.objects.bulk_create(Save(player=user.player, digest=n, round=1, data=save, size=len(json.dumps(save)), started=True,
    on_time=False, change=n + 1, changed=now) for n in range({boards}))
Solve.objects.bulk_create(Solve(player=user.player, digest=n, code=save["code"], begun=now, finished=now, elapsed_ms=1, hints=0,
    revealed=False, on_time=False) for n in range({boards}))
print(json.dumps([daily.board.code, players]))
"""


class Server:
    def __init__(self, site):
        self.site, self.connection = site, HTTPConnection("127.0.0.1", site.port)

    def web_processes(self):
        """Background work runs at a lower priority."""
        main = psutil.Process(self.site.process.pid)
        return [process for process in [main, *main.children(recursive=True)] if process.nice() == main.nice()]

    def cpu_ms(self, work):
        self.connection.close()  # It may have been idle for too long.
        processes = self.web_processes()
        before = sum(sum(process.cpu_times()[:2]) for process in processes)
        work()
        return 1000 * (sum(sum(process.cpu_times()[:2]) for process in processes) - before)

    def growth_mb(self, work):
        processes, done, sizes = self.web_processes(), threading.Event(), []

        def watch():
            while not sizes or not done.wait(0.02):
                sizes.append(sum(process.memory_info().rss for process in processes))

        (watcher := threading.Thread(target=watch)).start()
        try:
            work()
        finally:
            done.set()
        watcher.join()
        return (max(sizes) - sizes[0]) / 1e6


class Device:
    def __init__(self, server, player):
        self.server, (self.user, self.account, session), self.cursor = server, player, None
        token = secrets.token_hex(16)
        self.headers = {"Cookie": f"sessionid={session}; csrftoken={token}", "X-CSRFToken": token}
        self.headers |= {"Content-Type": "application/json", "Accept-Encoding": "identity"}

    def as_guest(self):
        self.headers["Cookie"] = self.headers["Cookie"].partition("; ")[2]
        self.account = json.loads(self.call("/api/v1/guest/", {"lang": "en"}))["player"]["id"]
        self.headers["Cookie"] += "; " + self.set_cookie.partition(";")[0]
        return self

    def call(self, path, body=None):
        self.server.connection.request("POST" if body else "GET", path, body and json.dumps(body), self.headers)
        response = self.server.connection.getresponse()
        self.reply, self.set_cookie = response.read(), response.getheader("Set-Cookie")
        assert response.status == 200, self.reply
        return self.reply

    def sync(self, *saves, **options):
        body = {"account": self.account, "cursor": self.cursor, "saves": saves, **options}
        reply = json.loads(self.call("/api/v1/sync/", body))
        assert all(result["status"] == "accepted" for result in reply["results"]), reply
        self.cursor = reply["cursor"]
        return reply["results"]

    def play(self, form, save, stops):
        """Send a board's save as it stood after each number of moves."""
        moves, sent = save["logs"][0]["moves"], None
        for stop in stops:
            item = save | {"logs": [{"moves": moves[sent["moves"] if sent else 0 : stop], "elapsed": stop}]}
            if form == "upsert":
                self.call("/api/v1/upsert/", {"user": self.user, "saves": [item]})
            elif form == "plain":
                self.sync(item)
            else:
                [result] = self.sync({"after": sent, "save": item} if sent else item, brief=True)
                sent = {"change": result["change"], "moves": stop, "at": moves[stop - 1]["at"]}


def start(running, folder):
    veterans = save_of(TINY, placing([(0, 0, 1, 3)] * 25, 1_780_000_000_000))
    script = SET_UP.format(players=TURNS * DAILIES + 3, boards=VETERANS_BOARDS, save=veterans)
    settings = {"DATA_DIR": folder, "POOL_SIZE": "1"}
    for arguments in (["prepare"], ["shell", "-v", "0", "-c", script]):
        command = [sys.executable, "-m", "config.cli", *arguments]
        output = subprocess.check_output(command, env=clean_environment() | settings)
    settings |= {"PYTHONPATH": str(Path(__file__).with_name("bare_site")), "DJANGO_SETTINGS_MODULE": "bare_settings"}
    return Server(running.enter_context(Site(env=settings))), *json.loads(output)


def syncs(server, code, players):
    daily, rounds = save_of(code, placing(prove(code).solution, 1_780_000_000_000), mode="daily"), count(1)
    length, regular = len(daily["logs"][0]["moves"]), Device(server, players[0])

    guest = Device(server, players[0]).as_guest()

    def mid_board(form, device=regular):
        for _ in range(BOARDS):
            device.play(form, daily | {"round": next(rounds)}, range(1, length))

    def whole_dailies(devices):
        for device in devices:  # One at page load, two on the slow timer, and one at the win.
            device.sync(brief=True)
            device.play("brief", daily, [length // 3, 2 * length // 3, length])

    spent = Counter()
    for turn in range(TURNS):
        devices = [Device(server, player) for player in players[1 + turn * DAILIES :][:DAILIES]]
        guests = [Device(server, players[0]).as_guest() for _ in devices]
        server.cpu_ms(lambda: [device.sync(save_of(TINY, [])) for device in [regular, guest, *devices, *guests]])  # noqa: B023
        for form in ("upsert", "plain", "brief"):
            spent[form] += server.cpu_ms(partial(mid_board, form)) / (TURNS * BOARDS * (length - 1))
        spent["empty"] += server.cpu_ms(lambda: [regular.sync(brief=True) for _ in range(100)]) / (TURNS * 100)
        spent["daily"] += server.cpu_ms(partial(whole_dailies, devices)) / (TURNS * DAILIES)
        spent["a guest's brief"] += server.cpu_ms(partial(mid_board, "brief", guest)) / (TURNS * BOARDS * (length - 1))
        spent["a guest's daily"] += server.cpu_ms(partial(whole_dailies, guests)) / (TURNS * DAILIES)
    for case, ms in spent.items():
        yield f"{case}: {ms:.2f} ms, {ms / spent['upsert']:.2f}× a bare upsert"


def extremes(server, players):
    hoarder, veteran = (Device(server, player) for player in players)
    server.connection.close()
    growth = server.growth_mb(partial(veteran.call, "/accounts/data/"))
    assert len(json.loads(veteran.reply)["saves"]) == VETERANS_BOARDS
    yield f"Downloading {VETERANS_BOARDS:,} boards: {len(veteran.reply) / 1e6:.0f} MB, and {growth:.0f} MB more memory"
    server.cpu_ms(partial(hoarder.sync, big_save()))
    ms = server.cpu_ms(partial(hoarder.sync, *[save_of(TINY, [])] * 40))
    yield f"Naming a 1.5 MB save 40 times: {ms:.0f} ms, and a reply of {len(hoarder.reply) / 1e6:.1f} MB"


def measure():
    with tempfile.TemporaryDirectory() as folder, ExitStack() as running:
        server, code, players = start(running, folder)
        yield from syncs(server, code, players[:-2])
        yield from extremes(server, players[-2:])
