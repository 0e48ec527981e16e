"""Who is playing."""
