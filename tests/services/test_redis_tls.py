import pytest
from redis import Redis as Client

from tests.servers import Process, Redis, certify, tatami, wait_for

pytestmark = pytest.mark.slow

USE_REDIS = """
from django.core.cache import cache
from puzzles.background import nudge
cache.set("cached", 1)
nudge("puzzles.tasks.sweep_orders")
"""
# The name on the certificate, the URL's options, and whether that is to be trusted.
CASES = {
    "an unknown authority": ("127.0.0.1", "", False),
    "another host's certificate": ("redis.example.com", "?ssl_ca_certs={authority}", False),
    "a private authority": ("127.0.0.1", "?ssl_ca_certs={authority}", True),
    "in Celery's spelling": ("127.0.0.1", "?ssl_cert_reqs=CERT_REQUIRED&ssl_ca_certs={authority}", True),
}


@pytest.mark.parametrize("case", CASES)
def test_the_cache_and_the_publisher_send_only_to_a_redis_that_they_trust(laptop, tmp_path, case):
    name, options, is_trusted = CASES[case]
    authority, *identity = certify(tmp_path, name)
    with Redis(*identity) as server:
        url = server.url + options.format(authority=authority)
        run = tatami("shell", "--command", USE_REDIS, env=laptop | {"REDIS_URL": url})
        assert run.returncode == 0, run.stderr
        with Client.from_url(server.url, ssl_ca_certs=authority, ssl_check_hostname=False) as client:
            assert client.exists(":1:cached") == is_trusted
            assert client.exists("puzzles.tasks.sweep_orders") == is_trusted
    assert ("certificate verify failed" in run.stderr) is not is_trusted


@pytest.mark.parametrize("case", list(CASES)[:3])
def test_a_worker_and_beat_work_only_through_a_redis_that_they_trust(laptop, tmp_path, case):
    name, options, is_trusted = CASES[case]
    authority, *identity = certify(tmp_path, name)
    with Redis(*identity) as server:
        environment = laptop | {"REDIS_URL": server.url + options.format(authority=authority)}
        with (
            Process(
                "celery", "-A", "config", "worker", "--concurrency", "1", "--loglevel", "info", env=environment
            ) as worker,
            Process("celery", "-A", "config", "beat", env=environment) as beat,
        ):
            refusal = "certificate verify failed"
            wait_for(lambda: "succeeded" in worker.output() or refusal in worker.output(), "a task or a refusal")
            assert ("succeeded" in worker.output()) is is_trusted
            if not is_trusted:
                wait_for(lambda: refusal in beat.output(), "beat to refuse")
