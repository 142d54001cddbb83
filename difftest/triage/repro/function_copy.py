"""Finds the source of a function that can't be imported, such as a lambda or a closure."""

import ast
import linecache
from dataclasses import dataclass
from types import CodeType, FunctionType
from typing import Any

from difftest.triage.repro import helper_source, loading


@dataclass(frozen=True)
class FunctionCopy:
    body: list[str]
    """The lines of a function that takes the names below, and returns the copy, with no defaults."""
    captured: dict[str, Any]
    """The values of the closure's variables."""
    globals: list[str]


def copy_of(function: FunctionType) -> FunctionCopy | None:
    """Returns None if the source is gone, as it is for what was typed at a prompt."""
    code = function.__code__
    if (node := _node_of(code, "".join(linecache.getlines(code.co_filename, function.__globals__)))) is None:
        return None
    cells = zip(code.co_freevars, function.__closure__ or (), strict=True)
    captured = {name: cell.cell_contents for name, cell in cells}
    # The defaults are values by now. Their expressions may name what the copy doesn't have.
    node.args.defaults, node.args.kw_defaults = [], [None for _ in node.args.kwonlyargs]
    if isinstance(node, ast.Lambda):
        body = [f"return {ast.unparse(node)}"]
    else:
        # A decorator would make the copy another function than the one that it stands for.
        node.decorator_list, node.name = [], f"copy_of_{node.name}"
        body = [*ast.unparse(helper_source.Bare().visit(node)).splitlines(), f"return {node.name}"]
    maker = ast.parse(f"def make({', '.join(captured)}):\n" + "\n".join(f" {line}" for line in body)).body[0]
    return FunctionCopy(body, captured, sorted(loading.names_used(maker) & set(function.__globals__)))


def _node_of(code: CodeType, source: str) -> ast.Lambda | ast.FunctionDef | None:
    """Finds a code object's syntax. Of several lambdas on a line, it is the innermost with all the instructions."""
    spans = [
        ((line, column), (end_line, end_column))
        for line, end_line, column, end_column in code.co_positions()
        if line and end_line and column is not None and end_column
    ]
    found: ast.Lambda | ast.FunctionDef | None = None
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.FunctionDef) and node.name == code.co_name:
            if min([node.lineno, *(each.lineno for each in node.decorator_list)]) == code.co_firstlineno:
                return node
        elif isinstance(node, ast.Lambda) and code.co_name == "<lambda>" and node.lineno == code.co_firstlineno:
            first, last = (node.lineno, node.col_offset), (node.end_lineno or 0, node.end_col_offset or 0)
            inside = all(first <= start and end <= last for start, end in spans)
            if inside and any(start > first for start, _ in spans) and not _has_other_parameters(node, code):
                found = node
    return found


def _has_other_parameters(node: ast.Lambda, code: CodeType) -> bool:
    """Tells a lambda from the one that it returns, within which all its own instructions lie too."""
    names = [each.arg for each in node.args.posonlyargs + node.args.args]
    return names != list(code.co_varnames[: code.co_argcount])
