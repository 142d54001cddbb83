"""Random graphs of ops. Each is written as an ordinary spec, and the engine checks it as it checks any other."""
