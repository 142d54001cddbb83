"""Measures the errors of an elementwise op in ULP."""
