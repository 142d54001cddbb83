"""What `difftest` exports."""
