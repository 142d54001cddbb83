"""The helpers with which a repro gets the caller's functions back. Their code is copied into it."""

import ast
import base64
import re
import symtable
import zlib
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

import numpy as np

loaded_files: dict[str, tuple[dict[str, Any], set[int]]] = {}


def names_bound(statement: ast.stmt) -> set[str]:
    """Returns the names that a top-level statement defines, or completes as `f.defvjp(...)` does."""
    if isinstance(statement, (ast.Import, ast.ImportFrom)):
        return {(alias.asname or alias.name).partition(".")[0] for alias in statement.names}
    if isinstance(statement, (ast.Assign, ast.AnnAssign)):
        targets = statement.targets if isinstance(statement, ast.Assign) else [statement.target]
        return {node.id for target in targets for node in ast.walk(target) if isinstance(node, ast.Name)}
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        decorators = " ".join(map(ast.unparse, statement.decorator_list))
        return {statement.name, *re.findall(r"(\w+)\.def[jv]", decorators)}
    found = re.match(r"(\w+)\.def[jv]\w+\(|[\w.]*register_\w+\((\w+)", ast.unparse(statement))
    return {found[1] or found[2]} if found else set()


def names_used(statement: ast.stmt) -> set[str]:
    tables, names = [symtable.symtable(ast.unparse(statement), "<statement>", "exec")], set()
    for table in tables:
        tables += table.get_children()
        names |= {symbol.get_name() for symbol in table.get_symbols() if symbol.is_global() and symbol.is_referenced()}
    return names


def statements_for(names: set[str], body: list[ast.stmt], given: Collection[str]) -> list[ast.stmt]:
    """Returns the statements that define `names`, and all that those need besides the `given` names."""
    needed, kept = {*names, "*", "annotations"}, list[ast.stmt]()
    while fresh := [each for each in body if each not in kept and names_bound(each) & needed.difference(given)]:
        kept += fresh
        needed = needed.union(*map(names_used, fresh))
    return [each for each in body if each in kept]


def defined_in(path: str, name: str, package: str | None, given: Mapping[str, Any]) -> Any:
    """Runs only as much of a file as defines `name`, since the rest may be the check itself."""
    names, done = loaded_files.setdefault(path, ({"__name__": __name__, "__file__": path}, set()))
    statements = statements_for({name}, ast.parse(Path(path).read_bytes()).body, given)
    fresh = [each for each in statements if each.lineno not in done or isinstance(each, ast.ImportFrom)]
    names.update(given, __package__=package)
    exec(compile(ast.Module(fresh, []), path, "exec"), names)
    done.update(each.lineno for each in fresh)
    return names[name]


def with_state(value: Any, state: Any) -> Any:
    """Restores an object as pickle does."""
    if hasattr(value, "__setstate__"):
        value.__setstate__(state)
        return value
    for attributes in state if isinstance(state, tuple) else [state]:
        for name, item in (attributes or {}).items():
            object.__setattr__(value, name, item)
    return value


def unpacked(text: str, dtype: str, shape: tuple[int, ...]) -> Any:
    return np.frombuffer(zlib.decompress(base64.b64decode(text)), dtype).reshape(shape).copy()
