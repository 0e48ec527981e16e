"""Boards to print: what a teacher may choose, the boards that this gives, and their sheets of paper."""
