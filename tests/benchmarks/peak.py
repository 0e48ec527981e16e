"""Part of the peak minute of a day with a million players, on PostgreSQL and Redis. Its players share the two cores."""

import gzip
import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from pathlib import Path
from random import Random
from statistics import quantiles

import psutil

from puzzles.engine.proof import prove
from tests.benchmarks.sites import cluster
from tests.making import placing, save_of
from tests.reminders.service import KEYS, PushService
from tests.servers import Postgres, Process, query, wait_for

PEAK = 5 * 1_000_000 // 1440
"""Visits in the minute, at five times the mean. Each solves one daily, and a player makes two a day."""
VISITS_A_PLAYER, SHARE = 2, 0.1
NEW, IN_GROUPS, REMINDED, RACERS = 0.1, 0.2, 0.2, 30
WORKER = """
import time
from django.conf import settings
from django.utils import timezone
from accounts.models import Player
from play import tasks
from play.models import Reminder
settings.PUSH_SERVICES = {{"0": {pattern!r}}}
due = timezone.now().replace(second=0, microsecond=0)
alike = {{"game": "shikaku", "time": due.time(), "zone": "UTC", "language": "en", "due": due, "service": "0", **{keys}}}
for player in Player.objects.all()[:{count}]:
    Reminder.objects.create(player=player, endpoint=f"{origin}/{{player.pk}}", **alike)
print("ready", flush=True)
time.sleep(5)
tasks.send_reminders()
time.sleep(40)
tasks.summarise_play()
time.sleep(600)
"""
STORED = "SELECT uuid::text, jsonb_array_length(data->'logs'->0->'moves') FROM play_save JOIN accounts_player p ON p.id = player_id"
BYTES = "SELECT pg_total_relation_size('play_save') + pg_total_relation_size('play_solve')"


class Device:
    """It asks what tests/benchmarks/day.py saw a browser ask."""

    def __init__(self, site, waits):
        self.port, self.waits, self.cookies, self.id, self.in_group = site.port, waits, {}, None, False

    def ask(self, path, body=None):
        headers = {"Cookie": "; ".join(map("=".join, self.cookies.items())), "Accept-Encoding": "gzip"}
        headers |= {"X-CSRFToken": self.cookies.get("csrftoken", ""), "Content-Type": "application/json"}
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=30)) as connection:
            began = time.monotonic()
            connection.request(
                "GET" if body is None else "POST",
                path if path[0] == "/" else f"/api/v1/{path}",
                (body is not None and json.dumps(body)) or None,
                headers,
            )
            data = (response := connection.getresponse()).read()
        self.waits.append(time.monotonic() - began)
        assert response.status < 300, (path, response.status)
        self.cookies |= {
            name: each.value
            for line in response.headers.get_all("Set-Cookie", [])
            for name, each in SimpleCookie(line).items()
        }
        return lambda: json.loads(gzip.decompress(data) if response.headers["Content-Encoding"] else data)

    def enrol(self):
        self.ask("me/")
        self.id = self.ask("guest/", {})()["player"]["id"]
        return self

    def visit(self, daily, solution):
        """Return the player, and how many moves the server has acknowledged."""
        is_new, day = not self.id, daily["date"]
        for path in ("/", "/service-worker.js", "/offline/kit/", "offline-boards/"):
            self.ask(path)
        firsts = ["/offline/pack/", "walks/first/", *["/service-worker.js"] * 17]  # As cheap as the static files.
        for path in firsts if is_new else ("me/", "/daily/shikaku/", "walks/today/", f"groups/?date={day}"):
            self.ask(path)
        if is_new:
            self.enrol()
        moves = placing(solution, int(time.time() * 1000))
        for count in (len(moves) // 2, len(moves)):
            save = save_of(daily["board"]["code"], moves[:count], mode="daily", date=day, difficulty="medium")
            assert (
                self.ask("sync/", {"account": self.id, "saves": [save], "brief": True})()["results"][0]["status"]
                == "accepted"
            )
        for path in (f"daily/{day}/times/", "me/rating/", *[f"groups/?date={day}"] * self.in_group):
            self.ask(path)
        return self.id, len(moves)

    def race(self, code, start):
        for second in range(60):
            time.sleep(max(0, start + second - time.monotonic()))
            self.ask(f"races/{code}/")
            if second % 5 == 4:
                self.ask(f"races/{code}/progress/", {"number": 1, "placed": second // 15})


def cpu_of(*pids):
    family = [each for pid in pids for each in (psutil.Process(pid), *psutil.Process(pid).children(recursive=True))]
    return sum(sum(each.cpu_times()[:4]) for each in family)


def cost_of_a_poll(site, device, code):
    spent = []
    for path in ("/", f"races/{code}/"):
        before = cpu_of(site.process.pid)
        for _ in range(1500):
            device.ask(path)
        spent.append(cpu_of(site.process.pid) - before)
    return spent[1] / spent[0]


def measure():
    count, waits, rng, service = round(PEAK * VISITS_A_PLAYER * SHARE), [], Random(1), PushService()
    with Postgres() as postgres, cluster(postgres) as (site, settings), ThreadPoolExecutor(RACERS + 40) as threads:
        host = Device(site, waits).enrol()
        daily = host.ask("daily/today/")()
        known = list(threads.map(lambda _: Device(site, waits).enrol(), range(round(count * (1 - NEW)))))
        for place, device in enumerate(known[: round(count * IN_GROUPS)]):
            device.in_group, named = True, {"nickname": f"No. {place % 8}"}
            if place % 8 == 0:
                invite = device.ask("groups/", {"name": "Desk", **named})()["invite"]
            else:
                device.ask("groups/join/", {"invite": invite, **named})
        code = host.ask("races/", {"nickname": None, "boards": 3, "minutes": 10})()["code"]
        for place, device in enumerate(known[-RACERS:]):
            device.ask(f"races/{code}/join/", {"nickname": f"No. {place}"})
        for path in ("/offline/pack/", "walks/first/") * 9:  # Each process makes these once an hour.
            host.ask(path)
        yield f"A race's poll: {cost_of_a_poll(site, host, code):.2f}× the web processes' CPU for GET /"
        script = WORKER.format(
            pattern=re.escape(service.origin), origin=service.origin, keys=KEYS, count=round(count * REMINDED)
        )
        with Process("tatami", "shell", "-v", "0", "-c", script, env=settings) as worker:
            wait_for(lambda: "ready" in worker.output(), "the worker")
            host.ask(f"races/{code}/start/", {})
            time.sleep(4)
            visitors = rng.sample([*known, *(Device(site, waits) for _ in range(count - len(known)))], count)
            database = int(Path(postgres.folder, "postmaster.pid").read_text().split()[0])
            pids, url, solution = (
                (site.process.pid, worker.process.pid, database),
                settings["DATABASE_URL"],
                prove(daily["board"]["code"]).solution,
            )
            waits.clear()
            spent, [(size,)], began = cpu_of(*pids), query(url, BYTES), time.monotonic()
            work, visits = [threads.submit(device.race, code, began + rng.random()) for device in known[-RACERS:]], []
            for place, device in enumerate(visitors):
                time.sleep(max(0, began + 60 * place / count - time.monotonic()))
                visits.append(threads.submit(device.visit, daily, solution))
            acknowledged = dict(each.result() for each in visits)
            for each in work:
                each.result()
            cores, seconds = (cpu_of(*pids) - spent) / 60, time.monotonic() - began
        stored, each = dict(query(url, STORED)), (query(url, BYTES)[0][0] - size) / count
        lost = sum(stored.get(player) != moves for player, moves in acknowledged.items())
        yield f"{SHARE:.0%} of the peak: {count} visits, a race of {RACERS} and {len(service.names())} reminders in {seconds:.0f} s"
        yield f"{len(waits)} requests, half in {quantiles(waits)[1] * 1000:.0f} ms and 95% in {quantiles(waits, n=20)[-1] * 1000:.0f} ms; {lost} saves lost"
        yield f"Web, worker and PostgreSQL took {cores:.2f} cores, so the whole peak would take {cores / SHARE:.1f}"
        yield f"A solved board takes {each:.0f} bytes with its indexes, so a year takes {each * VISITS_A_PLAYER * 365 / 10**6:.2f} TB"
