"""Makes a failing case as small and as plain as it can be while it fails in the same way."""
