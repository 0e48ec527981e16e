"""A player's progress on a board: its moves, and how it is checked, merged, synced and credited as a solve."""
