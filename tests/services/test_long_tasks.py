"""Stocking pools that are far too large takes for ever, and other tasks get their turn all the same."""

import sqlite3
from contextlib import closing

import pytest
from redis import Redis

from tests.servers import Process, Site, query, wait_for

pytestmark = pytest.mark.slow

ORDER = """INSERT INTO puzzles_order (id, game, width, height, difficulty, count, made, created, cancelled)
    VALUES (1, 'patches', 6, 6, 'easy', 2, 0, '2026-01-01', false)"""


def test_on_a_laptop(new_laptop):
    def ask(statement):
        with closing(sqlite3.connect(f"{new_laptop['DATA_DIR']}/tatami.sqlite3", timeout=20)) as database, database:
            return database.execute(statement).fetchall()

    with Site(env=new_laptop | {"POOL_SIZE": "100000"}):
        wait_for(lambda: ask("SELECT 1 FROM puzzles_poolboard"), "the stocking to begin")
        ask(ORDER)
        wait_for(lambda: ask("SELECT made FROM puzzles_order") == [(2,)], "the order to be met")
        assert not ask("SELECT 1 FROM puzzles_taskrun WHERE name = 'stock_pools'")


def test_under_celery_which_logs_as_log_level_says(cluster, redis):
    settings, url = cluster | {"POOL_SIZE": "100000", "LOG_LEVEL": "info"}, cluster["DATABASE_URL"]

    def call(task):
        with Process("celery", "-A", "config", "call", f"puzzles.tasks.{task}", env=settings) as caller:
            assert caller.process.wait() == 0

    call("stock_pools")
    with Process("celery", "-A", "config", "worker", "--concurrency", "2", env=settings) as worker:
        wait_for(lambda: query(url, "SELECT 1 FROM puzzles_poolboard LIMIT 1"), "the stocking to begin")
        query(url, ORDER)
        call("sweep_orders")
        wait_for(lambda: query(url, "SELECT made FROM puzzles_order") == [(2,)], "the order to be met")
        assert Redis(port=redis.port).llen("puzzles.tasks.top_up") > 30, "of the 52 that were sent before it"
        assert '"level": "info", "logger": "celery.app.trace"' in worker.output()
