"""Yields the programs of a traced model, with its real values as their cases."""
