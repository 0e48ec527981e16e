from datetime import date, datetime
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from play.saves.checks import RejectedSave, check
from play.saves.merging import merge, merge_all
from play.saves.moves import replay
from play.streaks import counting
from puzzles import days
from puzzles.engine.code import decode
from tests.making import TINY, save_of, vectors

MOVES = st.lists(
    st.sampled_from([{"do": "hint", "at": 9}, {"do": "hint", "at": 10}, {"do": "undo", "at": 9}]), max_size=4
)
SAVES = st.builds(
    save_of,
    st.just(TINY),
    st.just([]),
    logs=st.lists(st.fixed_dictionaries({"moves": MOVES, "elapsed": st.integers(0, 5)}), min_size=1, max_size=3),
    mode=st.sampled_from(["daily", "link"]),
    opened=st.integers(0, 3),
    date=st.sampled_from([None, "2026-06-10"]),
)


def named(cases):
    return pytest.mark.parametrize("case", cases, ids=lambda case: case["name"])


def holds(save, moves):
    return any(log["moves"][: len(moves)] == moves for log in save["logs"])


@named(vectors("moves"))
def test_replay(case):
    outcome = replay(decode(case["code"]), case["moves"])
    assert [list(patch) for patch in outcome.patches] == case["patches"]
    assert (outcome.solved, outcome.hints, outcome.revealed_at) == (case["solved"], case["hints"], case["revealed_at"])


def is_valid(save):
    try:
        return bool(check(save))
    except RejectedSave:
        return False


@named(vectors("saves"))
def test_check(case):
    assert is_valid(case["save"]) is case["valid"]


@named(vectors("merges"))
def test_merge(case):
    assert merge(case["one"], case["other"]) == case["merged"]


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(SAVES, SAVES, SAVES)
def test_merging_is_commutative_associative_and_idempotent_and_keeps_every_move(a, b, c):
    whole = merge(merge(a, b), c)
    assert merge(a, b) == merge(b, a)
    assert merge(a, merge(b, c)) == whole == merge(whole, whole) == merge(whole, b)
    assert all(holds(whole, log["moves"]) for save in (a, b, c) for log in save["logs"])


def test_three_devices_with_lost_repeated_and_reordered_messages_lose_no_move():
    """Beside each copy goes the list of logs that have reached it. It must hold those, and nothing but those."""
    for seed in range(40):
        rng, copies, heard, post = Random(seed), [save_of(TINY, [])] * 4, [{()}] * 4, []
        for at in range(40):
            device = rng.randint(1, 3)
            moves = [*rng.choice(copies[device]["logs"])["moves"], {"do": "hint", "at": at}]
            arriving = [(device, save_of(TINY, moves), {tuple(move["at"] for move in moves)})]
            post += [(0, copies[device], heard[device]), (device, copies[0], heard[0])] * rng.randint(0, 2)
            rng.shuffle(post)
            arriving += [post.pop() for _ in range(len(post) // 2)]
            for receiver, save, logs in arriving:
                copies[receiver], heard[receiver] = merge(copies[receiver], save), heard[receiver] | logs
                begun = {log[:length] for log in heard[receiver] for length in range(len(log))}
                held = [tuple(move["at"] for move in log["moves"]) for log in copies[receiver]["logs"]]
                assert sorted(held) == sorted(heard[receiver] - begun)


@named(vectors("streaks")["streaks"])
def test_streak(case):
    days = [set(map(date.fromisoformat, case[name])) for name in ("solved", "credited", "forgiven")]
    streak = counting.count(*days, date.fromisoformat(case["today"]))
    began = streak.began and str(streak.began)
    assert streak._asdict() | {"frozen": list(map(str, streak.frozen)), "began": began} == case["streak"]


@named(vectors("streaks")["on_time"])
def test_on_time(case):
    finished = datetime.fromisoformat(f"{case['finished']}Z")
    assert days.is_on_time(date.fromisoformat(case["day"]), finished) is case["on_time"]


def test_a_merge_keeps_the_fields_of_a_later_release_that_can_be_stored():
    one, other = save_of(TINY, [], homework={"id": 7}, note="b"), save_of(TINY, [], note="a", bad="\0", big="x" * 2000)
    assert merge_all([one, other]) == merge_all([other, one]) == save_of(TINY, [], homework={"id": 7}, note="a")
