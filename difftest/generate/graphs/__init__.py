"""Yields random graphs of ops, for the fuzzer."""
