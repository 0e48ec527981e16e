"""Installing the site, and playing with no network."""
