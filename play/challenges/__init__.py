"""A link that carries a time to beat."""
