"""Building groups and results for tests. The `clock` fixture stands at Wednesday 10 June 2026."""

from datetime import date, timedelta
from random import Random

from django.utils import timezone

from play.models import Member
from puzzles import dailies
from puzzles.engine.board import Game
from tests.making import Api, make_players, make_user, ms, solved_save


class Friend(Api):
    def __init__(self, nickname):
        super().__init__(make_user(f"{nickname}@example.com".lower()))
        self.nickname = nickname

    def make(self, name="Breakfast", **fields):
        return self.post("groups/", {"name": name, "nickname": self.nickname, **fields})

    def join(self, group, nickname=None):
        return self.post("groups/join/", {"invite": group["invite"], "nickname": nickname or self.nickname})

    def read(self, group, path=""):
        response = self.get(f"groups/{group['id']}/{path}")
        assert response.status_code == 200, response.content
        return response.json()

    def act(self, group, path, **body):
        return self.post(f"groups/{group['id']}/{path}", body)

    def path_in(self, group):
        return f"members/{Member.objects.get(group=group['id'], player=self.player, left=None).pk}/"

    def solve(self, day_of_june, seconds, *, after=(), at=None, game="patches", **fields):
        """Upload a daily, solved that morning unless `at` says otherwise, after some moves with no effect."""
        day = date(2026, 6, day_of_june)
        code, moment = dailies.ensure(day, Random(f"{day}{game}"), game=Game(game)).board.code, ms(at or f"{day}T09:00")
        save = solved_save(code, moment, elapsed=round(seconds * 1000), **fields)
        save["logs"][0]["moves"][:0] = [{"do": kind, "at": moment} for kind in after]
        assert self.sync(save)["results"][0]["status"] == "accepted"
        return code


def gather(*nicknames):
    """Return a group and its members, who joined in this order. The first is its owner."""
    friends = [Friend(nickname) for nickname in nicknames]
    group = friends[0].make().json()
    for place, friend in enumerate(friends):
        assert friend.join(group).status_code == 200
        Member.objects.filter(player=friend.player).update(joined=timezone.now() - timedelta(seconds=60 - place))
    return group, *friends


def fill(group, size):
    """Add members until there are so many, and return the new players."""
    numbers = range(Member.objects.filter(group=group["id"], left=None).count(), size)
    players = make_players(len(numbers))
    Member.objects.bulk_create(
        Member(group_id=group["id"], player=each, nickname=f"No. {each.pk}", joined=timezone.now()) for each in players
    )
    return players


def columns(rows, *names):
    return [tuple(row[name] for name in names) for row in rows]


def code_of(response):
    return response.status_code, response.json()["code"]
