import pytest
from django.utils import timezone

from play.dashboard import first_run
from play.dashboard.models import Backup
from tests.play.admin.visiting import as_user
from tests.servers import free_port


def test_the_list_empties_as_the_site_is_set_up(settings, administrator, editor):
    assert [lack.what for lack in first_run.lacks()] == ["A public name", "Mail", "A contact", "A recent backup"]
    assert ["still lacks" in as_user(user).get("/admin/").text for user in (administrator, editor)] == [True, False]
    settings.IS_PUBLIC, settings.HTTPS, settings.EMAIL_URL, settings.CONTACT_EMAIL = (
        True,
        True,
        "smtp://x",
        "a@b.example",
    )
    Backup.objects.create(ended=timezone.now())
    assert list(first_run.lacks()) == []


@pytest.mark.parametrize("state", ["unset", "down", "up"])
def test_the_test_email_says_what_happened(settings, administrator, editor, mailoutbox, state):
    settings.EMAIL_URL = "" if state == "unset" else "smtp://127.0.0.1"
    if state == "down":
        settings.EMAIL_BACKEND, settings.EMAIL_HOST, settings.EMAIL_PORT = (
            "config.server.mail.EmailBackend",
            "127.0.0.1",
            free_port(),
        )
    assert as_user(editor).post("/admin/test-mail/").status_code == 403
    page = as_user(administrator).post("/admin/test-mail/", follow=True).text
    assert ("Nothing was sent" in page, [mail.to for mail in mailoutbox]) == (
        (False, [[administrator.email]]) if state == "up" else (True, [])
    )
