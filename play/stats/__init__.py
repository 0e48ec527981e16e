"""The You page, and a player's private rating."""
