"""Building races for tests."""

from datetime import timedelta

from django.utils import timezone

from play.models import Race, Seat
from play.races import hosting
from puzzles.engine.proof import prove
from tests.making import Api, make_players


class Racer(Api):
    def __init__(self, nickname, user=None, code=None):
        super().__init__(user)
        self.nickname, self.code = nickname, code

    def try_open(self, **choices):
        return self.post("races/", {"nickname": self.nickname, "boards": 2, "difficulty": "easy"} | choices)

    def open(self, **choices):
        response = self.try_open(**choices)
        assert response.status_code == 201, response.content
        self.code = response.json()["code"]
        return self

    def look(self, path=""):
        return self.get(f"races/{self.code}/{path}")

    def read(self, path=""):
        response = self.look(path)
        assert response.status_code == 200, response.content
        return response.json()

    def act(self, path, **body):
        return self.post(f"races/{self.code}/{path}/", body)

    def join(self):
        return self.act("join", nickname=self.nickname)

    def solution(self):
        turn = self.read("board/")
        return {"number": turn["number"], "patches": prove(turn["board"]["code"]).solution}

    def solve(self):
        response = self.act("answers", **self.solution())
        assert response.status_code == 200, response.content
        return response.json()

    def another_tab(self):
        tab = Racer(self.nickname, code=self.code)
        tab.client.cookies.update(self.client.cookies)
        return tab

    def table(self, *names):
        return [tuple(row[name] for name in ("nickname", *names)) for row in self.read()["players"]]


def lobby(host, *others, **choices):
    """Return a race's host and its other players. A host named None only watches."""
    first = Racer(host).open(**choices)
    racers = [Racer(nickname, code=first.code) for nickname in others]
    for racer in racers:
        assert racer.join().status_code == 200
    return first, *racers


def running(clock, *nicknames, **choices):
    racers = lobby(*nicknames, **choices)
    assert racers[0].act("start").status_code == 200
    clock.shift(hosting.COUNT_IN)
    return racers


def fill(code, size):
    """Add guests until there are so many seats."""
    race = Race.objects.get(code=code)
    Seat.objects.bulk_create(
        Seat(race=race, number=n, player=player, nickname=f"No. {n}", joined=timezone.now())
        for n, player in enumerate(make_players(size - race.last_seat), race.last_seat + 1)
    )
    Race.objects.filter(code=code).update(last_seat=size, revision=race.revision + 1)


def wait(clock, seconds):
    clock.shift(timedelta(seconds=seconds))
