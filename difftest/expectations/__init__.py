"""Says whether a failure is known already."""
