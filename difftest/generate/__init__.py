"""Pure functions from a spec and a seed to programs and cases."""
