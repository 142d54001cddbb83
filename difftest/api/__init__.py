"""The Python interface, which `difftest` exports."""
