"""Defines the ways of running an op, such as under jit, grad or vmap."""
