"""Today's page and its API beside /healthz, and the CPU that `tatami serve` adds to a plain WSGI server."""

import sys
import tempfile

from tests.benchmarks.sites import cpu_seconds
from tests.benchmarks.timing import getter, round_trips
from tests.servers import Site

PLAIN = "-m granian config.wsgi:application --interface wsgi --workers 3 --blocking-threads 1 --log-level error"


def cost_of_the_front(site, folder):
    settings = {"DATA_DIR": folder, "PROMETHEUS_MULTIPROC_DIR": folder}
    with Site(sys.executable, *PLAIN.split(), env=settings) as plain:
        for path, repeats in (("/", 3000), ("/api/v1/catalog/3/", 1000)):
            requests = {server: getter(server, path) for server in (site, plain)}
            round_trips(requests, 50)
            before = {server: cpu_seconds(server) for server in requests}
            round_trips(requests, repeats)
            ours, theirs = ((cpu_seconds(server) - before[server]) * 1000 / repeats for server in requests)
            yield f"{path}: {ours:.2f} ms of CPU, {ours / theirs:.2f}× a WSGI server with one thread"


def measure():
    with tempfile.TemporaryDirectory() as folder, Site(env={"DATA_DIR": folder, "POOL_SIZE": "1"}) as site:
        times = round_trips({path: getter(site, path) for path in ("/healthz", "/", "/api/v1/daily/today/")}, 4000)
        for path, spent in times.items():
            yield f"{path}: {spent:.2f} ms, {spent / times['/healthz']:.1f}× /healthz"
        yield from cost_of_the_front(site, folder)
