"""What the server sends for a group's page, an invitation and a QR code."""

from uuid import uuid4

import pytest
import segno
from django.utils import timezone

from frontend import rates
from play.groups import membership
from tests.making import make_user

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


@pytest.fixture
def group(user):
    return membership.create(user.player, "<i>Breakfast</i>", "Otter", timezone.now())


def assert_secret(response):
    assert response["Cache-Control"] == "private, no-store"
    assert response["Referrer-Policy"] == "no-referrer"
    assert "noindex" in response["X-Robots-Tag"]


def test_a_groups_page_is_public_and_tells_nothing(client, user, group):
    nobodys = str(uuid4())
    frame = client.get(f"/friends/{nobodys}/").text
    client.force_login(user)
    response = client.get(f"/friends/{group.pk}/")
    assert response.text == frame.replace(nobodys, str(group.pk))
    assert response["Cache-Control"].startswith("public")
    assert not response.cookies


@pytest.mark.parametrize("is_signed_in", [False, True])
def test_an_invitation_shows_the_name_as_text_and_no_more(client, group, is_signed_in):
    if is_signed_in:
        client.force_login(make_user("stranger@example.com"))
    response = client.get(f"/g/{group.invite}/")
    assert_secret(response)
    assert "&lt;i&gt;Breakfast" in response.text
    assert [text for text in ("<i>Breakfast", "Otter", str(group.pk)) if text in response.text] == []


def test_a_member_goes_straight_to_the_group(client, user, group):
    client.force_login(user)
    response = client.get(f"/g/{group.invite}/")
    assert_secret(response)
    assert response["Location"] == f"/friends/{group.pk}/"


def test_an_old_link_looks_like_one_that_never_was(client, user, group):
    membership.replace_invite(group.pk, user.player)
    old, unknown = client.get(f"/g/{group.invite}/"), client.get("/g/%00/")
    assert_secret(old)
    assert old.status_code == 404
    assert old.text == unknown.text


def test_trying_many_links_is_slowed(client, user, monkeypatch):
    monkeypatch.setitem(rates.PER_MINUTE, "invite", 2)
    client.force_login(user)
    assert [client.get("/g/none/").status_code for _ in range(3)] == [404, 404, 429]


def test_a_qr_code_is_of_this_sites_link(guest_api):
    rows = guest_api.post("qr/", {"path": "/g/abc/"}).json()["rows"]
    wanted = segno.make_qr("http://testserver/g/abc/", error="m").matrix
    assert [bytearray(map(int, row)) for row in rows] == list(wanted)


@pytest.mark.parametrize("path", ["", "https://example.com/", "@example.com", ".example.com/", "/" + "a" * 100])
def test_a_qr_code_is_refused_for_anything_else(guest_api, path):
    assert guest_api.post("qr/", {"path": path}).status_code == 400
