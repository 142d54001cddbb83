"""Executes modules, with one file for each kind of backend."""
