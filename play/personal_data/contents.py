"""Everything stored about one player. A test fails if a table that leads to a player is in neither list here."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from allauth.account.models import EmailAddress, EmailConfirmation
from allauth.socialaccount.models import SocialAccount, SocialToken
from django.contrib.admin.models import LogEntry
from django.db.models import Model, QuerySet

from accounts.models import User
from play.models import ChangeCounter, ClockBoard, ClockRun, Report, Save, Solve, StreakCredit

FORMAT = "tatami-progress"


class Section(NamedTuple):
    """One list in the download, read from the player's rows of the first of its tables."""

    tables: tuple[type[Model], ...]
    read: Callable[[QuerySet[Any]], Iterator[Any]]

    def of(self, user: User) -> Iterator[Any]:
        return self.read(self.tables[0]._default_manager.filter(user=user))


def _fields(*names: str, order: str = "pk") -> Callable[[QuerySet[Any]], Iterator[Any]]:
    return lambda rows: iter(rows.order_by(order).values(*names))


def _saves(rows: QuerySet[Save]) -> Iterator[Any]:
    """They are laid out as in a guest's export, so the stats page can import this file too."""
    return iter(rows.order_by("change").values_list("data", flat=True))


def _runs(rows: QuerySet[ClockRun]) -> Iterator[Any]:
    for run in rows.order_by("started").prefetch_related("boards"):
        boards = [{"code": board.code, "dealt": board.dealt, "solved": board.solved} for board in run.boards.all()]
        yield {"pace": run.pace, "started": run.started, "boards": boards}


_SOLVE = ("code", "daily_date", "begun", "finished", "elapsed_ms", "hints", "revealed", "on_time")
SECTIONS = {
    "emails": Section((EmailAddress,), _fields("email", "verified", "primary")),
    "providers": Section((SocialAccount,), _fields("provider", "uid", "extra_data")),
    "saves": Section((Save,), _saves),
    "solves": Section((Solve,), _fields(*_SOLVE, order="finished")),
    "streak_credits": Section((StreakCredit,), _fields("date", "reason", order="-date")),
    "runs": Section((ClockRun, ClockBoard), _runs),
    "reports": Section((Report,), _fields("board__code", "complaint", "note", "created")),
}
LEFT_OUT: dict[type[Model], str] = {
    ChangeCounter: "It only numbers the saves.",
    EmailConfirmation: "It is a secret.",
    SocialToken: "It is a secret.",
    LogEntry: "An editor's changes are the site's history.",
    User.groups.through: "Rights are the site's own setting.",
    User.user_permissions.through: "Rights are the site's own setting.",
}


def heading(user: User) -> dict[str, Any]:
    account = {"id": user.uuid, "email": user.email, "joined": user.date_joined, "last_seen": user.last_login}
    return {"format": FORMAT, "account": account}


def collect(user: User) -> dict[str, Any]:
    return heading(user) | {name: list(section.of(user)) for name, section in SECTIONS.items()}
