"""Evaluates a spec's NumPy-side expressions and imports its modules, always under a time limit."""

import ast
import importlib
import importlib.machinery
import os
import sys
import warnings
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from functools import lru_cache
from pathlib import Path
from types import CodeType
from typing import Any

import numpy as np

from difftest.errors import DifftestError, describe
from difftest.spec import expressions, timeouts
from difftest.spec.schema import OpSpec
from difftest.spec.yaml_reader import Where

WATCH = "__watch__"


class _WatchCalls(ast.NodeTransformer):
    def visit_Call(self, node: ast.Call) -> ast.Call:
        self.generic_visit(node)
        node.func = ast.Call(ast.Name(WATCH, ast.Load()), [node.func], [])
        return node


@lru_cache(maxsize=4096)
def compiled(text: str, *, watched: bool = False) -> CodeType:
    """Compiles an expression. If `watched`, each function is passed through the one named `WATCH` before its call."""
    tree = expressions.parse(text)
    return compile(ast.fix_missing_locations(_WatchCalls().visit(tree) if watched else tree), "<spec>", "eval")


_is_quiet = ContextVar("is_quiet", default=False)


def quietly() -> AbstractContextManager[None]:
    """Silences warnings, since values are drawn to cause overflow, NaN and empty means on purpose."""
    return nullcontext() if _is_quiet.get() else _silenced()


@contextmanager
def _silenced() -> Iterator[None]:
    token = _is_quiet.set(True)
    try:
        with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
            yield
    finally:
        _is_quiet.reset(token)


@contextmanager
def blamed_on(spec: OpSpec, where: Where, case: object = None) -> Iterator[None]:
    """Reports whatever the spec's own code raises as a fault of the spec."""
    try:
        yield
    except DifftestError:
        raise
    except (Exception, SystemExit) as error:
        context = "" if case is None else f" for {case}"
        what = "the reference" if where == ("impl", "numpy") else ".".join(map(str, where))
        blame = "not a finding" if spec.functions else "the spec's fault, not the backend's"
        cause = f"{what} raised {describe(error)}{context}. This is {blame}."
        raise spec.error(where, cause) from None


def libraries(spec: OpSpec, text: str) -> dict[str, Any]:
    """Returns the modules and functions that an expression may name."""
    found: dict[str, Any] = {"np": np, **spec.functions}
    for name in expressions.free_names(text) & {"scipy", "mpmath"}:
        found[name] = importlib.import_module(name)
    for module in expressions.modules_named(text, spec.imports):
        _search_first(spec.search_path, spec.imports)
        with blamed_on(spec, ("imports",)), limited(spec):
            found[module.partition(".")[0]] = __import__(module)
    return found


def evaluate(spec: OpSpec, where: Where, value: Any, names: Mapping[str, Any]) -> Any:
    """Returns the value of an expression. Anything but a string is returned as it is."""
    if not isinstance(value, str):
        return value
    scope = libraries(spec, value) | dict(names)
    with blamed_on(spec, where), quietly(), limited(spec):
        return eval(compiled(value), scope)


def limited(spec: OpSpec) -> AbstractContextManager[None]:
    """Applies the default time limit, unless the caller has set a limit already."""
    return nullcontext() if timeouts.is_in_force() else timeouts.time_limit(spec)


_searched: list[str] = []
_shadowed_modules: dict[str, Any] = {}
_last_asked: object = None


@contextmanager
def own_imports() -> Iterator[None]:
    """Undoes what specs do to the import path meanwhile, which in a caller's process is not difftest's to keep."""
    writes_no_bytecode = sys.dont_write_bytecode
    try:
        yield
    finally:
        _search_first((), ())
        sys.dont_write_bytecode = writes_no_bytecode


def _search_first(folders: tuple[Path, ...], imports: tuple[str, ...]) -> None:
    """Puts a spec's folders first on the import path, in place of the previous spec's.

    Two folders may each have a `kernels.py`, so the modules from the previous folders are unloaded.
    """
    global _last_asked
    if (folders, imports) == _last_asked:
        return
    wanted, _last_asked = [str(folder) for folder in folders], None
    if wanted != _searched:
        for name in [name for name in list(sys.modules) if _comes_from(name, _searched)]:
            del sys.modules[name]
        sys.modules.update(_shadowed_modules)
        _shadowed_modules.clear()
        for folder in _searched:
            sys.path.remove(folder)
        _searched[:] = wanted
        sys.path[:0] = wanted
        # Cached bytecode would litter the user's folder, and can miss an edit made within the same second.
        sys.dont_write_bytecode = True
        importlib.invalidate_caches()
    for name in {module.partition(".")[0] for module in imports} & set(sys.modules):
        if not _comes_from(name, wanted):
            beside = importlib.machinery.PathFinder.find_spec(name, wanted)
            _shadowed_modules.update({name: sys.modules.pop(name)} if beside and beside.origin else {})
    _last_asked = folders, imports


def _comes_from(name: str, folders: list[str]) -> bool:
    module = sys.modules.get(name)
    origin = getattr(getattr(module, "__spec__", None), "origin", None) or ""
    return origin.startswith(tuple(folder + os.sep + name.partition(".")[0] for folder in folders))
