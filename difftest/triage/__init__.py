"""Turns failures into findings."""
