"""How much one player may store. A board takes 1 to 4 KB, so an account holds 30,000 of them twice over."""

from django.utils.translation import gettext as _

from accounts.models import Player

from .checks import RejectedSave, grouped
from .storage import Usage

MAX_BYTES = 250_000_000
MAX_ROUNDS = 200_000
GUESTS_MOST = Usage(25_000_000, 20_000)


def allows(player: Player, usage: Usage, growth: Usage) -> bool:
    """A player who is over one quota may still do what adds nothing to that one."""
    after, most = usage.plus(growth), _most_for(player)
    return (growth.bytes <= 0 or after.bytes <= most.bytes) and (growth.rounds <= 0 or after.rounds <= most.rounds)


def require_room(player: Player, usage: Usage, growth: Usage) -> None:
    if allows(player, usage, growth):
        return
    if player.is_guest:
        detail = _("A guest can keep up to %(rounds)s saves and %(megabytes)s MB. An account holds ten times that.")
    else:
        detail = _("Your account is full. It holds up to %(rounds)s saves and %(megabytes)s MB.")
    most = _most_for(player)
    raise RejectedSave("quota", detail % {"rounds": grouped(most.rounds), "megabytes": grouped(most.bytes // 10**6)})


def _most_for(player: Player) -> Usage:
    return GUESTS_MOST if player.is_guest or player.is_pupil else Usage(MAX_BYTES, MAX_ROUNDS)
