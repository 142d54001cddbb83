"""Defines the pieces of work that a worker can be given."""
