"""Writes the files that show a finding without difftest."""
