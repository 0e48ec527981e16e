"""The server's CPU for a player's day in a real browser, over that of `GET /`. Background work is included."""

import json
import tempfile
import time
from collections import Counter
from datetime import UTC, datetime, timedelta

import psutil
from playwright.sync_api import expect, sync_playwright

from tests import tools
from tests.benchmarks.timing import getter
from tests.browser.player import CHROMIUM_FLAGS, PHONE, Player
from tests.servers import Site, tatami

PLAYERS = 4
GROUP = """
from accounts.models import Player
from play.groups import membership
from django.utils import timezone
first, *others = Player.objects.order_by("pk")
group = membership.create(first, "Desk", "p0", timezone.now())
from accounts.models import Device
Device.objects.update(seen="2026-01-01")
for n, player in enumerate(others, 1):
    membership.join(player, group.invite, f"p{n}", timezone.now())
"""
A_DAY_OLDER = """async () => {
    const store = await caches.open((await caches.keys())[0]);
    for (const path of ["/offline/kit/", "/", "/daily/shikaku/"])
        await store.delete(path, {ignoreVary: true});
}"""


def cpu_seconds(site):
    """Of the server and all its children. The clock of a live process is far finer than its counters."""
    family = [root := psutil.Process(site.process.pid), *root.children(recursive=True)]
    return sum(time.clock_gettime(~each.pid << 3 | 2) + sum(each.cpu_times()[2:4]) for each in family)


def requests_to(site):
    lines = (json.loads(line) for line in site.output().splitlines() if line.startswith("{"))
    return Counter(f"{line['method']} {line['route']}" for line in lines if "route" in line)


def settle(site, page=None, seconds=2):
    """Wait until the server is nearly idle."""
    while True:
        before = cpu_seconds(site)
        page.wait_for_timeout(seconds * 1000) if page else time.sleep(seconds)
        if cpu_seconds(site) - before < 0.012 * seconds:
            return


def turn_the_day(context):
    """Take from the device what a day outdates."""
    page = context.new_page()
    page.goto("/healthz")
    page.evaluate(A_DAY_OLDER)
    page.close()


def play(site, context, path):
    """Return the CPU, less what an idle server takes meanwhile, and the requests."""
    began, spent, asked = time.monotonic(), cpu_seconds(site), requests_to(site)
    player = Player(context.new_page()).open(path)
    player.page.wait_for_timeout(1500)
    player.win()
    expect(player.win_sheet).to_be_visible()
    if path != "/":  # On a new day it would lack these.
        player.page.evaluate("fetch('/api/v1/walks/today/', {cache: 'no-store'}).then(reply => reply.text())")
    settle(site, player.page)
    player.page.close()
    return cpu_seconds(site) - spent, time.monotonic() - began, requests_to(site) - asked


def measure():
    today = datetime.now(UTC).date()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        settings = {"DATA_DIR": folder, "POOL_SIZE": "2", "LOG_LEVEL": "info", "LAUNCH_DATE": str(today - timedelta(8))}
        with Site(env=settings | {"WEB_WORKERS": "2"}) as site:
            browser = playwright.chromium.launch(executable_path=tools.need("chromium"), args=CHROMIUM_FLAGS)
            for path in ("/offline/pack/", "/api/v1/walks/first/") * 8:  # Each process makes these once an hour.
                getter(site, path)()
            settle(site)
            contexts = [browser.new_context(base_url=site.url, timezone_id="UTC", **PHONE) for _ in range(2 + PLAYERS)]
            firsts = [play(site, context, "/") for context in contexts][2:]  # Two warm the processes.
            tatami("shell", "-v", "0", "-c", GROUP, env=settings)
            for context in contexts:
                turn_the_day(context)
            returns = [play(site, context, "/daily/shikaku/") for context in contexts][2:]
            before = cpu_seconds(site)
            time.sleep(10)
            idle, front, before = (cpu_seconds(site) - before) / 10, getter(site, "/"), cpu_seconds(site)
            for _ in range(2000):
                front()
            unit = (cpu_seconds(site) - before) / 2000
    yield f"GET /: {unit * 1000:.2f} ms"
    for name, days in (("A new player", firsts), ("A returning player in a group", returns)):
        costs = sorted((spent - idle * seconds) / unit for spent, seconds, _ in days)
        yield f"{name}: {sum(costs) / len(costs):.0f}× ({costs[0]:.0f} to {costs[-1]:.0f}), in {days[-1][2].total()} requests"
        yield f"  {dict(days[-1][2].most_common())}"
