"""Counts in words."""


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def at_most(lines: list[str], most: int, prefix: str = "") -> list[str]:
    """Returns the first lines, and one that counts the others."""
    return lines[:most] + [f"{prefix}And {len(lines) - most:,} more: see results.json."] * (len(lines) > most)
