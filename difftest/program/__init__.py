"""Defines the frozen data that every stage shares, such as `Program`."""
