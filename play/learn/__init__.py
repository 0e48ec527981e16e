"""The rules, the lessons and the help page."""
