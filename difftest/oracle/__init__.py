"""Decides whether an output is close enough to the truth."""
