"""Breaks one JAX primitive at a time, and measures whether the gate turns red and names it."""
