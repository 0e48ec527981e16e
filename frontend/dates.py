"""Dates as the active language writes them."""

from datetime import date

from django.utils.dates import WEEKDAYS
from django.utils.formats import date_format
from django.utils.translation import get_language

# Django's English is American. Its format module is left alone, since the admin uses it.
_ENGLISH = {"DATE_FORMAT": "j F Y", "MONTH_DAY_FORMAT": "j M"}


def full_date(day: date) -> str:
    """As in "1 April 2026"."""
    return _write(day, "DATE_FORMAT")


def day_and_month(day: date) -> str:
    """As in "1 Apr"."""
    return _write(day, "MONTH_DAY_FORMAT")


def weekday(day: date) -> str:
    """As in "Wed"."""
    return date_format(day, "D")


def full_weekday(day: date) -> str:
    """As in "Wednesday"."""
    return date_format(day, "l")


def full_weekdays() -> list[str]:
    """All seven, from Monday."""
    return [str(name) for name in WEEKDAYS.values()]


def _write(day: date, name: str) -> str:
    return date_format(day, _ENGLISH[name] if get_language() == "en" else name)
