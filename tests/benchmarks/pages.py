"""Today's page and its API, beside /healthz."""

import tempfile

from tests.benchmarks.timing import getter, round_trips
from tests.servers import Site


def measure():
    with tempfile.TemporaryDirectory() as folder, Site(env={"DATA_DIR": folder, "POOL_SIZE": "1"}) as site:
        times = round_trips({path: getter(site, path) for path in ("/healthz", "/", "/api/v1/daily/today/")}, 4000)
    for path, spent in times.items():
        yield f"{path}: {spent:.2f} ms, {spent / times['/healthz']:.1f}× /healthz"
