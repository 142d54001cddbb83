"""The run's folder: the journal, and the results that are folded from it."""
