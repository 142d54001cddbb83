"""Decides which of a user's texts may be a link."""

import os
import re
from pathlib import Path
from urllib.parse import quote


def href(text: str) -> str | None:
    """Returns the text if it is an http, https or relative address, and otherwise None."""
    # A browser skips white space within a scheme, and reads a backslash as a slash.
    if not text or not text.isprintable() or re.search(r"[\s\\]", text):
        return None
    is_relative = not text.startswith("//") and ":" not in re.split("[/?#]", text)[0]
    return text if is_relative or re.match("https?://", text, re.IGNORECASE) else None


def to_file(file: Path, page_folder: Path) -> str:
    return quote(os.fsencode(os.path.relpath(file, page_folder)))
