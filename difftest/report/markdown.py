"""Writes text into Markdown so that it shows as it is."""

import re
from collections.abc import Iterable

from difftest.errors import printable


def escaped(text: str) -> str:
    """Returns Markdown that shows as exactly this text."""
    text = re.sub(r"([\\`*\[\]|~$#!]|(?<![^\W_])_|_(?![^\W_]))", r"\\\1", printable(text).replace("\n", " "))
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def code_block(lines: Iterable[str], language: str = "") -> str:
    text = printable("\n".join(lines))
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text}\n{fence}"
