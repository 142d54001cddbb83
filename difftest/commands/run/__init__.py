"""`difftest run` compares ops with their references."""
