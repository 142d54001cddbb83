"""Evaluates a program with NumPy."""
