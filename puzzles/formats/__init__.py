"""Reading and writing boards in each exchange format, without Django."""
