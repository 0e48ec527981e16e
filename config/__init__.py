"""Settings, routes and the ways to start the site."""
