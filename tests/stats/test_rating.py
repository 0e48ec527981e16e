import pytest

from puzzles import shipped
from puzzles.engine.proof import prove
from tests.making import TINY, Api, make_user, ms, placing, save_of, solved_save

CODES = [code for _, code in shipped.read_collection("catalog")[60:72]]


def solves(elapsed=40_000, count=12):
    return [
        solved_save(code, ms(f"2026-06-{1 + n // 2:02}T1{n % 2}:00"), elapsed=elapsed + 900 * n)
        for n, code in enumerate(CODES[:count])
    ]


@pytest.fixture
def rated(db):
    def rating_after(*batches, game="patches"):
        api = Api(make_user(f"{next(names)}@example.com"))
        for saves in batches:
            api.sync(*saves)
            found = api.get(f"me/rating/?game={game}").json()
        return found

    names = iter(range(99))
    return rating_after


def test_nobody_has_a_rating_without_a_solve_of_that_game(guest_api, rated):
    for found in (guest_api.get("me/rating/").json(), rated(solves(), game="shikaku")):
        assert (found["rating"], found["provisional"], found["history"]) == (None, True, [])
    assert guest_api.get("me/rating/?game=chess").status_code == 400


def test_it_is_the_same_in_whatever_order_the_solves_arrive(rated):
    found = rated(solves())
    assert found == rated(*([save] for save in reversed(solves())))
    assert (len(found["history"]), found["history"][-1]) == (6, {"date": "2026-06-06", "rating": found["rating"]})
    assert (found["provisional"], rated(solves(count=9))["provisional"]) == (False, True)


def test_twice_as_fast_is_about_400_more_and_is_dealt_harder_boards(rated):
    slow, quick = rated(solves(95_000)), rated(solves(45_000))
    assert 370 < quick["rating"] - slow["rating"] < 400
    assert slow["for_me"][0]["width"] < rated(solves(15_000))["for_me"][0]["width"]


def test_hints_count_against_it(rated):
    hinted = solves()
    hinted[-1]["logs"][0]["moves"].insert(0, {"do": "hint", "at": hinted[-1]["opened"]})
    assert rated(hinted)["rating"] < rated(solves())["rating"]


def test_a_replay_an_impossible_time_a_shown_solution_and_a_toy_count_for_nothing(rated):
    at, code = ms("2026-06-09T10:00"), CODES[-1]
    shown = [save_of(code, [{"do": "reveal", "at": at}]), save_of(code, placing(prove(code).solution, at + 9), round=2)]
    others = [
        solved_save(CODES[0], at, round=2, elapsed=5000),
        solved_save(CODES[-2], at, elapsed=50),
        solved_save(TINY, at),
    ]
    assert rated(solves(count=5), shown, others) == rated(solves(count=5))
