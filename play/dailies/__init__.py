"""Each game's daily, and its archive."""
