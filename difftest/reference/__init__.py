"""Evaluates the NumPy side: wide, narrow, under an altered arithmetic, or with mpmath."""
