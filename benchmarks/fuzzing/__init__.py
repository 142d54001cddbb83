"""Whether `difftest fuzz` finds bugs that show only where two ops meet. docs/fuzzing.md has the method."""
