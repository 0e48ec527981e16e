"""Everything stored about one player. A test fails if a table that leads to a player is in neither list here."""

from collections import ChainMap
from typing import Any

from allauth.account.models import EmailAddress, EmailConfirmation
from allauth.socialaccount.models import SocialAccount, SocialToken
from django.contrib.admin.models import LogEntry
from django.db.models import Model
from django.utils.translation import gettext_lazy as _

from accounts.models import Device, DeviceLink, Player, User
from play import features

from .sections import About, fields_of

FORMAT = "tatami-progress"


_ACCOUNT = About(
    _(
        "For an account: your email, your language, a scrambled form of your password, and what a sign-in "
        "provider that you chose says of you."
    )
)
_DEVICES = About(
    _("The kind of each browser that you play in without a password, and the day on which it was last used.")
)
SECTIONS = {
    "emails": fields_of(EmailAddress, "email", "verified", "primary", owner="user__player", about=_ACCOUNT),
    "providers": fields_of(SocialAccount, "provider", "uid", "extra_data", owner="user__player", about=_ACCOUNT),
    "devices": fields_of(Device, "name", "created", "seen", "has_ended", order="created", about=_DEVICES),
    **ChainMap(*reversed(features.gather("personal_data", "SECTIONS"))),
}
LEFT_OUT: dict[type[Model], str] = {
    **ChainMap(*features.gather("personal_data", "LEFT_OUT")),
    EmailConfirmation: "It is a secret.",
    DeviceLink: "It is a secret.",
    SocialToken: "It is a secret.",
    LogEntry: "An editor's changes are the site's history.",
    User.groups.through: "Rights are the site's own setting.",
    User.user_permissions.through: "Rights are the site's own setting.",
}


def heading(player: Player) -> dict[str, Any]:
    own = {"id": player.uuid, "kind": player.kind, "created": player.created, "last_seen": player.seen}
    account = (user := player.account) and {
        "id": player.uuid,
        "email": user.email,
        "joined": user.date_joined,
        "last_seen": user.last_login,
        "language": user.language or None,
    }
    return {"format": FORMAT, "player": own, "account": account}
