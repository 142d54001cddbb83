"""`difftest replay` runs the case of a finding again."""
