"""Parses a spec's Python expressions and finds the names that they use, without running them."""

import ast
import builtins
import re
import symtable
import warnings
from functools import lru_cache

from difftest.errors import abbreviate

MAX_LENGTH = 10_000
MAX_DEPTH = 100

BUILTINS = frozenset(dir(builtins))
NUMPY_SIDE = frozenset({"np", "scipy", "dtype"})
JAX_SIDE = NUMPY_SIDE | {"jax", "jnp", "lax"}
ON_A_MESH = frozenset({"mesh", "P", "split", "typed", "shard_map"})
"""What the JAX side has in scope besides, if the spec has a mesh."""
RESERVED = JAX_SIDE | {"mpmath"}


def parse(text: str) -> ast.Expression:
    """Returns the syntax tree of an expression. Raises ValueError with a message for the spec's author."""
    # A string costs the parser nothing, and may hold a whole module of StableHLO.
    if len(text) > MAX_LENGTH and len(re.sub(r"'(?:[^'\\]++|\\.)*+'", "", text)) > MAX_LENGTH:
        raise ValueError(f"the expression is over the limit of {MAX_LENGTH:,} characters.")
    if not text.strip():
        raise ValueError("the expression is empty.")
    too_deep = ValueError(f"the expression is nested deeper than the limit of {MAX_DEPTH} levels.")
    # Brackets let it span lines. No-break spaces come with text pasted from a web page.
    source = "(" + text.replace("\N{NO-BREAK SPACE}", " ") + "\n)"
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source, mode="eval")
            if _depth(tree) > MAX_DEPTH:
                raise too_deep
            compile(tree, "<spec>", "eval")
    except SyntaxError as error:
        raise ValueError(f"{abbreviate(text.strip())!r} is not a Python expression: {error.msg}.") from None
    except (RecursionError, MemoryError):
        raise too_deep from None
    return tree


def _depth(tree: ast.AST) -> int:
    level, depth = [tree], 0
    while level := [child for node in level for child in ast.iter_child_nodes(node)]:
        depth += 1
    return depth


@lru_cache(maxsize=4096)
def normalized(text: str) -> str:
    """Returns the expression on one line, without comments."""
    return ast.unparse(parse(text))


@lru_cache(maxsize=4096)
def free_names(text: str) -> frozenset[str]:
    """Returns the names that an expression takes from its scope."""
    names: set[str] = set()
    assigned: set[str] = set()
    tables = [symtable.symtable(normalized(text), "<spec>", "eval")]
    while tables:
        table = tables.pop()
        tables += table.get_children()
        for symbol in table.get_symbols():
            if symbol.is_global():
                (assigned if symbol.is_assigned() else names).add(symbol.get_name())
    return frozenset(names - assigned)


def modules_named(text: str, imports: tuple[str, ...]) -> list[str]:
    """Returns the modules among `imports` that an expression names."""
    return [module for module in imports if module.partition(".")[0] in free_names(text)]
