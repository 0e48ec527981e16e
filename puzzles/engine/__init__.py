"""Rules, solver, grading, generator and hints, on the standard library alone."""
