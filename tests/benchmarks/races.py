"""60 players race, polling once a second, while 30 others play the daily. The players share the server's cores."""

import gzip
import json
import sqlite3
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import cached_property
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from statistics import quantiles
from threading import Event

from puzzles.engine.proof import prove
from tests.benchmarks.sites import cluster, signed_in
from tests.making import placing, save_of
from tests.servers import Postgres, Site, query
from tests.services.visitor import Visitor

RACERS, BOARDS, OTHERS = 60, 3, 30
THINKING = (1, 5)
"""Seconds for a board: far quicker than people, so that answers crowd each other."""
SYNC_SECONDS = 2
RECORD = "SELECT number, CAST(times_ms AS text) FROM play_seat WHERE nickname <> ''"


def read(response):
    assert response.ok, response.text
    return response.json()


class Racer:
    def __init__(self, site, race, number):
        self.visitor, self.race, self.rng = Visitor(site.url), race, Random(number)
        self.port = site.port
        self.seat = read(self.visitor.post(f"{race}join/", {"nickname": f"No. {number}"}))["seat"]["id"]
        self.polls, self.sent, self.waits, self.running = [], [], [], Event()

    def poll(self, stop):
        """Keep each reply, with when it came. Replies are parsed afterwards, to leave the cores to the server."""
        due = time.monotonic() + self.rng.random()
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=20)) as connection:
            while not stop.wait(max(0, due - time.monotonic())):
                due = time.monotonic() + 1
                connection.request("GET", f"/api/v1/{self.race}", headers={"Accept-Encoding": "gzip"})
                response = connection.getresponse()
                body = gzip.decompress(response.read())
                assert response.status == 200, body
                self.polls.append((time.monotonic(), body))
                if b'"state":"over"' in body:
                    return
                if b'"state":"running"' in body:
                    self.running.set()

    @cached_property
    def seen(self):
        return [(moment, {row["id"]: row for row in json.loads(body)["players"]}) for moment, body in self.polls]

    def play(self, solutions):
        assert self.running.wait(30)
        turn = read(self.visitor.get(f"{self.race}board/"))
        while turn["board"]:
            time.sleep(self.rng.uniform(*THINKING))
            code = turn["board"]["code"]
            patches = solutions.get(code) or solutions.setdefault(code, prove(code).solution)
            self.sent.append(time.monotonic())
            turn = read(self.visitor.post(f"{self.race}answers/", {"number": turn["number"], "patches": patches}))
            self.waits.append(time.monotonic() - self.sent[-1])

    def first_saw(self, seat, solved):
        return next(moment for moment, rows in self.seen if rows[seat]["solved"] >= solved)


def play_the_daily(site, player, stop):
    """Open the daily, and sync a patch at a time. Return how many syncs were accepted."""
    visitor, (account, session) = Visitor(site.url), player
    visitor.account = account
    visitor.session.cookies.set("sessionid", session, domain="127.0.0.1")
    stop.wait(Random(account).uniform(0, SYNC_SECONDS))
    visitor.session.get(site.url, timeout=20).raise_for_status()
    code = read(visitor.get("daily/today/"))["board"]["code"]
    solution, syncs, cursor = prove(code).solution, 0, None
    while not stop.wait(SYNC_SECONDS):
        rounds, placed = divmod(syncs, len(solution))
        reply = read(visitor.sync(save_of(code, placing(solution[: placed + 1]), round=rounds + 1), cursor=cursor))
        assert reply["results"][0]["status"] == "accepted"
        syncs, cursor = syncs + 1, reply["cursor"]
    return syncs


def ranks_in(record):
    results = {seat: (-len(json.loads(times)), sum(json.loads(times)) // 1000) for seat, times in record}
    return {seat: 1 + sum(other < result for other in results.values()) for seat, result in results.items()}


def run(site, settings, read_record):
    players, host, stop, solutions = signed_in(settings, OTHERS), Visitor(site.url), Event(), {}
    race = f"races/{read(host.post('races/', {'nickname': None, 'boards': BOARDS, 'minutes': 1}))['code']}/"
    racers = [Racer(site, race, number) for number in range(RACERS)]
    with ThreadPoolExecutor(2 * RACERS + OTHERS) as threads:
        try:
            others = [threads.submit(play_the_daily, site, player, stop) for player in players]
            work = [threads.submit(racer.poll, stop) for racer in racers]
            read(host.post(f"{race}start/", {}))
            work += [threads.submit(racer.play, solutions) for racer in racers]
            for each in work:
                each.result()
        finally:
            stop.set()
    shown = [
        viewer.first_saw(racer.seat, solved) - sent
        for racer in racers
        for solved, sent in enumerate(racer.sent, 1)
        for viewer in racers
        if viewer is not racer
    ]
    waits, ranks = [wait for racer in racers for wait in racer.waits], ranks_in(read_record())
    agreeing = sum({seat: row["rank"] for seat, row in racer.seen[-1][1].items()} == ranks for racer in racers)
    return (
        f"{len(waits)} answers, half in {_ms(waits, 50)} ms and 95% in {_ms(waits, 95)} ms; "
        f"from sending one to another player's seeing it, half in {_ms(shown, 50)} ms, 95% in {_ms(shown, 95)} ms "
        f"and all in {max(shown) * 1000:.0f} ms; {agreeing} of {RACERS} players' final ranks match the record; "
        f"{sum(other.result() for other in others)} syncs of the daily meanwhile"
    )


def _ms(seconds, percentile):
    return round(quantiles(seconds, n=100)[percentile - 1] * 1000)


def measure():
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(env=(settings := {"DATA_DIR": folder})) as site,
        closing(sqlite3.connect(Path(folder, "tatami.sqlite3"))) as database,
    ):
        yield f"SQLite: {run(site, settings, lambda: database.execute(RECORD).fetchall())}"
    with Postgres() as postgres, cluster(postgres) as (site, settings):
        yield f"PostgreSQL: {run(site, settings, lambda: query(settings['DATABASE_URL'], RECORD))}"
