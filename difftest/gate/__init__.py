"""Compares a backend with a record of how it did on fixed inputs."""
