"""What every feature's routes share, and the routes that belong to none."""
