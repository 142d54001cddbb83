"""Executes a program on the system under test."""
