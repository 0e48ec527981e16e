"""How much one account may store. A board takes 1 to 4 KB, so 30,000 of them fit twice over."""

from django.utils.translation import gettext as _

from .checks import RejectedSave, grouped
from .storage import Usage

MAX_BYTES = 250_000_000
MAX_ROUNDS = 200_000


def allows(usage: Usage, growth: Usage) -> bool:
    """An account that is over one quota may still do what adds nothing to that one."""
    after = usage.plus(growth)
    return (growth.bytes <= 0 or after.bytes <= MAX_BYTES) and (growth.rounds <= 0 or after.rounds <= MAX_ROUNDS)


def require_room(usage: Usage, growth: Usage) -> None:
    if not allows(usage, growth):
        detail = _("Your account is full. It holds up to %(rounds)s saves and %(megabytes)s MB.")
        raise RejectedSave("quota", detail % {"rounds": grouped(MAX_ROUNDS), "megabytes": grouped(MAX_BYTES // 10**6)})
