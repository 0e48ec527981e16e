"""What one request may cost, and what one account may hold. The limits are scaled down, to keep these quick."""

import json

import pytest
from django.db import connection
from django.db.models import Sum
from django.utils import timezone

from play.models import ChangeCounter, Save, Solve
from play.saves import checks, quotas, replies, solves, sync
from play.saves.batches import Batch
from tests.making import TINY, at_once, many_solved_saves, placing, save_of, solved_save

pytestmark = pytest.mark.usefixtures("clock")

TOP, BOTTOM = [0, 0, 1, 3], [1, 0, 1, 3]
BOUND = 25_000
HINT = [{"do": "hint", "at": 5000}]


@pytest.fixture
def big_rounds(api, monkeypatch):
    """Ten stored rounds, of which two fit in a request's bounds."""
    saves = [save_of(TINY, placing([TOP] * 240), round=number) for number in range(1, 11)]
    api.sync(*saves)
    monkeypatch.setattr(sync, "MAX_STORED_BYTES", BOUND)
    monkeypatch.setattr(replies, "MAX_BYTES", BOUND)
    return saves


@pytest.fixture
def replays(monkeypatch):
    """For each log that is replayed, how deep in transactions that was."""
    depths, replay = [], solves.replay
    monkeypatch.setattr(solves, "replay", lambda *given: depths.append(len(connection.atomic_blocks)) or replay(*given))
    return depths


def test_naming_one_big_save_many_times_gets_a_small_reply_that_accepts_them_all(api, big_rounds):
    reply = api.sync(*[save_of(TINY, [])] * 40)
    assert {result["status"] for result in reply["results"]} == {"accepted"}
    assert [result["save"] for result in reply["results"]] == [big_rounds[0]] * 2 + [save_of(TINY, [])] * 38
    assert big_rounds[0] in [entry["save"] for entry in reply["saves"]]


def test_a_plain_request_that_names_many_big_saves_passes_when_it_is_repeated(api, big_rounds):
    too_many = save_of(TINY, [], logs=[{"moves": placing([BOTTOM], at), "elapsed": 0} for at in range(checks.MAX_LOGS)])
    items = [too_many, too_many | {"round": 2}, *(save_of(TINY, HINT, round=number) for number in range(3, 11))]
    tries = [api.try_sync(*items) for _ in range(5)]
    assert [response.status_code for response in tries] == [429] * 4 + [200]
    assert tries[0].json()["code"] == "send_again"
    results = tries[-1].json()["results"]
    assert [result["status"] for result in results] == ["refused"] * 2 + ["accepted"] * 8
    assert all(HINT in [log["moves"] for log in result["save"]["logs"]] for result in results[2:])
    assert [len(row.data["logs"]) for row in Save.objects.order_by("round")] == [1] * 2 + [2] * 8


@pytest.mark.parametrize("rounds", [range(1, 11), [1] * 10], ids=["many saves", "one save"])
def test_a_brief_request_defers_what_is_past_its_bounds(api, big_rounds, rounds):
    results = api.sync(*(save_of(TINY, HINT, round=number) for number in rounds), brief=True)["results"]
    assert [result["status"] for result in results] == ["accepted"] * 2 + ["deferred"] * 8


def test_a_brief_reply_is_bounded_when_its_own_items_make_a_save_big(api, monkeypatch):
    monkeypatch.setattr(replies, "MAX_BYTES", BOUND)
    results = api.sync(*(save_of(TINY, placing([TOP] * 9, at)) for at in range(50)), brief=True)["results"]
    assert results[0]["status"] == "accepted"
    assert len(json.dumps(results, separators=(",", ":"))) < 1.1 * BOUND


def test_any_one_save_fits_a_request_and_its_reply(settings):
    assert min(sync.MAX_STORED_BYTES, replies.MAX_BYTES) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE > checks.MAX_SAVE_BYTES


def test_only_the_round_that_changed_is_replayed_and_not_under_the_lock(api, replays):
    shown = save_of(TINY, [{"do": "reveal", "at": 5}])
    api.sync(shown, *(save_of(TINY, HINT, round=number) for number in range(2, 200)))
    replays.clear()
    api.sync(solved_save(TINY, round=200), shown)
    assert replays == [len(connection.atomic_blocks)]
    assert Solve.objects.get().revealed


@pytest.mark.parametrize("quota", ["MAX_BYTES", "MAX_ROUNDS"])
def test_a_full_account_refuses_more_and_keeps_what_it_has(api, monkeypatch, quota):
    saves = [save_of(TINY, HINT, round=number) for number in range(1, 5)]
    api.sync(*saves[:2])
    monkeypatch.setattr(quotas, quota, 3 * len(checks.text_of(saves[0])) if quota == "MAX_BYTES" else 3)
    reply = api.sync(*saves[2:], saves[0])
    assert [result.get("code") for result in reply["results"]] == [None, "quota", None]
    assert reply["results"][1]["detail"].startswith("Your account is full.")
    assert [entry["save"] for entry in reply["saves"]] == saves[:3]


def test_an_account_is_charged_for_what_it_holds_now(api):
    for moves in (HINT, HINT * 2, HINT, HINT * 9):
        api.sync(save_of(TINY, moves), save_of(TINY, moves, round=2))
    assert ChangeCounter.objects.get().bytes == Save.objects.aggregate(total=Sum("size"))["total"]
    assert ChangeCounter.objects.get().rounds == 2


@pytest.mark.django_db(transaction=True)
def test_syncs_at_once_cannot_pass_a_quota(user, monkeypatch):
    monkeypatch.setattr(quotas, "MAX_ROUNDS", 3)
    answers = at_once(
        [
            lambda save=save: sync.sync(user.player, [save], None, timezone.now(), network="")
            for save in many_solved_saves(8)
        ]
    )
    assert sum(answer["results"][0]["status"] == "accepted" for answer in answers) == 3
    assert Save.objects.count() == 3


def overtake_once(monkeypatch, user, save):
    """Have another device store a save between a batch's reading and its writing."""
    commit = Batch.commit

    def late_commit(batch, now, network):
        monkeypatch.setattr(Batch, "commit", commit)
        sync.sync(user.player, [save], None, now, network="")
        return commit(batch, now, network)

    monkeypatch.setattr(Batch, "commit", late_commit)


def test_a_sync_that_is_overtaken_on_its_round_merges_again(api, user, monkeypatch):
    overtake_once(monkeypatch, user, save_of(TINY, HINT))
    [result] = api.sync(save_of(TINY, placing([TOP])), brief=True)["results"]
    assert len(result["save"]["logs"]) == 2
    assert Save.objects.get().data == result["save"]


def test_a_sync_that_is_overtaken_on_another_board_hears_of_it(api, user, monkeypatch):
    [other] = many_solved_saves(1)
    overtake_once(monkeypatch, user, other)
    reply = api.sync(save_of(TINY, HINT), brief=True)
    assert [entry["save"] for entry in reply["saves"]] == [other]
    assert reply["cursor"]["change"] == 2
