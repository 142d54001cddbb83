"""The commands that work on specs without a backend."""
