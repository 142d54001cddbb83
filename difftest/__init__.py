"""Checks whether a JAX/XLA backend computes the right numbers.

The command line and the files that it writes are the interface. Every module here is internal.
"""

__version__ = "0.1.0"
