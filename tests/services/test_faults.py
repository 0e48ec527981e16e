import os
import signal
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests
from redis import Redis

from tests.making import TINY, placing, save_of, solved_save
from tests.servers import Site, query, wait_for
from tests.services.visitor import Visitor

pytestmark = pytest.mark.slow

CHECK = {"code": TINY, "patches": []}


def within_one_minute(work):
    """Limits are counted by the minute, so repeat work that crossed into the next."""
    for _ in range(3):
        minute = time.time() // 60
        result = work()
        if time.time() // 60 == minute:
            return result
    raise AssertionError("The work never fitted into one minute.")


def checks_allowed(site, name, tries):
    def work():
        visitor = Visitor(site.url).sign_up(f"{name}{time.time_ns()}@example.com")
        with ThreadPoolExecutor(8) as threads:
            return Counter(threads.map(lambda _: visitor.post("check/", CHECK).status_code, range(tries)))

    return within_one_minute(work)


def test_with_no_workers_and_redis_flushed_hung_or_stopped_everything_goes_on(cluster, redis):
    faults = {
        "flushed": Redis(port=redis.port).flushall,
        "hung": lambda: redis.signal(signal.SIGSTOP),
        "stopped": redis.stop,
    }
    with Site(env=cluster) as site:
        Visitor(site.url).sign_up("player@example.com")
        assert checks_allowed(site, "exact", 100) == {200: 60, 429: 40}
        for round_number, fault in enumerate(faults.values(), 1):
            fault()
            visitor = Visitor(site.url).sign_in("player@example.com")
            visitor.play_every_mode()
            assert len(visitor.sync(solved_save(TINY, round=round_number)).json()["saves"]) == round_number
        local = checks_allowed(site, "local", 150)
        assert local.keys() == {200, 429}
        assert 60 <= local[200] <= 60 * int(cluster["WEB_WORKERS"])


@pytest.mark.parametrize("fault", ["the database crashes", "web processes are killed"])
def test_no_acknowledged_save_is_lost(cluster, postgres, fault):
    stop, seen, acknowledged = threading.Event(), Counter(), set()

    def device(visitor):
        """Send each save until it is acknowledged, and then never again, so that a loss would show."""
        number = 1
        while not stop.wait(0.02):
            try:
                status = visitor.sync(save_of(TINY, placing([[0, 0, 1, 2]]), round=number)).status_code
            except requests.RequestException:
                status = "dropped"
            seen[status] += 1
            if status == 200:
                acknowledged.add((visitor.account, number))
                number += 1
            else:
                stop.wait(0.2)

    with Site(env=cluster) as site, ThreadPoolExecutor(3) as threads:
        visitors = [Visitor(site.url).sign_up(f"p{number}@example.com") for number in range(3)]
        devices = [threads.submit(device, visitor) for visitor in visitors]
        try:
            wait_for(lambda: seen[200] > 20, "syncs before the fault")
            if fault == "the database crashes":
                postgres.stop()
                try:
                    wait_for(lambda: seen[503], "a 503")
                    assert requests.get(f"{site.url}/readyz", timeout=20).status_code == 503
                    assert (
                        requests.get(
                            f"{site.url}/accounts/", cookies=visitors[0].session.cookies, timeout=20
                        ).status_code
                        == 503
                    )
                finally:
                    postgres.start()
            else:
                for worker in set(site.members()) - {site.process.pid}:
                    os.kill(worker, signal.SIGKILL)
            before = seen[200]
            wait_for(lambda: seen[200] > before + 20, "syncs after the fault")
        finally:
            stop.set()
        assert [future.result() for future in devices] == [None] * 3
    stored = query(
        cluster["DATABASE_URL"], "SELECT uuid::text, round FROM play_save JOIN accounts_player p ON p.id = player_id"
    )
    assert acknowledged <= set(stored)
    assert seen.keys() <= {200, 503, "dropped"}
