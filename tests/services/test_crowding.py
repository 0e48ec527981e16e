"""Nobody holds up another player. Others must be answered while the slow requests are still open."""

import json
import select
import sqlite3
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from random import Random

import psutil
import pytest
import requests

from puzzles.engine.board import Board, Clue
from puzzles.engine.code import encode
from tests.mail import MailServer
from tests.making import TINY, solved_save
from tests.servers import Site, tatami, wait_for
from tests.services import raw_http
from tests.services.visitor import Visitor

pytestmark = pytest.mark.slow

MEGABYTE = 1024 * 1024
CHECK = json.dumps({"code": TINY, "patches": []}).encode()
COSTLY = encode(Board(40, 40, tuple(Clue(*divmod(cell, 40)) for cell in sorted(Random(1).sample(range(1600), 200)))))


@pytest.fixture(scope="module")
def mail():
    with MailServer() as server:
        yield server


@pytest.fixture(scope="module")
def site(make_laptop, mail, tmp_path_factory):
    settings = make_laptop(tmp_path_factory.mktemp("crowded"))
    settings |= {"EMAIL_URL": f"smtp://127.0.0.1:{mail.port}", "WEB_WORKERS": "2"}
    script = "from tests.making import make_user; make_user('player@example.com')"
    assert tatami("shell", "-c", script, env=settings).returncode == 0
    with Site(env=settings) as site:
        yield site


def play_as_usual(site):
    player = Visitor(site.url).sign_in("player@example.com")
    player.play_every_mode()
    assert player.sync(solved_save(TINY)).status_code == 200
    assert player.post("hint/", json.loads(CHECK)).status_code == 200
    assert player.session.get(f"{site.url}/help/", timeout=20).status_code == 200


def answered(links):
    return select.select(links, [], [], 0)[0]


def stall(site, sent, length=2 * MEGABYTE):
    link = raw_http.begin(site, "/api/v1/sync/", {"Content-Length": length})
    with suppress(ConnectionError):
        link.sendall(b" " * sent)
    return link


def send_slowly(site, body, bytes_a_second):
    with raw_http.begin(site, "/api/v1/check/", {"Content-Length": len(body)}) as link:
        for start in range(0, len(body), bytes_a_second):
            if select.select([link], [], [], 1)[0]:
                break
            link.sendall(body[start : start + bytes_a_second])
        return raw_http.response_on(link).status


def ask_for_a_code(site, email):
    visitor = Visitor(site.url)
    form = {"email": email, "csrfmiddlewaretoken": visitor.session.cookies["csrftoken"]}
    return visitor.session.post(f"{site.url}/accounts/password/reset/", form, timeout=60).status_code


def test_stalled_uploads_long_solves_and_slow_mail_hold_up_nobody(site, mail):
    play_as_usual(site)
    mail.reply_seconds, mail.connections = 3, 0
    with ExitStack() as links, ThreadPoolExecutor(40) as threads:
        letters = [threads.submit(ask_for_a_code, site, f"p{number}@example.com") for number in range(30)]
        wait_for(lambda: mail.connections == 30, "all thirty to reach the mail server", 15)
        solves = [
            threads.submit(Visitor(site.url).post, "analyse/", {"text": COSTLY, "time_limit": 10}) for _ in range(2)
        ]
        stalled = [links.enter_context(stall(site, 100)) for _ in range(100)]
        moving = threads.submit(send_slowly, site, CHECK.ljust(22 * 6250), 6250)
        trickling = threads.submit(send_slowly, site, CHECK.ljust(1000), 1)

        play_as_usual(site)
        assert not answered(stalled)
        assert not any(request.done() for request in letters + solves)

        assert {solve.result().status_code for solve in solves} <= {200, 429}, "429 if the host is too busy to finish"
        assert [letter.result() for letter in letters] == [200] * 30
        assert len(mail.inbox) == 30
        assert moving.result() == 200, "50 kbit/s, for longer than an upload may be silent"
        assert trickling.result() == 408
        assert {json.load(raw_http.response_on(link))["code"] for link in stalled} == {"too_slow"}


def test_past_the_limit_of_waiting_mail_the_page_says_so_and_signing_in_goes_on(site, mail):
    mail.reply_seconds, mail.connections = 4, 0
    with ThreadPoolExecutor(70) as threads:
        letters = [threads.submit(ask_for_a_code, site, f"q{number}@example.com") for number in range(70)]
        wait_for(
            lambda: mail.connections + sum(letter.done() for letter in letters) == 70, "every request to be placed"
        )
        Visitor(site.url).sign_in("player@example.com")
        mail.reply_seconds = 0
    assert Counter(letter.result() for letter in letters) == {200: mail.connections, 503: 70 - mail.connections}
    assert mail.connections <= 2 * 32


def test_a_flood_of_costly_boards_takes_nothing_from_hints(site):
    editor = Visitor(site.url)
    with ThreadPoolExecutor(20) as threads:
        solves = [threads.submit(editor.post, "analyse/", {"text": COSTLY, "time_limit": 4}) for _ in range(20)]
        wait_for(lambda: any(solve.done() for solve in solves), "the first to be turned away")
        wide_open = encode(Board(64, 64, (Clue(32, 32),)))  # It needs a child process to refuse it.
        assert Visitor(site.url).post("hint/", {"code": wide_open, "patches": []}).json()["code"] == "too_costly"
    assert 429 in {solve.result().status_code for solve in solves}


def test_writes_that_wait_for_the_database_hold_up_no_page(site):
    player = Visitor(site.url).sign_in("player@example.com")
    with ThreadPoolExecutor(20) as threads:
        with closing(sqlite3.connect(f"{site.env['DATA_DIR']}/tatami.sqlite3", timeout=20)) as database:
            database.execute("BEGIN IMMEDIATE")
            syncs = [threads.submit(player.sync, solved_save(TINY, round=number)) for number in range(2, 22)]
            assert all(requests.get(f"{site.url}/catalog/{number}/", timeout=9).ok for number in range(1, 21))
            assert not any(sync.done() for sync in syncs)
        assert {sync.result().status_code for sync in syncs} <= {200, 429}, "429 asks for the save again"


def test_stalled_uploads_give_up_their_memory_to_those_that_move(site):
    def megabytes():
        return sum(child.memory_info().rss for child in psutil.Process(site.process.pid).children()) / MEGABYTE

    before = megabytes()
    with ExitStack() as links:
        stalled = [links.enter_context(stall(site, 2 * MEGABYTE - 1)) for _ in range(200)]
        wait_for(lambda: len(answered(stalled)) >= 200 - 2 * 24, "all that do not fit to be turned away", 15)
        assert megabytes() - before < 300, "of the 400 that were sent"
        assert raw_http.response_on(answered(stalled)[0]).status == 503
        with raw_http.begin(site, "/api/v1/analyse/", {"Content-Length": MEGABYTE}) as link:
            link.sendall(json.dumps({"text": TINY}).encode().ljust(MEGABYTE))
            assert raw_http.response_on(link).status == 200


def test_a_chunked_body_is_read(site):
    with raw_http.begin(site, "/api/v1/check/", {"Transfer-Encoding": "chunked"}) as link:
        for part in (CHECK[:9], CHECK[9:], b""):
            link.sendall(raw_http.as_chunk(part))
            time.sleep(0.05)
        assert json.load(raw_http.response_on(link)) == {"wrong": [], "wrong_marks": []}


@pytest.mark.parametrize("chunked", [True, False])
def test_a_body_that_is_cut_off_is_not_acted_on(site, chunked):
    head = {"Transfer-Encoding": "chunked"} if chunked else {"Content-Length": len(CHECK) + 1}
    with raw_http.begin(site, "/api/v1/check/", head) as link:
        link.sendall(raw_http.as_chunk(CHECK) + b"not a chunk\r\n" if chunked else CHECK)
        link.shutdown(1)
        assert not link.recv(100).startswith(b"HTTP/1.1 200")


@pytest.mark.parametrize("chunked", [True, False])
@pytest.mark.parametrize(("route", "most"), [("qr/", 16 * 1024), ("sync/", 2 * MEGABYTE)])
def test_a_body_over_its_routes_limit_is_refused(site, route, most, chunked):
    body = CHECK.ljust(most + 1)
    response = requests.post(f"{site.url}/api/v1/{route}", iter([body]) if chunked else body, timeout=20)
    assert response.status_code == 413
    assert response.json()["code"] == "too_large"


def test_a_body_that_will_be_too_large_is_refused_before_it_is_sent(site):
    with raw_http.begin(site, "/accounts/login/", {"Content-Length": 10**12}) as link:
        response = raw_http.response_on(link)
        assert response.status == 413
        assert "over the limit of 16 KB" in response.read().decode()


@pytest.mark.parametrize(("megabytes", "status"), [(20, 403), (27, 413)])
def test_the_admin_takes_a_picture_of_20_mb(site, megabytes, status):
    """403 is the CSRF check, so that file reached Django."""
    file = {"file": bytes(megabytes * MEGABYTE)}
    assert requests.post(f"{site.url}/admin/puzzles/board/import/", files=file, timeout=20).status_code == status


def test_a_header_with_underscores_cannot_pass_for_the_proxys(site):
    response = requests.get(f"{site.url}/help/", headers={"X_Request_ID": "from-a-stranger"}, timeout=20)
    assert response.headers["X-Request-ID"] != "from-a-stranger"
