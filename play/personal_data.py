"""Everything stored about one player, for them to download."""

from typing import Any

from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount

from accounts.models import User

from .models import ClockRun, Report, Save, Solve, StreakCredit

FORMAT = "tatami-progress"


def collect(user: User) -> dict[str, Any]:
    """The saves are laid out as in a guest's export, so the stats page can import this file too."""
    solves = ("code", "daily_date", "begun", "finished", "elapsed_ms", "hints", "revealed", "on_time")
    return {
        "format": FORMAT,
        "account": {
            "id": user.uuid,
            "email": user.email,
            "joined": user.date_joined,
            "last_seen": user.last_login,
        },
        "emails": list(EmailAddress.objects.filter(user=user).values("email", "verified", "primary")),
        "providers": list(SocialAccount.objects.filter(user=user).values("provider", "uid", "extra_data")),
        "saves": list(Save.objects.filter(user=user).order_by("change").values_list("data", flat=True)),
        "solves": list(Solve.objects.filter(user=user).order_by("finished").values(*solves)),
        "streak_credits": list(StreakCredit.objects.filter(user=user).values("date", "reason")),
        "runs": [
            {
                "pace": run.pace,
                "started": run.started,
                "boards": [{"code": b.code, "dealt": b.dealt, "solved": b.solved} for b in run.boards.all()],
            }
            for run in ClockRun.objects.filter(user=user).order_by("started").prefetch_related("boards")
        ],
        "reports": list(Report.objects.filter(user=user).values("board__code", "complaint", "note", "created")),
    }
