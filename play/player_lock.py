"""Changes that add to what a player has take turns, with each other and with their deletion."""

from django.utils.translation import gettext as _

from accounts.models import Player

from .refusals import Forbidden


class SignedOut(Forbidden):
    def __init__(self) -> None:
        super().__init__("signed_out", _("Sign in first."))


def lock_player(player: Player) -> None:
    """Hold the player's row until the transaction ends. Another request may have just deleted them."""
    if not player.lock():
        raise SignedOut
