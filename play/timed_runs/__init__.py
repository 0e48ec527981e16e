"""Beat the Clock."""
