"""A board by its code."""
