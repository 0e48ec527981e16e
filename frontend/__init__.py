"""What the browser loads: templates, styles and modules."""

import old_names

old_names.install()
