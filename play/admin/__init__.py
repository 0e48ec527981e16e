"""The admin's pages that belong to no feature."""

from play import features

from . import players  # noqa: F401 - it registers its pages

features.load("admin")
