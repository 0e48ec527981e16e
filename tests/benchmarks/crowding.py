"""What one address or one account can do to everyone else, on a laptop's SQLite site."""

import json
import multiprocessing
import sqlite3
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count
from statistics import median

import psutil

from tests.benchmarks.timing import getter
from tests.making import EXPERT_30, PASSWORD
from tests.servers import Site, succeed, wait_for
from tests.services.visitor import Visitor

SECONDS, THREADS = 20, 12
_ONES = "a64x64-1" + "x1" * 4095
_BULK = "[" + "[]," * 690_000 + "[]]"
FLOODS = {
    "the library's list": lambda n: ("/api/v1/shikaku/", None),
    "links to a giant": lambda n: (f"/b/{EXPERT_30}/", None),
    "previews": lambda n: (f"/previews/shikaku/{n % 2000 + 1}.png", None),
    "booklets": lambda n: ("/booklet/?collection=library&first=1901&last=2000&answers=on", None),
    "solutions of 4,096 clues": lambda n: ("/api/v1/solution/", json.dumps({"code": _ONES, "explain": True})),
    "2 MB to qr/": lambda n: ("/api/v1/qr/", _BULK),
}
_FILL = """
from datetime import timedelta
from django.utils import timezone
from play.models import Group, Member, Solve
from puzzles.models import Daily
from tests.making import make_players, make_user
now, leaver = timezone.now(), make_user("leaver@example.com")
users = [leaver.player, *make_players(199)]
Solve.objects.bulk_create(
    Solve(player=user, digest=daily.board.digest, code=daily.board.code, daily_date=daily.date, begun=now, finished=now,
          elapsed_ms=30_000 + 997 * user.pk, hints=0, revealed=False, on_time=True)
    for daily in Daily.objects.filter(date__lte=now.date()).select_related("board") for user in users)
for number in range(20):
    group = Group.objects.create(name=str(number), created=(then := now - timedelta(days=400)))
    Member.objects.bulk_create(Member(group=group, player=u, nickname=str(u.pk), is_owner=u == leaver.player, joined=then) for u in users)
"""


def flood(url, name, statuses):
    end, numbers = time.monotonic() + SECONDS, count()

    def send(_):
        session, seen = Visitor(url).session, Counter()
        headers = {"X-CSRFToken": session.cookies["csrftoken"], "Content-Type": "application/json"}
        while time.monotonic() < end:
            path, body = FLOODS[name](next(numbers))
            seen[session.request("POST" if body else "GET", url + path, data=body, headers=headers).status_code] += 1
            time.sleep(0.05)  # Or the senders would take the machine's two cores themselves.
        return seen

    with ThreadPoolExecutor(THREADS) as threads:
        statuses.put(dict(sum(threads.map(send, range(THREADS)), Counter())))


def waits(send, is_over):
    times = []
    while not is_over(times):
        began = time.perf_counter()
        send()
        times.append((time.perf_counter() - began) * 1000)
        time.sleep(0.01)
    return sorted(times)


def daily_times(site, is_over):
    """Each request opens a connection, so they meet every web process."""
    return waits(lambda: getter(site, "/")(), is_over)


def megabytes(site):
    return sum(child.memory_info().rss for child in psutil.Process(site.process.pid).children()) >> 20


def deleting(site, settings):
    succeed("shell", "-c", _FILL, env=settings)
    leaver = Visitor(site.url).sign_in("leaver@example.com")
    form = {
        "csrfmiddlewaretoken": leaver.session.cookies["csrftoken"],
        "email": "leaver@example.com",
        "password": PASSWORD,
    }
    leaver.session.post(f"{site.url}/accounts/reauthenticate/", form)
    file = f"{settings['DATA_DIR']}/tatami.sqlite3"
    with closing(sqlite3.connect(file, timeout=120, isolation_level=None)) as database, ThreadPoolExecutor(1) as thread:
        request = thread.submit(leaver.session.post, f"{site.url}/accounts/delete/", form)
        times = waits(lambda: database.executescript("BEGIN IMMEDIATE; COMMIT"), lambda _: request.done())
    seconds = request.result().history[0].elapsed.total_seconds()
    return f"Deleting an account in 20 groups of 200: {seconds:.1f} s, and the longest wait to write was {times[-1]:.0f} ms"


def measure():
    with tempfile.TemporaryDirectory() as folder:
        launch = time.strftime("%Y-%m-%d", time.gmtime(time.time() - 70 * 86_400))
        settings = {"DATA_DIR": folder, "LAUNCH_DATE": launch, "POOL_SIZE": "1"}
        with Site(env=settings) as site:
            (scheduler,) = (c for c in psutil.Process(site.process.pid).children() if "config.scheduler" in c.cmdline())
            wait_for(lambda: scheduler.cpu_percent(3) < 2, "background work to rest", 600)
            quiet = median(daily_times(site, lambda times: len(times) == 300))
            yield f"The daily on a quiet site: {quiet:.1f} ms, with {megabytes(site)} MB in use"
            for name in FLOODS:
                statuses = multiprocessing.SimpleQueue()
                (sender := multiprocessing.Process(target=flood, args=[site.url, name, statuses])).start()
                times = daily_times(site, lambda _, sender=sender: not sender.is_alive())
                middle, late = median(times) / quiet, times[len(times) * 95 // 100] / quiet
                yield f"Under {name}: {middle:.1f}×, and 95% within {late:.0f}×; {megabytes(site)} MB; {statuses.get()}"
            yield deleting(site, settings)
