"""Decides which task runs next."""
