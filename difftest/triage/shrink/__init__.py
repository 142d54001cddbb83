"""Makes a failing case as simple as it can be while it fails in the same way."""
