"""Private groups of friends, with a table for each daily and each week."""
