"""`difftest compare` says what changed between two runs."""
