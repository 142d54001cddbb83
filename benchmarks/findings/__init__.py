"""The defects found in stock JAX, kept as data, and the script that runs them and writes docs/findings.md."""
