"""`difftest sweep` runs every op, dtype and mode until its time is spent."""
