"""Reads a program, with its real inputs, from a JAX function or a module of StableHLO."""
