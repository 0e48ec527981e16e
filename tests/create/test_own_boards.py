"""My boards on the server: versions that are added and removed, in any order."""

from itertools import permutations
from uuid import uuid4

import pytest

from play.create import own_boards as keeping
from play.models import OwnBoard, RemovedVersion
from tests.making import TINY, Api, at_once, make_user


def version_of(earlier=None, **fields):
    board = {"key": str(uuid4()), "width": 3, "height": 2, "code": TINY, "patches": [], "title": "", "setter": ""}
    replaces = [earlier["version"]] if earlier else []
    return (earlier or board) | {"version": str(uuid4()), "edited": 1, "replaces": replaces} | fields


def sync(api, **changes):
    response = api.post("my-boards/sync/", {"account": str(api.user.player.uuid), **changes})
    assert response.status_code == 200, response.content
    return response.json()


def titles(api):
    return sorted(board["title"] for board in sync(api)["boards"])


def test_an_unfinished_board_follows_its_account_alone(api, guest_api, user):
    draft = version_of(code="", patches=[[0, 0, 2, 2]], title="<b>Two\nlines", setter="Ōtter 🦦")
    assert sync(api, add=[draft])["boards"] == []
    del draft["replaces"]
    assert sync(Api(user))["boards"] == [draft | {"title": "<b>Two lines"}]
    assert api.client.get("/accounts/data/").json()["own_boards"] == sync(api)["boards"]

    other = Api(make_user("other@example.com"))
    assert sync(other, remove=[draft["version"]])["boards"] == []
    assert other.post("my-boards/sync/", {"account": str(user.player.uuid)}).json()["code"] == "wrong_account"
    assert guest_api.post("my-boards/sync/", {"account": str(user.player.uuid)}).json()["code"] == "signed_out"
    assert titles(api) == ["<b>Two lines"]
    user.delete()
    assert not OwnBoard.objects.exists()


@pytest.mark.thorough
def test_edits_on_two_devices_are_both_kept_and_a_deletion_holds_in_any_order(api):
    first, doomed = version_of(title="First"), version_of(title="Deleted")
    requests = [
        {"add": [first, doomed]},
        {"add": [version_of(first, title="Phone")]},
        {"add": [version_of(first, title="Laptop")]},
        {"remove": [doomed["version"]]},
    ]
    for order in permutations(requests):
        OwnBoard.objects.all().delete()
        RemovedVersion.objects.all().delete()
        for changes in (*order, requests[0]):
            sync(api, **changes)
        assert titles(api) == ["Laptop", "Phone"]


def test_a_device_learns_what_was_deleted_and_what_the_server_has_lost(api, monkeypatch):
    monkeypatch.setattr(keeping, "MOST_REMOVALS", 1)
    long_gone, deleted, lost = (str(uuid4()) for _ in range(3))
    sync(api, remove=[long_gone, deleted])
    reply = sync(api, have=[long_gone, deleted, lost])
    assert reply["gone"] == [deleted]
    assert set(reply["missing"]) == {long_gone, lost}


@pytest.mark.parametrize("fault", [{"code": "a3x2-w"}, {"width": 4}, {"patches": [[1, 1, 2, 2]]}])
def test_a_bad_version_replaces_nothing_and_holds_up_no_other(api, fault):
    first = version_of(title="First")
    bad = version_of(first, **fault)
    [refusal] = sync(api, add=[first, bad, version_of(title="Next")])["refused"]
    assert (refusal["version"], refusal["code"]) == (bad["version"], "bad_board")
    assert titles(api) == ["First", "Next"]


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("limit", [("MOST_BOARDS", 2), ("MOST_BYTES", 2 * len(TINY))])
def test_the_quota_holds_against_requests_at_once_and_lets_an_edit_through(user, monkeypatch, limit):
    monkeypatch.setattr(keeping, *limit)
    api, first = Api(user), version_of()
    sync(api, add=[first])
    replies = at_once([lambda device=device: sync(device, add=[version_of()]) for device in (Api(user), Api(user))])
    assert [refusal["code"] for reply in replies for refusal in reply["refused"]] == ["quota"]
    sync(api, add=[version_of(first, title="Edited")])
    assert titles(api) == ["", "Edited"]
