"""A baseline is a checked-in file of accepted findings."""
