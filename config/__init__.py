"""Settings, routes and the ways to start the site."""

import old_names

old_names.install()
