"""What search engines fetch."""
