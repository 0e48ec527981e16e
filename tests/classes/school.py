"""A teacher, a class and its pupils, for tests."""

from itertools import count

from puzzles.engine.proof import prove
from tests.making import Api, make_user, ms, placing, save_of

NAMES = ["Otter", "Wren", "Finch"]
FRIDAY = {"due": "2026-06-12", "zone": "America/Los_Angeles"}
_teachers = count()


def ok(response, status=200):
    assert response.status_code == status, response.content
    return response.json() if response.content else None


def refusal(response):
    return response.status_code, response.json()["code"]


def new_teacher():
    return Api(make_user(f"teacher{next(_teachers)}@example.com"))


def enter(card, api=None):
    api = api or Api()
    api.id = ok(api.post("classes/enter/", {"card": card}))["player"]["id"]
    return api


class School:
    def __init__(self, names=NAMES, teacher=None):
        self.teacher = teacher or new_teacher()
        made = ok(self.teacher.post("classes/", {"name": "Class 4B", "pupils": names}), 201)
        self.id, self.path = made["id"], f"classes/{made['id']}/"
        self.ids = {pupil["name"]: pupil["id"] for pupil in made["pupils"]}
        self.cards = {pupil["name"]: pupil["card"] for pupil in made["pupils"]}

    def pupil(self, name="Otter", api=None):
        return enter(self.cards[name], api)

    def read(self):
        return ok(self.teacher.get(self.path))

    def do(self, action, name, /, **body):
        return self.teacher.post(f"{self.path}pupils/{self.ids[name]}/{action}/", body)

    def try_setting(self, **wish):
        boards = {} if wish.keys() & {"fresh", "codes"} else {"numbers": [1, 2]}
        return self.teacher.post(
            f"{self.path}assignments/", {"title": "Times tables", "game": "patches", **FRIDAY, **boards, **wish}
        )

    def set(self, **wish):
        """Return the assignment's path."""
        return f"{self.path}assignments/{ok(self.try_setting(**wish), 201)['id']}/"

    def grid(self, path):
        return {pupil["name"]: pupil["boards"] for pupil in ok(self.teacher.get(path))["pupils"]}


def codes_for(pupil, index=0):
    return [board["code"] for board in ok(pupil.get("homework/"))["assignments"][index]["boards"]]


def play(pupil, code, right=None, *, first=(), at="2026-06-10T11:00", elapsed=30_000):
    """Make some moves first, and then place that many right patches, or all."""
    moves = [move | {"at": ms(at)} for move in first] + placing(prove(code).solution[:right], ms(at))
    assert pupil.sync(save_of(code, moves, elapsed=elapsed))["results"][0]["status"] == "accepted"


def wrong_patch(code):
    """One that holds the last clue alone."""
    clue = prove(code).board.clues[-1]
    return [clue.row, clue.col, 1, 1]
