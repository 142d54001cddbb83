"""Whether `difftest fuzz` finds bugs that show only where two ops meet."""
