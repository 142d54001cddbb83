"""Carries out a command.

Nothing here prints, handles a signal or exits.
"""
