"""Each route's lane, rate and size of body."""

import asyncio
import threading
from itertools import count
from types import SimpleNamespace

import pytest
from django.urls import URLResolver, get_resolver, path

from config.server.lanes import Lane, Lanes
from frontend import rates
from frontend.limits import KB, MB, USUAL_BODY, declared_for, limits_at
from frontend.senders import address_in
from tests.making import TINY

RATES = {*rates.PER_MINUTE, *rates.PUBLIC_PER_MINUTE, rates.SCRIPT_ERRORS, rates.UNCOUNTED}


def chains(routes, above=()):
    for route in routes:
        if isinstance(route, URLResolver):
            yield from chains(route.url_patterns, (*above, route))
        else:
            yield [*above, route]


def declarations(routes=None):
    found = chains(routes or get_resolver().url_patterns)
    return [("/" + "".join(str(route.pattern) for route in chain), declared_for(chain)) for chain in found]


def test_every_route_declares_a_body_limit_a_rate_and_a_lane(settings):
    lanes, found = Lanes(settings.SOLVER_SLOTS), declarations()
    assert len(found) > 200
    assert [route for route, limits in found if not limits] == []
    for route, limits in found:
        assert limits.rate in RATES, route
        assert lanes.of(limits.lane, "POST"), route
        assert 0 < limits.body <= 26 * MB, route


def test_a_route_that_declares_nothing_is_found():
    assert declarations([path("new/", print)]) == [("/new/", None)]


def test_only_dailies_numbered_boards_and_polls_go_uncounted():
    uncounted = {route for route, limits in declarations() if limits.rate == rates.UNCOUNTED}
    assert {route.removeprefix("/api/v1/") for route in uncounted} == {
        *(f"daily/{game}{day}/" for game in ("", "shikaku/") for day in ("today", "<day:day>")),
        *(f"{collection}/<int:number>/" for collection in ("catalog", "shikaku", "masters")),
        "races/<str:code>/",
    }


@pytest.mark.parametrize(
    ("address", "lane", "body"),
    [
        ("/api/v1/races/BCDFHJ/join/", "usual", 16 * KB),
        ("/api/v1/sync/", "usual", 2 * MB),
        ("/de/accounts/login/", "forms", 16 * KB),
        ("/accounts/oidc/club/login/", "providers", 16 * KB),
        ("/ja/booklet/", "documents", 16 * KB),
        ("/admin/puzzles/board/", "admin", 256 * KB),
        ("/admin/puzzles/board/import/", "admin", 21 * MB),
        ("/nowhere/", "usual", 16 * KB),
    ],
)
def test_the_front_finds_a_routes_limits_by_its_address(address, lane, body):
    assert (limits_at(address).lane, limits_at(address).body) == (lane, body)


@pytest.mark.parametrize("route", ["races/BCDFHJ/join/", "qr/", "groups/", "me/language/"])
def test_a_body_past_the_limit_is_refused_before_it_is_parsed(api, route):
    refusal = api.post(route, "[" * (USUAL_BODY + 1))
    assert refusal.status_code == 413
    assert refusal.json() == {"code": "too_large", "detail": "The request is over the limit of 16 KB."}
    assert api.post(route, "[" * USUAL_BODY).status_code in (400, 404)


def test_the_most_work_on_the_largest_board_fits(guest_api):
    cells = [(row, col) for row in range(64) for col in range(64)]
    work = {"patches": [[*cell, 1, 1] for cell in cells], "marks": [[*cell, 4095] for cell in cells]}
    assert guest_api.post("check/", {"code": "a64x64-" + "s4096" * 4096, **work}).json()["code"] == "bad_board"


@pytest.mark.parametrize("address", ["/api/v1/shikaku/", f"/b/{TINY}/", f"/previews/b/{TINY}.png", "/booklet/"])
def test_one_address_gets_only_its_share_of_the_cpu(client, entries, monkeypatch, address):
    now = [0]
    monkeypatch.setattr("config.route_limits.time", SimpleNamespace(thread_time=count(step=2).__next__))
    monkeypatch.setattr(rates, "time", SimpleNamespace(time=lambda: 0, monotonic=lambda: now[0]))
    monkeypatch.setattr(rates, "CPU_BURST_SECONDS", 3)
    *allowed, refusal = [client.get(address) for _ in range(3)]
    assert [response.status_code for response in (*allowed, refusal)] == [200, 200, 429]
    assert not refusal.cookies
    assert client.get(address, REMOTE_ADDR="192.0.2.7").status_code == 200
    assert client.get("/help/").status_code == 200
    now[0] += int(refusal["Retry-After"])
    assert client.get(address).status_code == 200


def test_pages_are_counted_by_address(client, clock, monkeypatch):
    monkeypatch.setitem(rates.PUBLIC_PER_MINUTE, "pages", 2)
    assert [client.get("/help/").status_code for _ in range(3)] == [200, 200, 429]


@pytest.mark.parametrize(
    ("forwarded", "counted"),
    [
        ("192.0.2.1", "192.0.2.1"),
        ("192.0.2.1:50123", "192.0.2.1"),
        ("198.51.100.9, 192.0.2.1", "192.0.2.1"),
        ("2001:db8:1:2:aaaa::7", "2001:db8:1:2::"),
        ("[2001:DB8:1:2::9]:443", "2001:db8:1:2::"),
        ("::ffff:192.0.2.1", "192.0.2.1"),
        ("unknown", "0.0.0.0"),
        ("", "127.0.0.1"),
    ],
)
def test_an_address_is_counted_without_its_port_and_by_its_64(settings, forwarded, counted):
    meta = {"REMOTE_ADDR": "127.0.0.1", "HTTP_X_FORWARDED_FOR": forwarded}
    assert address_in(meta) == "127.0.0.1"
    settings.TRUSTED_PROXY_COUNT = 1
    assert address_in(meta) == counted


def test_the_account_pages_count_addresses_the_same_way(client, db, clock, settings):
    settings.TRUSTED_PROXY_COUNT, settings.ACCOUNT_RATE_LIMITS = 1, {"signup": "1/m/ip"}
    senders = ["[2001:db8::1]:1001", "[2001:db8::2]:1002", "2001:db8:0:1::1"]
    statuses = [client.post("/accounts/signup/", HTTP_X_FORWARDED_FOR=sender).status_code for sender in senders]
    assert statuses == [200, 429, 200]


def test_a_request_passes_the_queue_that_another_address_has_made():
    lane, done, all_queued = Lane("test", 1), [], threading.Event()

    async def ask(sender):
        async with lane.turn_of(sender):
            await lane.run(lambda: all_queued.wait() and done.append(sender))

    async def flood():
        asking = asyncio.gather(*(ask(sender) for sender in ["flood"] * 20 + ["player"]))
        await asyncio.sleep(0)
        all_queued.set()
        await asking

    asyncio.run(flood())
    assert done.index("player") == 1
