"""Copies the part of a catalog helper that an expression needs into a repro script."""

import ast
from pathlib import Path

from difftest.spec import files
from difftest.spec.model import OpSpec


def from_catalog(module: str, spec: OpSpec, caller: str) -> str | None:
    """Returns source that defines `module` with the functions that `caller` names, if it is the catalog's."""
    paths = [path for folder in spec.search_path if files.is_file(path := folder / f"{module}.py")]
    if not paths or not paths[0].is_relative_to(files.CATALOG):
        return None
    attributes = (node for node in ast.walk(ast.parse(caller)) if isinstance(node, ast.Attribute))
    called = sorted({node.attr for node in attributes if ast.unparse(node.value) == module})
    statements = [_Bare().visit(node) for node in ast.parse(paths[0].read_text(encoding="utf-8")).body]
    needed, kept = set(called), list[ast.stmt]()
    while fresh := [node for node in statements if node not in kept and _defines(node) & needed]:
        kept += fresh
        needed |= {name.id for node in fresh for name in ast.walk(node) if isinstance(name, ast.Name)}
    copied = "\n".join(ast.unparse(node) for node in statements if node in kept).replace("\n\n", "\n")
    members = ", ".join(f"{name!r}: {name}" for name in called)
    return f"{copied}\n{module} = type({module!r}, (), {{{members}}})"


def bare(path: Path) -> str:
    """Returns the code of a module without its docstrings, comments and annotations."""
    statements = [_Bare().visit(node) for node in ast.parse(path.read_text(encoding="utf-8")).body[1:]]
    return "\n".join(ast.unparse(node) for node in statements if getattr(node, "module", "") != "__future__")


def _defines(node: ast.stmt) -> set[str]:
    if isinstance(node, ast.Import | ast.ImportFrom):
        return {(alias.asname or alias.name).partition(".")[0] for alias in node.names}
    if isinstance(node, ast.Assign):
        return {ast.unparse(target) for target in node.targets}
    return {node.name} if isinstance(node, ast.FunctionDef) else set()


class _Bare(ast.NodeTransformer):
    """Drops annotations and docstrings."""

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.FunctionDef:
        self.generic_visit(node)
        node.returns = None
        if ast.get_docstring(node):
            del node.body[0]
        return node

    def visit_arg(self, node: ast.arg) -> ast.arg:
        node.annotation = None
        return node
