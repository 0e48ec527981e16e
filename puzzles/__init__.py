"""Which boards exist. Nothing here knows about players."""

import old_names

old_names.install()
