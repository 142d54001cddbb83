"""`difftest coverage` says which of JAX's functions and primitives the specs reach."""
