"""Deleting accounts, and giving up rights."""

import uuid
from functools import partial

import pytest
from django.contrib.admin.models import LogEntry
from django.test import Client

from accounts.models import User
from tests.accounts.steps import sign_in
from tests.making import PASSWORD, approved, at_once, make_user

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
    assert cookies["tatami_deleted"].value == str(user.uuid)
    assert cookies["tatami_account"].value == ""
    restored.cookies["tatami_account"] = str(uuid.uuid4())
    assert "tatami_deleted" not in restored.get("/api/v1/me/").cookies
