"""The ways of running an op. Each mode says where it applies, and what it does to the JAX side and the reference."""
