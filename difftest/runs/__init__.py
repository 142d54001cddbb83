"""Keeps the record of a run, from which every result is folded."""
