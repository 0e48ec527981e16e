from . import boards, calendar, entries, history, orders  # noqa: F401 - each registers its pages
