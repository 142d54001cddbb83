"""`difftest report` writes reports again, merges shards, and sets several backends side by side."""
