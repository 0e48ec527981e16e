"""Why something cannot be done in a race. Each has a stable code, and a text for the player."""

from django.utils.translation import gettext as _


class Refused(Exception):
    def __init__(self, code: str, text: str) -> None:
        super().__init__(text)
        self.code = code


class Invalid(Refused):
    """What was sent is wrong."""


class Forbidden(Refused):
    """It is not for this player to do."""


class Conflict(Refused):
    """It cannot be done as the race stands."""


class Unknown(Refused):
    def __init__(self) -> None:
        super().__init__("not_found", _("No race has that code. Check it and try again."))


class Over(Conflict):
    def __init__(self) -> None:
        super().__init__("race_over", _("This race is over."))


class NotOver(Conflict):
    def __init__(self) -> None:
        super().__init__("not_over", _("This race is not over yet."))


class NotHost(Forbidden):
    def __init__(self) -> None:
        super().__init__("not_host", _("Only the host can do that."))


class Removed(Forbidden):
    def __init__(self) -> None:
        super().__init__("removed", _("The host removed you from this race."))
