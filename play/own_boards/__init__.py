"""A setter's own boards, which players know as My boards, and those that they offer to the editors."""
