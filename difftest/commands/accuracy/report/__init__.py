"""Shows the results of `difftest accuracy`."""
