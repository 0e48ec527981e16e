"""A site that has an administrator never loses its last."""

from collections.abc import Iterable

from django.db import transaction
from django.utils.translation import gettext as _

from .models import User

RIGHTS = ("is_active", "is_staff", "is_superuser")


class LastAdministrator(Exception):
    def __init__(self) -> None:
        super().__init__(_("That would leave the site with no administrator. Make another one first."))


@transaction.atomic
def require_another(leaving: Iterable[User]) -> None:
    """Call it in the transaction that makes the change, so that two cannot remove each other at once."""
    administrators = User.objects.filter(**dict.fromkeys(RIGHTS, True)).order_by("pk").select_for_update()
    present = set(administrators.values_list("pk", flat=True))
    if present and present <= {user.pk for user in leaving}:
        raise LastAdministrator
