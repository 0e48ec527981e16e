"""Who is playing."""

import old_names

old_names.install()
