"""Keeps the record of a run: its journal, from which every result is folded."""
