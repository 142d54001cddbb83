"""Finds the code in a spec's modules that some expressions depend on, without importing anything."""

import ast
import contextlib
import importlib.util
import sys
from collections.abc import Iterable, Iterator
from functools import lru_cache
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import TypeAlias

from difftest.spec import expressions
from difftest.spec.schema import OpSpec

_Name: TypeAlias = tuple[str, ...]
"""A dotted name, such as ("matrices", "full_rank")."""

_LIBRARIES = frozenset({"numpy", "scipy", "mpmath", "ml_dtypes", "jax", "jaxlib", *sys.stdlib_module_names})
"""The installed modules whose code is left out, since it changes with every release while their results don't."""
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_LONGEST_NAME = 32


def used_by(texts: Iterable[str], spec: OpSpec) -> list[str]:
    """Returns the top-level statements that the expressions reach, directly or through each other, without comments.

    The rest of a module is left out, since it may hold the kernel under test.
    """
    roots = {module.partition(".")[0] for module in spec.imports}
    wanted = [name for text in texts for name in _names_in(expressions.parse(text)) if name[0] in roots]
    seen, found = set[_Name](), set[str]()
    while wanted:
        # Modules that import each other under other names could make a name grow without end.
        if (name := wanted.pop()) in seen or len(name) > _LONGEST_NAME:
            continue
        seen.add(name)
        for module, rest in _modules_along(name, spec.search_path):
            statements = _statements(Path(module.origin or "").read_bytes())
            for place, statement in enumerate(each for each in statements if not rest or _defines(each, rest[0])):
                is_import = isinstance(statement, ast.Import | ast.ImportFrom)
                used = [rest] if is_import else list(_names_in(statement))
                imported = list(_imported(statement, used, module))
                wanted += imported + [(*module.name.split("."), *each) for each in used if not is_import]
                text = " ".join(map(".".join, imported)) if is_import else ast.unparse(statement)
                found.add(f"{module.name} {rest[:1]} {place}: {text}")
    return sorted(found)


def _modules_along(name: _Name, folders: tuple[Path, ...]) -> Iterator[tuple[ModuleSpec, _Name]]:
    """Yields each module of Python source that a dotted name passes through, with what is left of the name."""
    module = PathFinder.find_spec(name[0], list(map(str, folders)))
    if module is None and name[0] not in _LIBRARIES:
        with contextlib.suppress(ImportError, ValueError):
            module = importlib.util.find_spec(name[0])
    while module:
        name = name[1:]
        if (module.origin or "").endswith(".py"):
            yield module, name
        within = list(module.submodule_search_locations or ())
        inner = PathFinder.find_spec(name[0], within) if name and within else None
        if inner:
            inner.name = f"{module.name}.{name[0]}"
        module = inner


@lru_cache(maxsize=256)
def _statements(source: bytes) -> list[ast.stmt]:
    """Returns the top-level statements of a module, with no docstrings."""
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):  # The error is reported when the module is imported.
        return []
    for node in ast.walk(tree):
        if isinstance(node, (ast.Module, *_DEFINITIONS)) and ast.get_docstring(node) is not None:
            node.body = node.body[1:] or [ast.Pass()]
    return tree.body


def _defines(node: ast.AST, name: str) -> bool:
    """Whether a statement may bind the name or change its value."""
    match node:
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            return node.name == name
        case ast.alias():
            return (node.asname or node.name.partition(".")[0]) in (name, "*")
        case ast.Name(ctx=ast.Store()):
            return node.id == name
        case (
            ast.Subscript(value=changed, ctx=ast.Store())
            | ast.Attribute(value=changed, ctx=ast.Store())
            | ast.Expr(value=ast.Call(func=ast.Attribute(value=changed)))
        ):
            return any(used[0] == name for used in _names_in(changed))
    return any(_defines(child, name) for child in ast.iter_child_nodes(node))


def _names_in(node: ast.AST) -> Iterator[_Name]:
    """Yields the dotted names in some code, each at its full length."""
    attributes: list[str] = []
    while isinstance(node, ast.Attribute):
        attributes, node = [node.attr, *attributes], node.value
    if isinstance(node, ast.Name):
        yield node.id, *attributes
    for child in ast.iter_child_nodes(node):
        yield from _names_in(child)


def _imported(statement: ast.stmt, used: list[_Name], module: ModuleSpec) -> Iterator[_Name]:
    """Yields the full names of those used names that a statement imports. The empty name stands for all."""
    for node in ast.walk(statement):
        if not isinstance(node, ast.Import | ast.ImportFrom):
            continue
        origin: list[str] = []
        if isinstance(node, ast.ImportFrom):
            package = module.name.split(".")[: None if module.submodule_search_locations else -1]
            origin = package[: len(package) - node.level + 1] if node.level else []
            origin += node.module.split(".") if node.module else []
        for alias in node.names:
            path = alias.name.split(".")[: None if alias.asname else 1]
            for name in used:
                if alias.name == "*" and origin:
                    yield *origin, *name
                elif not name or name[0] == (alias.asname or path[0]):
                    yield *origin, *path, *name[1:]
