"""Shows the results of a run: in a terminal, as a page, as JUnit and as Markdown."""
