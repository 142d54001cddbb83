"""Times difftest on a Pallas attention kernel, and checks that it finds the bugs that are planted in it."""
