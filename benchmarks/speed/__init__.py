"""How fast difftest checks, as ratios to other ways of testing. docs/performance.md has the method."""
