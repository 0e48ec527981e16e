"""Guests and devices: becoming a player, a second device, merging, and being forgotten."""
