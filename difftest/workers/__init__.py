"""Runs tasks in processes that can be replaced."""
