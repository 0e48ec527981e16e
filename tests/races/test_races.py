"""A race from its lobby to its rematch."""

import uuid

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from play.models import Race, RaceBoard
from puzzles import catalog
from puzzles.engine.code import decode
from puzzles.engine.proof import prove
from tests.groups.friends import code_of
from tests.races.racers import Racer, fill, lobby, running, wait

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


def boards_of(code):
    return list(RaceBoard.objects.filter(race__code=code))


def test_a_race_from_start_to_end(clock):
    host, otter, heron, vole = lobby(None, "Otter", "Heron", "Vole")
    assert host.read()["state"] == "waiting"
    assert host.table() == [("Otter",), ("Heron",), ("Vole",)]
    assert code_of(otter.act("start")) == (403, "not_host")
    assert code_of(otter.look("board/")) == (409, "not_started")
    started = host.act("start").json()
    assert started["state"] == "starting"
    assert started["starts"] - started["now"] == 4000
    wait(clock, 3.999)
    assert code_of(otter.look("board/")) == (409, "not_started")
    assert host.act("start").json()["starts"] == started["starts"]
    wait(clock, 0.001)
    assert otter.read("board/") == heron.read("board/")
    assert code_of(host.look("board/")) == (403, "watching")
    for seconds, racer in [(5, vole), (2, heron), (3, otter), (1, otter)]:
        wait(clock, seconds)
        turn = racer.solve()
    assert turn == {"number": 3, "board": None, "times_ms": [10_000, 1000]}
    assert host.table("solved", "rank") == [("Otter", 2, 1), ("Vole", 1, 2), ("Heron", 1, 3)]
    assert code_of(otter.look("results/")) == (409, "not_over")
    for racer in (heron, vole):
        wait(clock, 1)
        racer.solve()
    assert host.read()["state"] == "over"
    results = Racer("A passer-by", code=host.code).read("results/")
    assert [row["times_ms"] for row in results["players"]] == [[10_000, 1000], [7000, 5000], [5000, 8000]]
    assert [each["board"]["code"] for each in results["boards"]] == [board.code for board in boards_of(host.code)]


def test_a_nickname_is_all_that_a_host_must_give(guest_api):
    code = guest_api.post("races/", {"nickname": "Otter"}).json()["code"]
    race = guest_api.get(f"races/{code}/").json()
    assert race.items() >= {"game": "patches", "board_count": 3, "difficulty": "medium", "minutes": 9}.items()


@pytest.mark.parametrize("game", ["patches", "shikaku"])
def test_the_host_chooses(game):
    host = Racer("Otter").open(game=game, boards=10, minutes=7)
    assert host.read()["minutes"] == 7
    assert len({board.code for board in boards_of(host.code)}) == 10
    assert {prove(board.code).board.game for board in boards_of(host.code)} == {game}


@pytest.mark.parametrize(
    "choices",
    [
        *({"boards": count} for count in (0, 11, [1], None)),
        *({"numbers": numbers} for numbers in ([], [0], [10**30], ["a3x2-wd3"], [1] * 5000)),
        *({"nickname": nickname} for nickname in ("", " \u200b", "x" * 25)),
        {"minutes": 0},
        {"minutes": 61},
        {"game": "chess"},
        {"difficulty": "cruel"},
    ],
)
def test_bad_choices_open_nothing(choices):
    assert Racer("Otter").try_open(**choices).status_code == 400
    assert not Race.objects.exists()


def test_named_boards_come_in_their_order_and_a_rematch_has_fresh_ones_like_them(clock, entries):
    (host,) = running(clock, "Otter", numbers=[190, 2])
    assert [host.read("board/")["board"]["code"], host.solve()["board"]["code"]] == [
        entries[3].board.code,
        entries[1].board.code,
    ]
    host.solve()
    assert [each["entry"] for each in host.read("results/")["boards"]] == [190, 2]
    again = boards_of(host.act("rematch").json()["code"])
    for new, old in zip(again, (entries[3].board, entries[1].board), strict=True):
        assert new.code != old.code
        assert (decode(new.code).width, new.entry) == (old.width, None)
    assert boards_of(host.open(game="shikaku", numbers=[2000]).code)[0].code == entries[-1].board.code


def test_a_board_that_cannot_be_named_is_pointed_out(entries):
    catalog.retire(entries[2])
    for numbers, detail in [([1, 4], "no board 4."), ([3], "no board 3."), ([2, 1, 2], "2 is in the list twice")]:
        assert detail in Racer("Otter").try_open(numbers=numbers).json()["detail"]


def test_no_board_is_sent_before_its_turn(clock):
    host, otter = lobby("Heron", "Otter")
    first, second = (board.code for board in boards_of(host.code))

    def everything():
        replies = [host.look(path) for path in ("", "seat/", "board/", "results/", "csv/")]
        replies += [host.act(path) for path in ("here", "take-over", "rematch")]
        return b"".join(reply.content for reply in replies).decode()

    assert "clues" not in everything()
    host.act("start")
    assert code_of(host.act("answers", number=1, patches=prove(first).solution)) == (409, "not_started")
    assert "clues" not in everything()
    wait(clock, 4)
    otter.solve()
    assert code_of(host.act("answers", number=2, patches=prove(second).solution)) == (400, "wrong_answer")
    assert first in everything()
    assert second not in everything()
    assert code_of(Racer("Fox", code=host.code).look("board/")) == (403, "not_joined")


def test_a_wrong_answer_earns_nothing_and_a_repeated_one_counts_once(clock):
    (otter,) = running(clock, "Otter")
    answer, tab = otter.solution(), otter.another_tab()
    assert code_of(otter.act("answers", number=1, patches=answer["patches"][1:])) == (400, "wrong_answer")
    turn = otter.act("answers", **answer).json()
    wait(clock, 9)
    assert tab.act("answers", **answer).json() == turn == tab.read("board/")
    assert tab.join().json()["seat"]["times_ms"] == [0]
    last = otter.solution()
    assert otter.act("answers", **last).json() == tab.act("answers", **last).json()
    assert otter.table("solved", "elapsed_ms") == [("Otter", 2, 9000)]


def test_a_sleeping_phone_and_a_late_arrival_get_the_first_board_on_the_shared_clock(clock):
    otter, sleeper = running(clock, "Otter", "Heron")
    first = otter.read("board/")
    otter.solve()
    otter.solve()
    wait(clock, 60)
    late = Racer("Vole", code=otter.code)
    assert late.join().status_code == 200
    assert sleeper.read("board/") == late.read("board/") == first
    assert late.solve()["times_ms"] == [60_000]


def test_a_race_that_everyone_deserts_ends_at_its_time_limit_after_a_short_grace(clock):
    otter, heron = running(clock, "Otter", "Heron", minutes=1)
    answer = otter.solution()
    wait(clock, 61.9)
    assert otter.act("answers", **answer).json()["times_ms"] == [60_000]
    wait(clock, 0.1)
    assert otter.read()["state"] == "over"
    assert code_of(heron.act("answers", **answer)) == (409, "race_over")
    assert otter.act("answers", **answer).status_code == 200
    assert heron.read("board/")["board"] is None
    assert code_of(Racer("Vole", code=otter.code).join()) == (409, "race_over")


def test_a_lobby_closes_an_hour_after_its_host_was_last_seen(clock):
    host, _ = lobby("Otter", "Heron")
    wait(clock, 3000)
    host.act("here")
    wait(clock, 3599)
    assert host.read()["state"] == "waiting"
    wait(clock, 1)
    host.act("here")
    assert host.read().items() >= {"state": "over", "was_run": False}.items()
    assert code_of(host.act("start")) == (409, "race_over")
    assert host.read("results/")["boards"] == []


def test_leaving_frees_a_seat_or_keeps_its_result_and_the_last_to_leave_ends_the_race(clock):
    otter, heron, vole = running(clock, "Otter", "Heron", "Vole")
    heron.solve()
    for racer in (heron, vole, vole):
        assert racer.act("leave").status_code == 204
    assert otter.table("away") == [("Heron", True), ("Otter", False)]
    assert heron.join().json()["seat"]["left"] is False
    assert heron.read("board/")["number"] == 2
    otter.act("leave")
    assert otter.read()["state"] == "running"
    heron.act("leave")
    assert otter.read()["state"] == "over"
    (alone,) = lobby("Fox")
    alone.act("leave")
    assert alone.read()["state"] == "over"


def test_sixty_can_play_besides_a_host_who_watches():
    (host,) = lobby(None)
    assert code_of(host.act("start")) == (409, "no_players")
    fill(host.code, 60)
    last = Racer("Otter", code=host.code)
    assert [last.join().status_code, last.join().status_code] == [200, 200]
    assert code_of(host.act("join", nickname="Heron")) == (409, "race_full")
    last.act("leave")
    assert host.act("join", nickname="Heron").json()["seat"]["is_host"]


def test_a_removed_player_stays_out_of_the_race_and_its_rematch(clock):
    host, otter, heron = running(clock, None, "Otter", "Heron")
    assert code_of(heron.act("players/2/remove")) == (403, "not_host")
    assert code_of(host.act("players/1/remove")) == (409, "own_seat")
    assert host.act(f"players/{10**30}/remove").status_code == 200
    assert host.act("players/2/remove").status_code == 200
    assert host.table() == [("Heron",)]
    otter.act("leave")
    assert otter.read("seat/") == {"seat": None, "removed": True}
    for refused in (otter.act("join", nickname="Fox"), otter.look("board/"), otter.act("take-over")):
        assert code_of(refused) == (403, "removed")
    assert code_of(Racer("0TTER", code=host.code).join()) == (409, "nickname_taken")
    host.act("end")
    assert code_of(otter.act("rematch")) == (403, "removed")
    otter.code = heron.act("rematch").json()["code"]
    assert code_of(otter.join()) == (403, "removed")


@pytest.mark.parametrize("nickname", ["Fox", None])
def test_a_player_takes_over_from_a_host_who_has_gone_and_the_opener_can_take_it_back(clock, nickname):
    host, otter, heron = lobby(nickname, "Otter", "Heron")
    wait(clock, 40)
    host.act("here")
    wait(clock, 150)
    assert code_of(otter.act("take-over")) == (409, "host_present")
    wait(clock, 1)
    assert otter.read()["host_gone"]
    assert code_of(Racer("Vole", code=host.code).act("take-over")) == (403, "not_joined")
    assert otter.act("take-over").json()["seat"]["is_host"]
    assert code_of(heron.act("take-over")) == (409, "host_present")
    assert host.act("take-over").json()["seat"]["is_host"]
    host.act("leave")
    assert heron.act("take-over").status_code == heron.act("start").status_code == 200


def test_no_player_takes_over_a_finished_race_to_strike_a_rival_off_its_results(clock):
    host, otter, heron = running(clock, None, "Otter", "Heron")
    heron.solve()
    host.act("end")
    wait(clock, 151)
    assert not otter.read("seat/")["seat"]["can_take_over"]
    assert code_of(otter.act("take-over")) == (409, "race_over")
    assert code_of(otter.act("players/3/remove")) == code_of(otter.look("csv/")) == (403, "not_host")
    assert otter.table() == [("Heron",), ("Otter",)]
    otter.code = otter.act("rematch").json()["code"]
    assert otter.act("take-over").json()["seat"]["is_host"]


def test_polling_reads_one_row_and_writes_nothing(django_assert_num_queries):
    host, otter = lobby("Heron", "Otter")
    race = host.read()
    with django_assert_num_queries(1):
        response = otter.look()
    assert response.json() == race
    assert "Cookie" not in response.get("Vary", "")
    with CaptureQueriesContext(connection) as queries:
        host.act("here")
        otter.act("here")
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}


def test_a_rematch_seats_everyone_under_the_same_host_and_waits_for_nobody_who_stayed_behind(clock):
    host, otter, heron, vole = running(clock, None, "Otter", "Heron", "Vole", boards=1)
    assert code_of(otter.act("rematch")) == (409, "not_over")
    otter.solve()
    assert code_of(otter.act("end")) == (403, "not_host")
    old = host.act("end").json()["code"]
    vole.act("leave")
    new = otter.act("rematch").json()["code"]
    assert heron.read()["rematch"] == host.act("rematch").json()["code"] == new != old
    assert boards_of(new)[0].code != boards_of(old)[0].code
    host.code = otter.code = new
    assert host.table("id", "solved", "away") == [("Otter", 2, 0, False), ("Heron", 3, 0, True)]
    assert host.act("start").status_code == 200
    wait(clock, 4)
    otter.solve()
    assert host.read()["state"] == "over"


def test_whoever_asks_for_a_rematch_hosts_it_if_the_host_has_left(clock):
    host, otter = running(clock, "Heron", "Otter")
    host.act("end")
    host.act("leave")
    otter.code = otter.act("rematch").json()["code"]
    assert otter.read("seat/")["seat"]["is_host"]
    assert otter.table() == [("Otter",)]


def test_a_key_opens_one_race_for_its_sender_alone():
    key, otter = str(uuid.uuid4()), Racer("Otter")
    assert otter.open(key=key).code == otter.open(key=key).code != Racer("Heron").open(key=key).code


def test_a_code_is_forgiven_its_case_and_spaces_and_a_taken_one_is_passed_over(monkeypatch):
    drawn = iter(["BCDFHJ", "BCDFHJ", "LMNPQR"])
    monkeypatch.setattr("play.races.codes.new", lambda rng: next(drawn))
    otter = Racer("Otter").open()
    assert Racer("Heron").open().code == "LMNPQR"
    for otter.code in ("bcd fhj", "BCD-FHJ", "\uff42cdfhj"):
        assert otter.read()["code"] == "BCDFHJ"
    for otter.code in ("BCDFHX", "%00", "é" * 5000):
        assert code_of(otter.look()) == (404, "not_found")
