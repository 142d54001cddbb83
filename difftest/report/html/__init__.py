"""The HTML pages: each is one file that works offline."""
