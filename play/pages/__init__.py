"""The public pages. They are the same for everyone, and never read or set a cookie."""
