"""A player meets a board: pages, the API, saves, streaks and timed runs."""
