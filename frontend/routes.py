"""The addresses that scripts build, as patterns such as /daily/{day}/."""

from django.urls import reverse

_ARGUMENT_OF = {
    "today": None,
    "daily": "day",
    "shikaku_today": None,
    "shikaku_daily": "day",
    "catalog": None,
    "catalog_board": "number",
    "library": None,
    "library_board": "number",
    "masters": None,
    "masters_board": "number",
    "board": "code",
    "unlimited": None,
    "in_progress": None,
    "create": None,
    "my_boards": None,
    "you": None,
    "review": None,
    "account_signup": None,
    "devices": None,
    "reminder_event": None,
    "device_link": None,
    "clock": None,
    "race": "code",
    "friends": None,
    "group": "group_id",
    "invitation": "invite",
    "classes": None,
    "card": None,
    "homework": None,
    "learn": None,
    "lesson": "slug",
    "race_code": None,
    "race_screen": "code",
    "account_login": None,
    "account_overview": None,
    "offline": None,
    "service_worker": None,
}
# reverse() takes only what a route would match, so a stand-in holds each argument's place.
_STAND_INS = {"day": "0000-00-00", "number": "00000000", "code": "00000000", "slug": "00000000"}
_STAND_INS |= {"invite": "00000000", "group_id": "00000000-0000-0000-0000-000000000000"}


def patterns() -> dict[str, str]:
    return {name: _pattern(name, argument) for name, argument in _ARGUMENT_OF.items()}


def _pattern(name: str, argument: str | None) -> str:
    if not argument:
        return reverse(name)
    stand_in = _STAND_INS[argument]
    return reverse(name, kwargs={argument: stand_in}).replace(stand_in, f"{{{argument}}}")
