"""Runs a campaign: decides which task is next, has workers do it, and records the result."""
