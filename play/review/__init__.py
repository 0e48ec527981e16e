"""What a player can learn from their own solves."""
