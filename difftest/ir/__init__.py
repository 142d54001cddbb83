"""The frozen data that every stage shares: programs, cases and batches."""
