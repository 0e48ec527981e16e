"""Changes that add to what an account has take turns, with each other and with its deletion."""

from django.utils.translation import gettext as _

from accounts.models import User

from .refusals import Forbidden


class SignedOut(Forbidden):
    def __init__(self) -> None:
        super().__init__("signed_out", _("Sign in first."))


def lock_account(user: User) -> None:
    """Hold the account's row until the transaction ends. Another request may have just deleted it."""
    if not User.objects.select_for_update(no_key=True).filter(pk=user.pk, deleted=None).values_list("pk"):
        raise SignedOut
