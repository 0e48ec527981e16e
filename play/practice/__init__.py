"""One technique at a time."""
