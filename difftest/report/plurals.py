"""Counts in words."""


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def at_most(lines: list[str], most: int, prefix: str = "") -> list[str]:
    """Returns the first lines, and one that counts the others."""
    rest = len(lines) - most
    return [*lines[:most], f"{prefix}And {rest:,} more: see results.json."] if rest > 0 else lines


def listed(dtypes: list[str], most: int) -> str:
    """Returns the names of some dtypes, or their count if there are more than `most`."""
    return ", ".join(dtypes) if len(dtypes) <= most else f"{len(dtypes)} dtypes"
