"""Copies the parts of modules that a repro script needs into it."""

import ast
from collections.abc import Iterable
from pathlib import Path

from difftest.spec import files
from difftest.spec.schema import OpSpec
from difftest.triage.repro import loading


def from_catalog(module: str, spec: OpSpec, caller: str) -> str | None:
    """Returns source that defines `module` with the functions that `caller` names, if it is the catalog's."""
    paths = [path for folder in spec.search_path if files.is_file(path := folder / f"{module}.py")]
    if not paths or not paths[0].is_relative_to(files.CATALOG):
        return None
    attributes = (node for node in ast.walk(ast.parse(caller)) if isinstance(node, ast.Attribute))
    called = sorted({node.attr for node in attributes if ast.unparse(node.value) == module})
    members = ", ".join(f"{name!r}: {name}" for name in called)
    return f"{part_of(paths[0], called)}\n{module} = type({module!r}, (), {{{members}}})"


def part_of(path: Path, names: Iterable[str]) -> str:
    """Returns the code of a module that defines these names, and what they need of it and of the modules beside it."""
    kept = loading.statements_for(set(names), _statements(path), ())
    return "\n".join(dict.fromkeys(map(ast.unparse, kept))).replace("\n\n", "\n")


def _statements(path: Path) -> list[ast.stmt]:
    """Returns a module's statements. Those of a module that it takes names from stand in place of that import."""
    statements: list[ast.stmt] = []
    for node in ast.parse(path.read_text(encoding="utf-8")).body:
        if isinstance(node, ast.ImportFrom) and node.level and node.module:
            statements += _statements(path.parents[node.level - 1] / f"{node.module.replace('.', '/')}.py")
        elif getattr(node, "module", "") != "__future__":
            statements.append(Bare().visit(node))
    return statements


def bare(path: Path) -> str:
    """Returns the code of a module without docstrings, comments and annotations. Its relative imports are inlined."""
    statements = [Bare().visit(node) for node in ast.parse(path.read_text(encoding="utf-8")).body[1:]]
    return "\n".join(
        _inlined(node, path) if isinstance(node, ast.ImportFrom) and node.level else ast.unparse(node)
        for node in statements
        if getattr(node, "module", "") != "__future__"
    )


def _inlined(node: ast.ImportFrom, importer: Path) -> str:
    """Returns code that does what a relative import from a package does, without the package."""
    package, lines = importer.parents[node.level - 1] / (node.module or ""), []
    for name in (alias.name for alias in node.names):
        if (file := package / f"{name}.py").is_file():
            lines += [f"{name} = type(__import__('sys'))({name!r})", f"exec({bare(file)!r}, vars({name}))"]
        else:
            lines.append(bare(package / "__init__.py"))
    return "\n".join(dict.fromkeys(lines))


class Bare(ast.NodeTransformer):
    """Drops annotations and docstrings."""

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.FunctionDef:
        self.generic_visit(node)
        node.returns = None
        if ast.get_docstring(node):
            node.body = node.body[1:] or [ast.Pass()]
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.stmt:
        return ast.copy_location(ast.Assign([node.target], node.value), node) if node.value else node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.ClassDef:
        """The annotations in a class may be the fields of a dataclass, and so they stay."""
        node.body = [self.visit(each) if isinstance(each, ast.FunctionDef) else each for each in node.body]
        return node

    def visit_arg(self, node: ast.arg) -> ast.arg:
        node.annotation = None
        return node
