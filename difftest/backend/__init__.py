"""Turns a program into JAX source and runs it. Only the child process imports JAX."""
