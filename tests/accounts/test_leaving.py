"""Deleting accounts, and giving up rights."""

import uuid
from datetime import timedelta
from functools import partial

import pytest
from django.contrib.admin.models import LogEntry
from django.db import connection, transaction
from django.test import Client
from django.utils import timezone

from accounts import deletion
from accounts.models import User
from play import tasks
from play.groups import membership
from play.models import KeptResult, Save
from tests.accounts.steps import sign_in, sign_up, signed_in_as
from tests.making import PASSWORD, TINY, Api, approved, at_once, daily_solve, make_user, many_solved_saves, solved_save

pytestmark = pytest.mark.django_db

RIGHTS = {"is_active": "on", "is_staff": "on", "is_superuser": "on"}


def delete_own(user):
    (client := sign_in(user.email)).post("/accounts/reauthenticate/", {"password": PASSWORD})
    return client.post("/accounts/delete/", {"email": user.email})


def delete_on_its_page(client, user):
    return client.post(f"/admin/accounts/user/{user.pk}/delete/", {"post": "yes"})


def delete_from_the_list(client, user):
    form = {"action": "delete_selected", "_selected_action": user.pk, "post": "yes"}
    return client.post("/admin/accounts/user/", form)


def take_away(right, client, user):
    form = {name: value for name, value in RIGHTS.items() if name != right}
    return client.post(f"/admin/accounts/user/{user.pk}/change/", form)


DELETIONS = [lambda client, user: delete_own(user), delete_on_its_page, delete_from_the_list]
REMOVALS = [*DELETIONS, *(partial(take_away, right) for right in RIGHTS)]


def administrators():
    return User.objects.filter(is_active=True, is_staff=True, is_superuser=True).count()


@pytest.mark.parametrize("delete", DELETIONS)
def test_an_editors_history_outlives_their_account_and_their_email_does_not(editor, administrator, delete):
    admin = sign_in(administrator.email)
    admin.post("/admin/accounts/user/", {"action": "make_editor", "_selected_action": editor.pk})
    sign_in(editor.email).post(f"/admin/puzzles/board/{approved(1).pk}/change/", {"do": "publish"})
    made = list(LogEntry.objects.filter(user=editor).values_list("pk", flat=True))
    delete(admin, editor)
    assert not User.objects.filter(pk=editor.pk).exists()
    assert LogEntry.objects.filter(pk__in=made).count() == len(made) > 0
    assert not LogEntry.objects.filter(object_repr__contains=editor.email).exists()
    assert list(admin.get("/admin/accounts/user/").context["cl"].result_list) == [administrator]


@pytest.mark.parametrize("remove", REMOVALS)
def test_the_only_administrator_stays_until_there_is_another(administrator, remove):
    admin = sign_in(administrator.email)
    assert "no administrator" in remove(admin, administrator).text
    assert administrators() == 1
    make_user("second@example.com", is_staff=True, is_superuser=True)
    remove(admin, administrator)
    assert administrators() == 1


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("remove", [delete_from_the_list, partial(take_away, "is_superuser")])
def test_two_administrators_cannot_remove_each_other_at_once(administrator, remove):
    pair = [administrator, make_user("second@example.com", is_staff=True, is_superuser=True)]
    at_once([partial(remove, sign_in(one.email), other) for one, other in (pair, pair[::-1])])
    assert administrators() == 1


def test_a_device_is_told_to_drop_a_deleted_account_but_not_one_that_is_merely_missing(user):
    phone, restored = sign_in(user.email), Client()
    delete_own(user)
    cookies = phone.get("/api/v1/me/").cookies
    assert cookies["tatami_deleted"].value == str(user.player.uuid)
    assert cookies["tatami_account"].value == ""
    restored.cookies["tatami_account"] = str(uuid.uuid4())
    assert "tatami_deleted" not in restored.get("/api/v1/me/").cookies


def test_an_account_is_closed_at_once_and_background_work_erases_what_the_request_could_not(api, user, monkeypatch):
    api.sync(solved_save(TINY))
    monkeypatch.setattr(deletion, "SECONDS_IN_A_REQUEST", 0)
    assert "will be erased in the next few minutes" in Client().get(delete_own(user)["Location"]).text
    assert api.try_sync(solved_save(TINY, round=2)).json()["code"] == "signed_out"
    assert signed_in_as(sign_up(user.email)) == user.email
    assert Save.objects.count() == 1
    tasks.erase_players()
    assert Save.objects.count() == User.objects.filter(pk=user.pk).count() == 0


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("delete", DELETIONS)
@pytest.mark.thorough
def test_no_transaction_of_a_deletion_grows_with_the_account_or_its_groups(user, administrator, clock, delete):
    Api(user).sync(daily_solve(9), *many_solved_saves(199))
    Api(user).sync(*many_solved_saves(400)[200:])
    friend, joined = make_user("friend@example.com"), timezone.now()
    for number in range(20):
        membership.join(
            friend.player, membership.create(user.player, str(number), "Otter", joined).invite, "Heron", joined
        )
    clock.shift(timedelta(days=7))
    admin, statements = sign_in(administrator.email), [[]]

    def note(execute, sql, values, many, context):
        if sql.startswith(("INSERT", "UPDATE", "DELETE")):
            statements[-1].append(values)
            transaction.on_commit(lambda: statements.append([]))
        return execute(sql, values, many, context)

    with connection.execute_wrapper(note):
        delete(admin, user)
    assert not User.objects.filter(pk=user.pk).exists()
    assert KeptResult.objects.count() == 20
    assert max(map(len, statements)) < 25
    assert max(len(values) for each in statements for values in each) < 110


@pytest.mark.django_db(transaction=True)
def test_an_account_that_is_deleted_while_it_syncs_is_gone_and_each_sync_ends_cleanly():
    saves = many_solved_saves(60)

    def sync_until_refused(api, share):
        replies = (api.try_sync(save) for save in share)
        return next((reply.json()["code"] for reply in replies if reply.status_code != 200), "signed_out")

    for number in range(8):
        user = make_user(f"player{number}@example.com")
        syncs = [partial(sync_until_refused, Api(user), saves[start::3]) for start in range(3)]
        page, *refusals = at_once(
            [partial(sign_in(user.email).post, "/accounts/delete/", {"email": user.email}), *syncs]
        )
        assert page["Location"] == "/accounts/deleted/"
        assert refusals == ["signed_out"] * 3
        assert User.objects.count() == Save.objects.count() == 0
