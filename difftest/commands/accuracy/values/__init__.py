"""Yields every value of a dtype, or a sample of each binade, for `difftest accuracy`."""
