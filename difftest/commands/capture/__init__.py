"""`difftest capture`, which runs a script and keeps the modules that it compiles."""
