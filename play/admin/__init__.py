from . import groups, players, review, support  # noqa: F401 - each registers its pages
