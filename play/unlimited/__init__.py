"""A fresh board on request."""
