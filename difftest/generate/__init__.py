"""Yields programs with their cases."""
