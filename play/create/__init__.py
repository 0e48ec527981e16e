"""Making boards, keeping them, and offering them to the editors."""
