"""How often each method of testing finds a planted bug, and how often it blames a sound kernel."""
