"""The terminal, Markdown and HTML forms of a measurement, from its results alone."""
