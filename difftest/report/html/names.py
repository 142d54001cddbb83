"""The names by which a page's search finds an op."""

from difftest.errors import printable
from difftest.spec import files, functions, outlines


def of(op: str) -> list[str]:
    """Returns the op's own name. The catalog adds its aliases, and the function that it calls."""
    names = [op]
    if op in files.catalog_by_stem():
        outline = outlines.in_catalog(op)
        names += [*outline.aliases, *functions.functions_in(outline)[:1]]
    return [printable(name).lower() for name in names]
