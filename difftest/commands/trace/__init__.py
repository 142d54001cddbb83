"""`difftest trace` checks a model op by op, and then whole."""
