"""Days in a row on which a player solved the daily."""
