"""What races keep about a player, and who may see or remove it."""

import csv
import io
from datetime import timedelta
from random import Random

import pytest
from django.contrib.admin.models import LogEntry

from accounts.models import User
from play import nicknames, tasks
from play.models import Race, RaceBoard, Seat
from play.races import spreadsheet
from puzzles import dailies
from puzzles.engine.board import Game
from puzzles.models import Daily
from tests.groups.friends import Friend, code_of, gather
from tests.making import PASSWORD
from tests.races.racers import Racer, lobby, running, wait

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


def submit(racer, page, **form):
    form["csrfmiddlewaretoken"] = racer.client.cookies["csrftoken"].value
    assert racer.client.post(f"/accounts/{page}/", form).status_code == 302


def sign_in(racer, user):
    submit(racer, "login", login=user.email, password=PASSWORD)
    assert racer.post("me/guest-progress/", {"account": str(user.player.uuid)}).status_code == 204


def test_a_seat_follows_its_guest_into_an_account_and_is_not_the_next_persons(clock, user):
    otter, _ = running(clock, "Otter", "Heron")
    otter.solve()
    sign_in(otter, user)
    assert otter.read("board/")["number"] == 2
    assert Racer("Otter", user, otter.code).read("seat/")["seat"]["is_host"]
    submit(otter, "logout")
    assert otter.read("seat/")["seat"] is None
    assert code_of(otter.look("board/")) == (403, "not_joined")


def test_an_account_that_has_a_seat_keeps_it_and_takes_on_the_guests_hosting(user):
    (guest,) = lobby("Otter")
    Racer("Heron", user, guest.code).join()
    sign_in(guest, user)
    assert guest.read("seat/")["seat"].items() >= {"nickname": "Heron", "is_host": True}.items()
    assert guest.table() == [("Heron",)]


def test_signing_in_does_not_undo_a_removal(user):
    host, otter = lobby("Heron", "Otter")
    host.act("players/2/remove")
    sign_in(otter, user)
    assert code_of(otter.act("join", nickname="Fox")) == (403, "removed")


def test_a_race_does_not_wait_for_an_account_that_took_on_a_removal(clock, user):
    host, guest = running(clock, "Heron", "Otter", boards=1)
    Racer("Fox", user, host.code).join()
    host.act("players/2/remove")
    host.solve()
    sign_in(guest, user)
    assert guest.read("seat/")["removed"]
    assert host.read()["state"] == "over"


def test_the_opener_takes_on_no_removal(clock, user):
    opener = Racer("Fox", user).open()
    heron, guest = Racer("Heron", code=opener.code), Racer("Otter", code=opener.code)
    assert heron.join().status_code == guest.join().status_code == 200
    assert opener.act("players/3/remove").status_code == 200
    sign_in(guest, user)
    assert guest.act("take-over").json()["seat"]["is_host"]


def test_a_refused_join_gives_no_cookie_that_could_replace_a_seated_one():
    (host,) = lobby("Otter")
    assert "sessionid" not in Racer("Otter", code=host.code).join().cookies


def test_a_players_results_are_listed_latest_first(clock, user, guest_api, monkeypatch):
    monkeypatch.setattr("play.races.standings.PAGE", 2)
    (heron,) = running(clock, "Heron")
    otter = Racer("Otter", user, heron.code)
    otter.join()
    for racer in (heron, otter):
        wait(clock, 2)
        racer.solve()
    heron.act("end")
    otter.open().act("end")
    wait(clock, 1)
    watched = otter.open(nickname=None).code
    first = otter.get("races/").json()
    assert [(race["code"], race["rank"]) for race in first["races"]] == [(watched, None), (heron.code, 2)]
    assert first["races"][1].items() >= {"state": "over", "solved": 1, "elapsed_ms": 4000, "player_count": 2}.items()
    assert not first["more"]
    newest = otter.open().code
    assert otter.get("races/").json()["races"][0]["code"] == newest
    assert [race["code"] for race in otter.get("races/?page=2").json()["races"]] == [heron.code]
    assert code_of(guest_api.get("races/")) == (403, "signed_out")


def test_a_groups_race_shows_to_its_members_alone_while_it_is_open(clock, guest_api):
    group, otter, heron = gather("Otter", "Heron")
    fox, host, path = Friend("Fox"), Racer("Otter", otter.user), f"groups/{group['id']}/race/"
    assert heron.read(group, "race/") == {"race": None}
    for outsider in (Racer("Fox", fox.user), Racer("Guest")):
        assert code_of(outsider.try_open(group=group["id"])) == (404, "not_found")
    host.open(group=group["id"])
    shown = heron.read(group, "race/")["race"]
    assert shown.items() >= {"code": host.code, "player_count": 1, "host_nickname": "Otter"}.items()
    assert [fox.get(path).status_code, guest_api.get(path).status_code] == [404, 403]
    assert code_of(Racer("Heron", heron.user).try_open(group=group["id"])) == (409, "race_open")
    host.act("end")
    assert heron.read(group, "race/") == {"race": None}
    host.code = host.act("rematch").json()["code"]
    assert heron.read(group, "race/")["race"]["code"] == host.code
    wait(clock, 151)
    assert Racer("Heron", heron.user).open(group=group["id"]).code == heron.read(group, "race/")["race"]["code"]
    otter.act(group, "delete/")
    assert host.read()["state"] == "waiting"


def test_a_rematch_does_not_hide_a_lobby_that_its_group_has_opened_since():
    group, otter, heron = gather("Otter", "Heron")
    host = Racer("Otter", otter.user).open(group=group["id"])
    host.act("end")
    other = Racer("Heron", heron.user).open(group=group["id"])
    host.code = host.act("rematch").json()["code"]
    assert host.read()["state"] == "waiting"
    assert otter.read(group, "race/")["race"]["code"] == other.code


def test_the_host_gets_a_spreadsheet_at_the_end(clock):
    host, formula, quoted = running(clock, None, "=1+1", 'かわうそ, "Jr"')
    wait(clock, 1.5)
    quoted.solve()
    assert code_of(host.look("csv/")) == (409, "not_over")
    host.act("end")
    assert code_of(formula.look("csv/")) == (403, "not_host")
    response = host.client.get(f"/api/v1/races/{host.code}/csv/", HTTP_ACCEPT="text/csv")
    assert response["Content-Disposition"] == f'attachment; filename="race-{host.code}.csv"'
    assert list(csv.reader(io.StringIO(response.content.decode("utf-8-sig")))) == [
        ["Nickname", "Rank", "Boards solved", "Time (seconds)", "Board 1 (seconds)", "Board 2 (seconds)"],
        ['かわうそ, "Jr"', "1", "1", "1.5", "1.5", ""],
        ["'=1+1", "", "0", "", "", ""],
    ]


def test_nicknames_stay_text_in_a_spreadsheet():
    for nickname in ("=A1", "+1", "-1", "@SUM(A1)", "\uff1d1+1", "007", "1/2", "1e5", "(5)", "$5", "May 3", "TRUE"):
        assert spreadsheet.as_text(nickname) == f"'{nickname}"
    for nickname in ("Otter", "Player 1", "May", "かわうそ", "🦦"):
        assert spreadsheet.as_text(nickname) == nickname


def test_no_race_leads_to_a_daily_that_is_still_to_come(clock, entries):
    tomorrow = dailies.today() + timedelta(days=1)
    coming = [dailies.ensure(tomorrow, Random(1), game=game).board for game in Game]
    otter = Racer("Otter")
    for board in coming:
        for numbers in ([board.code], [str(tomorrow)], [board.pk], [Daily.objects.get(board=board).number + 1000]):
            assert otter.try_open(game=board.game, numbers=numbers).status_code == 400
        otter.open(game=board.game, difficulty=board.difficulty, code=board.code, date=str(tomorrow))
    assert not RaceBoard.objects.filter(code__in=[board.code for board in coming]).exists()


def test_a_seat_is_in_the_download_and_goes_with_the_account(clock, user):
    otter = Racer("Otter", user).open()
    heron = Racer("Heron", code=otter.code)
    heron.join()
    otter.act("start")
    wait(clock, 7)
    otter.solve()
    alone = otter.open().code
    kept = otter.client.get("/accounts/data/").json()["races"]
    assert [(seat["nickname"], seat["times_ms"]) for seat in kept] == [("Otter", [3000]), ("Otter", [])]
    assert len(heron.table()) == 2
    user.delete()
    assert heron.table("solved") == [("", 1), ("Heron", 0)]
    assert heron.read()["host_gone"]
    assert not Race.objects.filter(code=alone).exists()


@pytest.mark.parametrize("route", ["races/", "races/{}/join/", "groups/"])
def test_an_account_that_is_deleted_during_its_request_is_told_to_sign_in(user, monkeypatch, route):
    (host,), clean = lobby("Heron"), nicknames.clean

    def delete_and_clean(text, **limits):
        User.objects.filter(pk=user.pk).delete()
        return clean(text, **limits)

    monkeypatch.setattr(nicknames, "clean", delete_and_clean)
    reply = Racer("Otter", user).post(route.format(host.code), {"name": "Den", "nickname": "Otter"})
    assert code_of(reply) == (403, "signed_out")


def test_old_races_are_cleaned_up(clock, user):
    (guest,) = running(clock, "Otter")
    guest.act("end")
    unstarted = guest.act("rematch").json()["code"]
    member = Racer("Heron", user).open()
    member.act("start")

    def left_after(days):
        clock.shift(timedelta(days=days))
        tasks.clean_up()
        return set(Race.objects.values_list("code", flat=True))

    assert left_after(1) == {guest.code, unstarted, member.code}
    assert left_after(1) == {guest.code, member.code}
    assert guest.read()["rematch"] is None
    assert left_after(29) == {member.code}
    assert left_after(335) == set()
    assert not Seat.objects.exists()
    assert not RaceBoard.objects.exists()


def test_an_administrator_removes_a_nickname_or_a_race_and_an_editor_cannot(client, administrator, editor):
    host, _ = lobby("Rude", "Player 1")
    race, seat = Race.objects.get(), Seat.objects.get(nickname="Rude")
    client.force_login(editor)
    assert [client.get(f"/admin/play/{name}/").status_code for name in ("race", "seat")] == [403, 403]
    client.force_login(administrator)
    assert host.table()[0] == ("Rude",)
    assert b"Rude" in client.get(f"/admin/play/seat/?race={race.pk}").content
    for page in (f"race/?q={race.code}", f"race/{race.pk}/change/", f"race/{race.pk}/delete/"):
        assert race.code in client.get(f"/admin/play/{page}").content.decode()
    client.post("/admin/play/seat/", {"action": "remove_nickname", "_selected_action": [seat.pk]})
    assert host.table() == [("Player 2",), ("Player 1",)]
    assert "Rude" not in LogEntry.objects.get().object_repr
    client.post("/admin/play/race/", {"action": "delete_selected", "_selected_action": [race.pk], "post": "yes"})
    assert host.look().status_code == 404
