"""What play tells the editors about a board: players' reports, and its figures."""
