"""The admin's pages, a client for them, and the rows that they can change."""

import re

from django.contrib.messages import get_messages
from django.test import Client

from play.models import Report, StreakCredit
from puzzles.models import Board, CatalogEntry, Daily, Order

PAGES = """/ puzzles/board/ puzzles/board/add/ puzzles/board/import/ puzzles/board/{draft}/change/
    puzzles/board/{draft}/preview/ puzzles/board/{draft}/history/ puzzles/order/ puzzles/order/add/
    puzzles/order/{order}/change/ puzzles/order/{order}/progress/
    puzzles/catalogentry/ puzzles/catalogentry/{entry}/change/ puzzles/daily/
    puzzles/daily/?game=shikaku puzzles/daily/day/2026-06-11/?game=shikaku
    puzzles/daily/day/2026-06-11/ play/boardplay/ play/boardplay/{played}/change/ play/boardtoreview/
    play/boardtoreview/{played}/change/ play/report/ play/report/{report}/change/ admin/logentry/"""


def as_user(user):
    client = Client()
    if user:
        client.force_login(user)
    return client


class Tab:
    """An admin page that stays open, and sends its hidden fields as they were when it was opened."""

    def __init__(self, user, path):
        self.client, self.path = Client(), f"/admin/{path}"
        self.client.force_login(user)
        self.read(self.client.get(self.path))

    def read(self, page):
        self.hidden = {}
        for name, value in re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', page.text):
            self.hidden.setdefault(name, []).append(value)

    def send(self, **fields):
        return self.client.post(self.path, self.hidden | fields)

    def says(self, **fields):
        return " ".join(str(message) for message in get_messages(self.send(**fields).wsgi_request))


def everything():
    return [
        list(model.objects.order_by("pk").values())
        for model in (Board, CatalogEntry, Daily, Order, Report, StreakCredit)
    ]
