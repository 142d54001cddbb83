"""How fast difftest checks, as ratios to other ways of testing. docs/how-it-works/benchmarks.md has the method."""
