"""The refusals that several of a race's actions share."""

from django.utils.translation import gettext as _

from play.refusals import Conflict, Forbidden, Missing


class Unknown(Missing):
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


class NotOpener(Forbidden):
    def __init__(self) -> None:
        super().__init__("not_host", _("Only the person who opened the race can do that."))


class Removed(Forbidden):
    def __init__(self) -> None:
        super().__init__("removed", _("The host removed you from this race."))
