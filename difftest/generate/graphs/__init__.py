"""Builds and edits graphs of ops, and draws their cases."""
