"""`difftest baseline accept` writes the entries that accept findings."""
