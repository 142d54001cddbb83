"""Defines `Program`, the one form of everything that is checked, with its modes and its source."""
