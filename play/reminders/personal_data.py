"""A player's reminder. It goes with them by itself, and after a sign-up or a merge their browser asks for it again."""

from django.utils.translation import gettext_lazy as _

from accounts.models import Kind
from play.guest_limits import ROW_BYTES
from play.personal_data.sections import About, fields_of

from .models import Reminder


def guest_bytes() -> int:
    return 2 * ROW_BYTES * Reminder.objects.filter(player__kind=Kind.GUEST).count()


_ABOUT = About(
    _(
        "If you ask for a reminder: its time, your time zone, and your browser’s address at its push service,"
        " through which the reminder travels."
    )
)
SECTIONS = {"reminders": fields_of(Reminder, "game", "time", "zone", "language", "service", "sent", about=_ABOUT)}
