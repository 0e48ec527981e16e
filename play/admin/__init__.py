from . import groups, players, races, review, support  # noqa: F401 - each registers its pages
