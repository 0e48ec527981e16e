"""Rules, solver, grades, generator and hints, on the standard library alone."""
