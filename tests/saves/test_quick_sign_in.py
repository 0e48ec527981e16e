from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import User
from play.models import Save
from tests.making import TINY, solved_save

pytestmark = pytest.mark.usefixtures("clock")

ENDINGS = {
    "signing out": lambda settings: Session.objects.all().delete(),
    "expiry": lambda settings: Session.objects.update(expire_date=timezone.now()),
    "a new password": lambda settings: User.objects.update(password="another"),
    "closing the account": lambda settings: User.objects.update(is_active=False),
    "deleting the account": lambda settings: User.objects.all().delete(),
    "a new secret key": lambda settings: setattr(settings, "SECRET_KEY", "another"),
    "another backend": lambda settings: setattr(settings, "AUTHENTICATION_BACKENDS", []),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_the_end_of_a_sign_in_stops_the_very_next_sync(api, settings, ending):
    api.sync()
    ENDINGS[ending](settings)
    assert api.try_sync(solved_save(TINY)).json()["code"] == "signed_out"
    assert not Save.objects.exists()


def test_a_settled_sign_in_needs_no_orm_query(api):
    api.sync()
    with CaptureQueriesContext(connection) as queries:
        api.sync()
    assert [query["sql"] for query in queries if '"django_session"' in query["sql"]] == []


def test_a_days_first_sync_renews_the_sign_in(api, clock):
    before = Session.objects.get().expire_date
    clock.shift(timedelta(days=1))
    api.sync()
    assert Session.objects.get().expire_date == before + timedelta(days=1)
