"""Measures the error of elementwise ops in ULP, on every input or on a sample of each binade."""
