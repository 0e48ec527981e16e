from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from play import tasks
from play.clock import quotas, runs
from play.models import ClockRun
from puzzles import pools
from puzzles.engine.budget import NO_TIME_LIMIT
from puzzles.engine.proof import prove
from tests.making import PASSWORD, Api, at_once

pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture(autouse=True)
def _unhurried_deals(monkeypatch):
    deal = pools.deal_titled
    monkeypatch.setattr(pools, "deal_titled", lambda recipe, rng: deal(recipe, rng, NO_TIME_LIMIT))


def start(api, pace="standard"):
    return api.post("clock/runs/", {"pace": pace}).json()


def answer(api, run, **changes):
    body = {"number": run["number"], "patches": prove(run["board"]["code"]).solution}
    return api.post(f"clock/runs/{run['id']}/answers/", body | changes)


def test_a_run_climbs_in_waves(guest_api):
    run, seen = start(guest_api), []
    assert (run["number"], run["solved"], run["remaining_ms"], run["finished"]) == (1, 0, 60_000, False)
    for _ in range(10):
        before, run = run, answer(guest_api, run).json()
        seen.append(
            (
                before["board"]["width"],
                before["board"]["difficulty"],
                (run["remaining_ms"] - before["remaining_ms"]) // 1000,
            )
        )
    waves = [(6, "easy", 15), (6, "medium", 20), (7, "medium", 25), (7, "hard", 30)]
    assert seen == [*sorted(waves * 2, key=waves.index), (8, "hard", 35), (8, "hard", 33)]
    assert runs.bonus(40, "standard").seconds == 5


def test_the_relaxed_pace_triples_all_times_and_keeps_its_own_record_once_the_run_ends(api, clock):
    assert answer(api, start(api, "relaxed")).json()["remaining_ms"] == 225_000
    assert api.get("clock/records/").json()["paces"][1]["best"] == 0
    clock.shift(timedelta(minutes=4))
    assert api.get("clock/records/").json()["paces"] == [
        {"game": "patches", "pace": "standard", "best": 0, "runs": 0},
        {"game": "patches", "pace": "relaxed", "best": 1, "runs": 1},
    ]


def test_a_wrong_early_or_repeated_answer_earns_nothing(api, clock):
    run = start(api)
    assert answer(api, run, patches=[[0, 0, 6, 6]]).status_code == 400
    assert answer(api, run, number=2).status_code == 400
    assert answer(api, run).json() == answer(api, run).json()
    clock.shift(timedelta(hours=1))
    late = answer(api, run)
    assert (late.status_code, late.json()["solved"], late.json()["finished"]) == (200, 1, True)


def test_the_grace_does_not_pile_up_and_then_ends(api, clock):
    run = start(api)
    clock.shift(timedelta(seconds=62))
    run = answer(api, run).json()
    assert run["remaining_ms"] == 13_000
    clock.shift(timedelta(seconds=15.1))
    assert answer(api, run).status_code == 409
    assert api.get(f"clock/runs/{run['id']}/").json()["solved"] == 1


def test_time_spent_dealing_is_given_back(api, clock, monkeypatch):
    run, deal = start(api), pools.deal_titled
    monkeypatch.setattr(pools, "deal_titled", lambda *given: clock.shift(timedelta(seconds=5)) or deal(*given))
    assert answer(api, run).json()["remaining_ms"] == 75_000


def test_a_run_is_its_owners_alone(api, guest_api):
    for owner, stranger in [(api, guest_api), (guest_api, api), (guest_api, Api())]:
        run = start(owner)
        assert answer(stranger, run).status_code == stranger.get(f"clock/runs/{run['id']}/").status_code == 404


def test_a_guests_runs_join_the_account_and_old_ones_are_cleaned_up(guest_api, user, clock):
    run = answer(guest_api, start(guest_api)).json()
    start(Api())
    form = {
        "login": user.email,
        "password": PASSWORD,
        "csrfmiddlewaretoken": guest_api.client.cookies["csrftoken"].value,
    }
    guest_api.client.post("/accounts/login/", form)
    guest_api.post("me/guest-progress/", {"account": str(user.player.uuid)})
    assert Api(user).get("clock/records/").json()["active"] == run
    clock.shift(timedelta(days=91))
    tasks.clean_up()
    assert ClockRun.objects.get().player.account == user


@pytest.mark.django_db(transaction=True)
def test_concurrent_answers_bank_once(user):
    run = runs.start(user.player, "standard", Random(1), timezone.now)
    patches, copies = prove(run.boards.get().code).solution, [ClockRun.objects.get() for _ in range(6)]
    at_once([lambda copy=copy: runs.answer(copy, 1, patches, Random(2), timezone.now) for copy in copies])
    stored = ClockRun.objects.get()
    assert (stored.number, stored.boards.count(), stored.deadline - run.deadline) == (2, 2, timedelta(seconds=15))


def refusal_of(api):
    response = api.post("clock/runs/", {"pace": "standard"})
    assert response.json()["code"] == "quota"
    return response


@pytest.mark.parametrize("who", ["api", "guest_api"])
def test_a_days_runs_are_limited_and_the_last_can_still_be_played(request, who, clock, monkeypatch):
    monkeypatch.setattr(quotas, "PER_DAY", 1)
    api = request.getfixturevalue(who)
    run = start(api)
    assert refusal_of(api)["Retry-After"] == str(12 * 3600)
    assert answer(api, run).status_code == 200
    clock.shift(timedelta(hours=12))
    assert start(api)["number"] == 1


def test_a_full_account_starts_no_more_runs(api, monkeypatch):
    monkeypatch.setattr(quotas, "IN_ALL", 1)
    start(api)
    assert refusal_of(api).status_code == 409


@pytest.mark.parametrize("share", ["address", "site"])
def test_a_guest_who_drops_their_cookies_is_still_limited_and_a_player_is_not(api, monkeypatch, share):
    monkeypatch.setitem(quotas.GUESTS_PER_HOUR, share, 1)
    start(Api())
    assert "tatami_guest" not in refusal_of(Api()).cookies
    assert start(api)["number"] == 1


def test_quitting_ends_a_run_at_once_and_its_score_counts(guest_api, clock):
    run = answer(guest_api, start(guest_api)).json()
    clock.shift(timedelta(seconds=10))
    ended = guest_api.post(f"clock/runs/{run['id']}/end/", {}).json()
    assert ended["finished"]
    assert ended["spent_ms"] == 10_000
    assert answer(guest_api, run).status_code == 409
    records = guest_api.get("clock/records/").json()
    assert records["active"] is None
    assert records["paces"][0]["best"] == 1


def test_quitting_again_changes_nothing_and_nobody_quits_anothers_run(guest_api, api, clock):
    path = f"clock/runs/{start(guest_api)['id']}/end/"
    assert api.post(path, {}).status_code == 404
    assert guest_api.get("clock/records/").json()["active"]
    guest_api.post(path, {})
    deadline = ClockRun.objects.get().deadline
    clock.shift(timedelta(minutes=5))
    assert guest_api.post(path, {}).status_code == 200
    assert ClockRun.objects.get().deadline == deadline
