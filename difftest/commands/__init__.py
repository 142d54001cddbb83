"""Holds the commands. A folder has all that is particular to one command."""
