"""`difftest fuzz` checks random graphs of ops."""
