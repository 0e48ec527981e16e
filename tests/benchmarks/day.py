"""The server's CPU for a player's day, over that of `GET /`. A real browser's requests are replayed by many players."""

import tempfile
import time
from datetime import UTC, datetime, timedelta
from statistics import median

import psutil

from tests.benchmarks.visits import Device, Request, gather, record
from tests.servers import Site, tatami

ROUNDS, PLAYERS, RACERS = 7, 24, 30
YESTERDAY = "from accounts.models import Device; Device.objects.update(seen='2026-01-01')"


def cpu_seconds(site):
    """Of the server and all its children, background work included. A live process's clock is finer than its counters."""
    family = [root := psutil.Process(site.process.pid), *root.children(recursive=True)]
    return sum(time.clock_gettime(~each.pid << 3 | 2) + sum(each.cpu_times()[2:4]) for each in family)


def settle(site):
    """Wait for the pools and the dailies to be made."""
    while True:
        before = cpu_seconds(site)
        time.sleep(2)
        if cpu_seconds(site) - before < 0.03:
            return


def cost(site, devices, requests):
    before = cpu_seconds(site)
    for device in devices:
        device.replay(requests)
    return (cpu_seconds(site) - before) / len(devices)


def over_front_page(site, crowds, requests, count=1):
    """The machine's speed drifts, so each crowd is measured beside a `GET /` of its own."""
    front = [Request("/")] * 10
    ratios = sorted(cost(site, crowd, requests) / count / (cost(site, crowd, front) / len(front)) for crowd in crowds)
    return f"{median(ratios):.3g}× ({ratios[0]:.3g} to {ratios[-1]:.3g})"


def polls(site, devices):
    """Yield the cost of a poll in a race of thirty, as its page asks and with no revision."""
    code = devices[0].ask("races/", {"nickname": None, "boards": 3, "minutes": 10})()["code"]
    for place, device in enumerate(devices[1 : RACERS + 1]):
        device.ask(f"races/{code}/join/", {"nickname": f"No. {place}"})
    revision = devices[0].ask(f"races/{code}/")()["revision"]
    for name, query in {"A race's poll": f"?seen={revision}", "One that names no revision": ""}.items():
        requests = [Request(f"races/{code}/{query}")] * 10
        yield f"{name}: {over_front_page(site, [devices[:RACERS]] * 3, requests, len(requests))}"


def measure():
    launch = str(datetime.now(UTC).date() - timedelta(8))
    with tempfile.TemporaryDirectory() as folder:
        settings = {"DATA_DIR": folder, "POOL_SIZE": "2", "LAUNCH_DATE": launch, "WEB_WORKERS": "2"}
        with Site(env=settings) as site:
            settle(site)
            first, later = record(site)
            warm, *crowds = [[Device(site) for _ in range(PLAYERS)] for _ in range(1 + ROUNDS)]
            for requests in (first, later):  # Each process makes some answers once an hour.
                cost(site, warm, requests)
            yield f"A new player: {over_front_page(site, crowds, first)}, in {len(first)} requests"
            gather(everyone := [device for crowd in crowds for device in crowd])
            tatami("shell", "-v", "0", "-c", YESTERDAY, env=settings)
            yield f"A returning player in a group: {over_front_page(site, crowds, later)}, in {len(later)} requests"
            yield f"  {' '.join(request.path for request in later)}"
            yield from polls(site, everyone)
