"""A player meets a board: pages, the API, saves, streaks and timed runs."""

import old_names

old_names.install()
