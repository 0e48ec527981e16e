"""What happens in the shared core. A feature's `listeners` module acts on it."""

from django.dispatch import Signal

solved = Signal()
"""Sent with a `player` and their `solves` that are new or better, once those are stored."""
