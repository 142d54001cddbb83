"""From a reference, the backend's output and a tolerance to a verdict. No I/O."""
