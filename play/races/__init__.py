"""Live races: everyone gets the same boards at the same moment, and the server judges."""
