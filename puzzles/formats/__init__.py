"""One module for each exchange format, on the standard library alone."""
