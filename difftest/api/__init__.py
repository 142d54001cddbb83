"""Offers the Python interface that `difftest` exports."""
