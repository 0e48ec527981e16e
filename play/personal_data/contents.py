"""Everything stored about one player. A test fails if a table that leads to a player is in neither list here."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any, NamedTuple

from allauth.account.models import EmailAddress, EmailConfirmation
from allauth.socialaccount.models import SocialAccount, SocialToken
from django.contrib.admin.models import LogEntry
from django.db.models import Model, OuterRef, QuerySet, Subquery

from accounts.models import User
from play.models import (
    ChangeCounter,
    ClockBoard,
    ClockRun,
    Member,
    Offer,
    OwnBoard,
    RemovedVersion,
    Report,
    Save,
    Seat,
    Solve,
    StreakCredit,
)
from play.own_boards import keeping
from play.saves import news
from puzzles.models import Daily

FORMAT = "tatami-progress"
_PAGE_ROWS = 500

Pages = Callable[[User], Iterator[list[Any]]]


class Section(NamedTuple):
    """One list in the download. It is read a page at a time, with no query left open between pages."""

    tables: tuple[type[Model], ...]
    pages: Pages


def _fields(table: type[Model], *names: str, order: str = "pk") -> Section:
    return Section((table,), lambda user: (list(page.values(*names)) for page in _in_pages(table, user, order)))


def _in_pages(table: type[Model], user: User, order: str) -> Iterator[QuerySet[Any]]:
    rows = table._default_manager.order_by(order, "pk")
    keys = list(rows.filter(user=user).values_list("pk", flat=True))
    for start in range(0, len(keys), _PAGE_ROWS):
        yield rows.filter(pk__in=keys[start : start + _PAGE_ROWS])


def _saves(user: User) -> Iterator[list[Any]]:
    """They are laid out as in a guest's export, so the stats page can import this file too."""
    page = news.Page([], 0, more=True)
    while page.more:
        page = news.after(user, page.until)
        yield [row.save for row in page.rows]


def _solves(user: User) -> Iterator[list[Any]]:
    # Matching the day too keeps quiet about a board that is a daily still to come.
    daily = Daily.both.filter(board__digest=OuterRef("digest"), date=OuterRef("daily_date"))
    for page in _in_pages(Solve, user, "finished"):
        yield list(page.values(*_SOLVE, daily_game=Subquery(daily.values("game"))))


def _runs(user: User) -> Iterator[list[Any]]:
    for page in _in_pages(ClockRun, user, "started"):
        yield [
            {
                "pace": run.pace,
                "started": run.started,
                "boards": [{"code": b.code, "dealt": b.dealt, "solved": b.solved} for b in run.boards.all()],
            }
            for run in page.prefetch_related("boards")
        ]


_SOLVE = ("code", "daily_date", "begun", "finished", "elapsed_ms", "hints", "checks", "revealed", "on_time")
SECTIONS = {
    "emails": _fields(EmailAddress, "email", "verified", "primary"),
    "providers": _fields(SocialAccount, "provider", "uid", "extra_data"),
    "saves": Section((Save,), _saves),
    "solves": Section((Solve,), _solves),
    "streak_credits": _fields(StreakCredit, "date", "game", "reason", order="-date"),
    "runs": Section((ClockRun, ClockBoard), _runs),
    "groups": _fields(Member, "group__name", "nickname", "is_owner", "joined", "left", order="joined"),
    "races": _fields(Seat, "race__code", "race__game", "race__starts", "nickname", "joined", "times_ms", "is_removed"),
    "own_boards": _fields(OwnBoard, *keeping.FIELDS),
    "offers": _fields(Offer, "code", "title", "setter", "created"),
    "reports": _fields(Report, "board__code", "complaint", "note", "created"),
}
LEFT_OUT: dict[type[Model], str] = {
    ChangeCounter: "It only numbers the saves.",
    RemovedVersion: "It holds only the random id of something deleted.",
    Offer.copies.through: "They are the editors' work.",
    EmailConfirmation: "It is a secret.",
    SocialToken: "It is a secret.",
    LogEntry: "An editor's changes are the site's history.",
    User.groups.through: "Rights are the site's own setting.",
    User.user_permissions.through: "Rights are the site's own setting.",
}


def heading(user: User) -> dict[str, Any]:
    account = {"id": user.uuid, "email": user.email, "joined": user.date_joined, "last_seen": user.last_login}
    return {"format": FORMAT, "account": account | {"language": user.language or None}}


def collect(user: User) -> dict[str, Any]:
    return heading(user) | {name: list(chain(*section.pages(user))) for name, section in SECTIONS.items()}
