"""Part of the peak minute of a day with a million players, on PostgreSQL and Redis. Its players share the two cores."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from statistics import quantiles

import psutil

from play.saves.packing import unpack
from tests.benchmarks.day import polls
from tests.benchmarks.sites import cluster
from tests.benchmarks.visits import Device, gather, record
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
STORED = "SELECT uuid::text, data FROM play_save JOIN accounts_player p ON p.id = player_id"
BYTES = "SELECT pg_total_relation_size('play_save') + pg_total_relation_size('play_solve')"


def race(device, code, start):
    device.connection, query = device.connect(), ""
    for second in range(60):
        time.sleep(max(0, start + second - time.monotonic()))
        query = f"?seen={device.ask(f'races/{code}/{query}')()['revision']}"
        if second % 5 == 4:
            device.ask(f"races/{code}/progress/", {"number": 1, "placed": second // 15})


def visit(device, requests):
    """Return the moves that the server has acknowledged, by player and board."""
    return {(device.id, save["code"]): save["logs"][0]["moves"] for save in device.replay(requests)}


def cpu_of(pid):
    family = [root := psutil.Process(pid), *root.children(recursive=True)]
    return sum(sum(each.cpu_times()[:4]) for each in family)


def measure():
    count, waits, rng, service = round(PEAK * VISITS_A_PLAYER * SHARE), [], Random(1), PushService()
    with Postgres() as postgres, cluster(postgres) as (site, settings), ThreadPoolExecutor(RACERS + 40) as threads:
        first, later = record(site)
        alone = [request for request in later if "/groups/" not in request.path]  # me/ says that they have none.
        for device in (Device(site) for _ in range(12)):  # Each process makes some answers once an hour.
            device.replay([*first, *later])
        host, *known = threads.map(lambda _: Device(site, waits).enrol(), range(1 + round(count * (1 - NEW))))
        gather(grouped := known[: round(count * IN_GROUPS)])
        yield from polls(site, known)
        racers = [Device(site, waits).enrol() for _ in range(RACERS)]
        code = host.ask("races/", {"nickname": None, "boards": 3, "minutes": 10})()["code"]
        for place, device in enumerate(racers):
            device.ask(f"races/{code}/join/", {"nickname": f"No. {place}"})
        query(settings["DATABASE_URL"], "UPDATE accounts_device SET seen = '2026-01-01' RETURNING 1")
        script = WORKER.format(
            pattern=re.escape(service.origin), origin=service.origin, keys=KEYS, count=round(count * REMINDED)
        )
        with Process("tatami", "shell", "-v", "0", "-c", script, env=settings) as worker:
            wait_for(lambda: "ready" in worker.output(), "the worker")
            host.ask(f"races/{code}/start/", {})
            time.sleep(4)
            visitors = rng.sample([*known, *(Device(site, waits) for _ in range(count - len(known)))], count)
            database = int(Path(postgres.folder, "postmaster.pid").read_text().split()[0])
            pids, url = (site.process.pid, worker.process.pid, database), settings["DATABASE_URL"]
            waits.clear()
            spent, [(size,)], began = list(map(cpu_of, pids)), query(url, BYTES), time.monotonic()
            work, visits = [threads.submit(race, device, code, began + rng.random()) for device in racers], []
            for place, device in enumerate(visitors):
                time.sleep(max(0, began + 60 * place / count - time.monotonic()))
                requests = first if not device.id else later if device in grouped else alone
                visits.append(threads.submit(visit, device, requests))
            acknowledged = {key: moves for each in visits for key, moves in each.result().items()}
            for each in work:
                each.result()
            seconds = time.monotonic() - began
            web, background, postgresql = ((cpu_of(pid) - before) / 60 for pid, before in zip(pids, spent, strict=True))
            cores = web + background + postgresql
        saves = [(player, unpack(data)) for player, data in query(url, STORED)]
        stored = {(player, save["code"]): save["logs"][0]["moves"] for player, save in saves}
        assert len(acknowledged) == count
        lost = sum(stored.get(key) != moves for key, moves in acknowledged.items())
        each = (query(url, BYTES)[0][0] - size) / count
        yield f"{SHARE:.0%} of the peak: {count} visits, a race of {RACERS} and {len(service.names())} reminders in {seconds:.0f} s"
        yield f"{len(waits)} requests, half in {quantiles(waits)[1] * 1000:.0f} ms and 95% in {quantiles(waits, n=20)[-1] * 1000:.0f} ms; {lost} saves lost"
        yield f"The web took {web:.2f} cores, the worker {background:.2f} and PostgreSQL {postgresql:.2f}, so the whole peak would take {cores / SHARE:.1f}"
        yield f"A solved board takes {each:.0f} bytes with its indexes, so a year takes {each * VISITS_A_PLAYER * 365 / 10**6:.2f} TB"
