"""Takes the cases of a program to their verdicts."""
