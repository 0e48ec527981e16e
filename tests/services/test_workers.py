import os
import re
import signal
from contextlib import ExitStack
from datetime import date, timedelta

import pytest
import requests
import yaml
from redis import Redis

from config.celery import SCHEDULE
from tests import tools
from tests.making import PASSWORD
from tests.servers import Process, Site, query, tatami, wait_for
from tests.services.visitor import Visitor

SERVICES = yaml.safe_load((tools.ROOT / "docker-compose.yml").read_text())["services"]
ORDER = "INSERT INTO puzzles_order VALUES (1, 'patches', 8, 8, 'hard', %s, 0, now())"


def celery(name, environment):
    return Process(*SERVICES[name]["command"], env=environment)


def number(environment, statement):
    return query(environment["DATABASE_URL"], statement)[0][0]


def test_the_compose_file_publishes_the_web_port_alone_and_runs_one_beat():
    assert [name for name, service in SERVICES.items() if "ports" in service] == ["web"]
    assert [name for name, service in SERVICES.items() if "container_name" in service] == ["beat"]
    assert {name for name, service in SERVICES.items() if "healthcheck" in service} == {"db", "redis", "web"}


def test_the_compose_file_rotates_every_log_and_lets_the_server_finish_its_requests():
    assert all(service["logging"]["options"]["max-size"] for service in SERVICES.values())
    assert int(SERVICES["web"]["stop_grace_period"].removesuffix("s")) > 15


@pytest.mark.slow
def test_the_messages_that_no_worker_takes_expire(cluster, redis):
    client = Redis(port=redis.port)
    with celery("beat", cluster):
        wait_for(lambda: client.exists(*SCHEDULE) == len(SCHEDULE), "each task to be sent")
    assert all(client.ttl(queue) > 0 for queue in SCHEDULE)


def test_the_compose_commands_run_a_site_on_two_web_servers_and_two_workers(cluster, player_at):
    launch = date.fromisoformat(cluster["LAUNCH_DATE"])
    environment = cluster | {"METRICS_TOKEN": "token"}
    assert tatami(*SERVICES["migrate"]["command"][1:], env=environment).returncode == 0
    with ExitStack() as running:
        workers = [running.enter_context(celery("worker", environment)) for _ in range(2)]
        running.enter_context(celery("beat", environment))
        sites = [running.enter_context(Site(*SERVICES["web"]["command"], env=environment)) for _ in range(2)]
        full = "SELECT count(*) FROM (SELECT FROM puzzles_poolboard WHERE width < 25 GROUP BY game, width, difficulty HAVING count(*) >= 2) pools"
        wait_for(lambda: number(environment, full) == 44, "the pools to fill", 200)
        giants = "SELECT count(DISTINCT (width, difficulty)) FROM puzzles_poolboard WHERE width >= 25"
        wait_for(lambda: number(environment, giants) == 8, "the giants", 200)
        assert number(environment, "SELECT count(*) - count(DISTINCT code) FROM puzzles_poolboard") == 0
        days = f"SELECT count(*) FROM puzzles_daily WHERE date <= '{launch + timedelta(33)}'"
        wait_for(lambda: number(environment, days) == 2 * 34, "the archive and the days ahead")
        assert not any("Traceback" in worker.output() for worker in workers)

        phone, laptop = (player_at(site.url) for site in sites)
        phone.sign_up("player@example.com")
        phone.win()
        phone.synced()
        laptop.sign_in("player@example.com")
        laptop.expect_patches(phone.patches())
        Visitor(sites[1].url).play_every_mode()
        metrics = requests.get(f"{sites[0].url}/metrics", headers={"Authorization": "Bearer token"}, timeout=9).text
        assert 'tatami_requests_total{route="/accounts/signup/",status="302"} 1.0' in metrics
        assert 'tatami_task_runs_total{result="success",task="top_up"}' in metrics
        assert re.search(
            r'"request_id": "\w+", "message": "request", "method": "POST", "route": "/api/v1/sync/"', sites[0].output()
        )
        assert PASSWORD not in sites[0].output()


@pytest.mark.slow
@pytest.mark.parametrize("victim", ["its child processes", "the whole worker"])
def test_a_worker_killed_in_mid_task_loses_nothing(cluster, victim):
    query(cluster["DATABASE_URL"], ORDER, 80)
    made = lambda: number(cluster, "SELECT made FROM puzzles_order")  # noqa: E731
    send = ["celery", "-A", "config", "call", "puzzles.tasks.fill_order", "--args", "[1]"]
    with celery("worker", cluster) as worker, Process(*send, env=cluster):
        wait_for(made, "the task to begin")
        worker.signal(signal.SIGSTOP)
        before = made()
        assert before < 79
        if victim == "the whole worker":
            worker.stop()
            worker.start()
        else:
            for child in set(worker.members()) - {worker.process.pid}:
                os.kill(child, signal.SIGKILL)
            worker.signal(signal.SIGCONT)
            wait_for(lambda: made() > before + 1, "the task to be given out again, with no sweep")
        with celery("beat", cluster | {"POOL_SIZE": "1"}):
            wait_for(lambda: made() == 80, "the order to be met", 150)
    assert number(cluster, "SELECT count(*) FROM puzzles_board WHERE order_id = 1") == 80


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["stopped", "hung"])
def test_an_order_survives_a_broker_outage(cluster, redis, fault):
    environment = cluster | {"DJANGO_SUPERUSER_PASSWORD": PASSWORD}
    tatami("createsuperuser", "--noinput", "--email", "host@example.com", env=environment)
    with Site(env=cluster) as site, celery("worker", cluster):
        editor = Visitor(site.url).sign_in("host@example.com").session
        wait_for(Redis(port=redis.port).pubsub_numpat, "the worker to connect")
        redis.stop() if fault == "stopped" else redis.signal(signal.SIGSTOP)
        form = {
            "game": "patches",
            "size": "6x6",
            "difficulty": "easy",
            "count": 3,
            "csrfmiddlewaretoken": editor.cookies["csrftoken"],
        }
        assert "0 of 3 made" in editor.post(f"{site.url}/admin/puzzles/order/add/", form, timeout=20).text
        redis.start() if fault == "stopped" else redis.signal(signal.SIGCONT)
        with celery("beat", cluster):
            wait_for(lambda: number(cluster, "SELECT made FROM puzzles_order") == 3, "the order to be met")
