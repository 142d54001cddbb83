"""Turns a YAML file into a validated `OpSpec`."""
