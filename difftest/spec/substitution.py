"""Rewrites a spec's expression for a node of a graph: inputs get the graph's names, and statics their values."""

import ast
import math
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from difftest.spec import expressions, scope

_MOST_LISTED = 32
_SCOPES = (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def listed(texts: Iterable[str]) -> str:
    """Returns Python source for a tuple of these expressions."""
    items = list(texts)
    return f"({items[0]},)" if len(items) == 1 else f"({', '.join(items)})"


def literal(value: Any) -> str:
    """Returns Python source for a dim, an attr, or a short array of whole numbers or floats."""
    if isinstance(value, np.dtype):
        return f"np.dtype({value.name!r})"
    if isinstance(value, np.ndarray):
        return f"np.array({literal(value.tolist())}{', int' if value.dtype == int and not value.size else ''})"
    if isinstance(value, tuple | list):
        return f"[{', '.join(map(literal, value))}]" if isinstance(value, list) else listed(map(literal, value))
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key!r}: {literal(item)}' for key, item in value.items())}}}"
    if isinstance(value, slice):
        return f"slice{literal((value.start, value.stop, value.step))}"
    if isinstance(value, float) and not math.isfinite(value):
        return f"-np.{-value}" if value < 0 else f"np.{abs(value)}"
    if isinstance(value, complex):
        # Python's own spelling loses the sign of a zero, and has none for a part that is not finite.
        return f"complex{literal((value.real, value.imag))}"
    return repr(value)


def _has_a_short_literal(value: Any) -> bool:
    if isinstance(value, np.ndarray):
        return value.ndim > 0 and value.size <= _MOST_LISTED and value.dtype in (int, float)
    items = (value.start, value.stop, value.step) if isinstance(value, slice) else value
    if type(items) in (tuple, list):
        return len(items) <= _MOST_LISTED and all(map(_has_a_short_literal, items))
    return value is None or isinstance(value, np.dtype) or type(value) in (bool, int, float, complex, str)


def substituted(text: str, names: Mapping[str, str], statics: Mapping[str, Any], libraries: Mapping[str, Any]) -> str:
    """Returns `text` with inputs replaced as in `names`, and static parts evaluated, which may call `libraries`."""
    statics = {name: statics[name] for name in expressions.free_names(text) if name in statics}
    return ast.unparse(_Substitution(names, statics, libraries).visit(_parsed(expressions.normalized(text))))


def _parsed(text: str) -> ast.expr:
    return ast.parse(text, mode="eval").body


def _bound_by(node: ast.AST) -> set[str]:
    if isinstance(node, ast.Lambda):
        return {inner.arg for inner in ast.walk(node.args) if isinstance(inner, ast.arg)}
    targets = [generator.target for generator in getattr(node, "generators", ())]
    return {inner.id for target in targets for inner in ast.walk(target) if isinstance(inner, ast.Name)}


class _Substitution(ast.NodeTransformer):
    def __init__(self, names: Mapping[str, str], statics: Mapping[str, Any], libraries: Mapping[str, Any]) -> None:
        self.names = names
        self.statics = statics
        self.known = {**libraries, **statics}
        self.shadowed: frozenset[str] = frozenset()
        """The names that an enclosing lambda or comprehension binds."""

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.Name):
            return self._name(node)
        if isinstance(node, ast.expr) and (value := self._folded(node)) is not None:
            return value
        outer = self.shadowed
        if isinstance(node, _SCOPES):
            # A comprehension's first iterable is evaluated in the enclosing scope.
            first = getattr(node, "generators", [None])[0]
            iterable = first and self.visit(first.iter)
            self.shadowed = outer | _bound_by(node)
            if first:
                first.iter = ast.Constant(None)
                self.generic_visit(node)
                first.iter, self.shadowed = iterable, outer
                return node
        self.generic_visit(node)
        self.shadowed = outer
        return _chosen(node)

    def _name(self, node: ast.Name) -> ast.expr:
        if node.id in self.shadowed:
            return node
        if node.id in self.names:
            return _parsed(self.names[node.id])
        return _parsed(literal(self.statics[node.id])) if node.id in self.statics else node

    def _folded(self, node: ast.expr) -> ast.expr | None:
        if not self.statics or isinstance(
            node, ast.Constant | ast.Starred | ast.Slice | ast.FormattedValue | ast.Lambda
        ):
            return None
        used = {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)}
        if used & {*self.shadowed, *self.names, "jax", "jnp", "lax"} or not used & set(self.statics):
            return None
        try:
            value = eval(scope.compiled(ast.unparse(node)), dict(self.known))
        except Exception:  # It names JAX, or can't be evaluated alone. Its parts may still fold.
            return None
        return _parsed(literal(value)) if _has_a_short_literal(value) else None


def _chosen(node: ast.AST) -> ast.AST:
    """Returns the branch or the tuple item that a constant selects, or else `node` unchanged."""
    if isinstance(node, ast.IfExp) and isinstance(node.test, ast.Constant):
        return node.body if node.test.value else node.orelse
    if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Tuple) and isinstance(node.slice, ast.Constant):
        items, index = node.value.elts, node.slice.value
        if isinstance(index, int) and index < len(items) and not any(isinstance(item, ast.Starred) for item in items):
            return items[index]
    return node
