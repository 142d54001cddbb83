"""Differentiates plain NumPy code analytically.

It has forward and reverse mode, and JAX has no part in either. Every rule is itself NumPy code, so the oracle can
watch and disturb a derivative's steps as it does any reference's.
"""

# Importing a module of rules registers them.
from difftest.reference.derivatives import elementwise, factorizations, linalg, linear, moves, reductions  # noqa: F401
