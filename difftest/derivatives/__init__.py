"""Analytic derivatives of plain NumPy code, in forward and reverse mode. JAX has no part in them.

Every rule is itself NumPy code, so the oracle can watch and disturb a derivative's steps as it does any reference's.
"""

# Importing a module of rules registers them.
from difftest.derivatives import elementwise, linalg, moves, reductions  # noqa: F401
