"""Compose gives every copy of `web` the same DATA_DIR."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest
import requests
import yaml

from config import locks
from frontend.release import digest_of
from tests import tools
from tests.servers import Site, wait_for

pytestmark = pytest.mark.slow

COMPOSE = yaml.safe_load((tools.ROOT / "docker-compose.yml").read_text())
OURS = {name: service for name, service in COMPOSE["services"].items() if service["image"] == "tatami"}


def test_one_service_builds_the_image_and_the_rest_wait_for_it_and_never_pull():
    assert [name for name, service in OURS.items() if "build" in service] == ["migrate"]
    for name in ("web", "worker", "beat"):
        assert "migrate" in OURS[name]["depends_on"]
        assert OURS[name]["pull_policy"] == "never"


def test_the_data_folder_is_a_named_volume():
    assert "DATA_DIR=/data" in (tools.ROOT / "Dockerfile").read_text()
    assert "data" in COMPOSE["volumes"]
    assert all("data:/data" in service["volumes"] for service in OURS.values())


def test_servers_that_start_together_share_a_folder_and_remove_only_what_nobody_uses(cluster, tmp_path):
    environment = cluster | {"DATA_DIR": str(tmp_path)}
    release = digest_of(tools.ROOT, environment)
    for other in ("ended", "running"):
        (tmp_path / "static" / other).mkdir(parents=True)
        (tmp_path / "static" / f"{other}.collected").touch()
    assert locks.share(tmp_path / "static/running.collected")

    def counts():
        return set(filter(Path.is_dir, tmp_path.glob("counts/*")))

    with ExitStack() as running, ThreadPoolExecutor(2) as pool:
        sites = list(pool.map(lambda _: running.enter_context(Site(env=environment)), range(2)))
        for site in sites:
            assert requests.get(f"{site.url}/static/{release}/admin/css/base.css", timeout=9).ok
        assert {path.stem for path in (tmp_path / "static").iterdir()} == {release, "running"}
        before = counts()
        sites[0].stop()
        wait_for(lambda: not sites[0].members(), "every process to end")
        sites[0].start()
        assert len(counts()) == 2
        assert len(counts() & before) == 1
