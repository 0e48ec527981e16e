"""A class behind one address meets no limit, and someone who guesses codes does."""

import re
from random import Random

import pytest
from django.conf import settings
from django.urls import get_resolver

from config.server.lanes import Lanes
from frontend import rates
from frontend.limits import limits_at
from play.races import codes
from play.races import limits as race_limits
from tests.groups.friends import code_of
from tests.races.racers import Racer, lobby, wait

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


def ways_in():
    """Every route and page with a race's code in its address, including those added later."""

    def walk(patterns, start):
        for each in patterns:
            route = start + str(each.pattern)
            yield from walk(each.url_patterns, route) if hasattr(each, "url_patterns") else [route]

    routes = [route for route in walk(get_resolver().url_patterns, "/") if re.match(r"/(r|api/v1/races)/<", route)]
    return [re.sub(r"<int:\w+>", "2", re.sub(r"<[^>]+>", "{}", route, count=1)) for route in routes]


def try_code(racer, way, code):
    response = racer.client.get(way.format(code))
    return racer.post(way.format(code).removeprefix("/api/v1/"), {}) if response.status_code == 405 else response


@pytest.mark.thorough
def test_a_class_of_sixty_mistypes_joins_polls_and_answers_within_one_minute(clock):
    (host,) = lobby(None, boards=1)
    pupils = [Racer(f"Pupil {number}", code=host.code) for number in range(60)]
    for number, pupil in enumerate(pupils):
        assert {pupil.get(f"races/X{number:03}{typo}/").status_code for typo in "BCD"} == {404}
        assert pupil.join().status_code == 200
    host.act("start")
    wait(clock, 4)
    answer = pupils[0].solution()
    for pupil in pupils:
        assert [pupil.look().status_code, pupil.act("answers", **answer).status_code] == [200, 200]
    assert host.read()["state"] == "over"


def test_polls_count_towards_no_limit(monkeypatch, user):
    racers = [Racer("Otter").open(), Racer("Heron", user).open()]
    monkeypatch.setitem(rates.PER_MINUTE, "general", 0)
    for racer in racers:
        assert racer.look("seat/").status_code == 429
        assert racer.look().status_code == 200


def test_guessing_by_any_way_is_stopped_and_then_tells_nothing(clock, monkeypatch):
    monkeypatch.setattr(race_limits, "MISSES", 3)
    (host,) = lobby("Otter")
    guesser, ways = Racer("Fox"), ways_in()
    assert len(ways) >= 14
    for way in ways:
        wait(clock, race_limits.MISS_SECONDS)
        if not way.startswith("/api/") and (frame := try_code(guesser, way, "BBBBBB")).status_code == 200:
            # A page that looks nothing up leaves the question to the routes.
            assert frame.content.decode().replace("BBBBBB", host.code) == try_code(guesser, way, host.code).text, way
            continue
        assert [try_code(guesser, way, f"BBBBB{last}").status_code for last in "BCDF"] == [404, 404, 404, 429], way
        refusal = try_code(guesser, way, host.code)
        assert refusal.status_code == 429, way
        assert 0 < int(refusal["Retry-After"]) <= race_limits.MISS_SECONDS


def test_a_guesser_locks_out_neither_the_seated_nor_another_address_nor_for_long(clock, user):
    host, otter = lobby(None, "Otter")
    guesser = Racer("Fox", user, host.code)
    statuses = [guesser.get(f"races/{number:06}/").status_code for number in range(race_limits.MISSES + 1)]
    assert statuses[-2:] == [404, 429]
    assert code_of(guesser.join()) == (429, "throttled")
    assert host.act("start").status_code == otter.look().status_code == 200
    wait(clock, 4)
    assert otter.solve()["number"] == 2
    assert guesser.client.get(f"/api/v1/races/{host.code}/", REMOTE_ADDR="192.0.2.1").status_code == 200
    wait(clock, race_limits.MISS_SECONDS)
    assert guesser.look().status_code == 200


def test_pages_that_poll_a_deleted_race_count_as_one_miss(monkeypatch):
    monkeypatch.setattr(race_limits, "MISSES", 2)
    assert {Racer("Otter", code="BCDFHJ").look().status_code for _ in range(4)} == {404}


def test_only_so_many_races_are_opened_in_an_hour(clock, monkeypatch, user):
    monkeypatch.setattr(race_limits, "RACES_PER_HOUR", 1)
    monkeypatch.setitem(race_limits.GUESTS_PER_HOUR, "address", 2)
    otter = Racer("Otter").open()
    otter.act("end")
    assert code_of(otter.try_open()) == code_of(otter.act("rematch")) == (429, "quota")
    Racer("Heron").open()
    assert "Sign in" in Racer("Vole").try_open().json()["detail"]
    Racer("Fox", user).open()
    wait(clock, 3600)
    assert [otter.act("rematch").status_code for _ in range(2)] == [200, 200]


def test_dealing_a_races_boards_holds_up_no_other_work():
    lanes = Lanes(settings.SOLVER_SLOTS)

    def lane(method, path):
        return lanes.of(limits_at(f"/api/v1/{path}").lane, method)

    assert lane("POST", "races/BCDFHJ/rematch/") is (dealing := lane("POST", "races/"))
    for path in ("races/BCDFHJ/answers/", "races/BCDFHJ/join/", "sync/", "unlimited/"):
        assert lane("POST", path) is not dealing
    assert lane("GET", "races/") is not dealing


def test_codes_have_no_vowel_and_no_look_alike():
    rng = Random(1)
    drawn = [codes.new(rng) for _ in range(2000)]
    assert all(map(codes.is_well_formed, drawn))
    assert not set("".join(drawn)) & set("AEIOUY0123458")
