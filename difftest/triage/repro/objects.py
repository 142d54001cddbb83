"""Writes source that rebuilds the functions of a `check` in another process.

What has a name in a file is loaded from that file, so that a fix takes effect. The rest is copied as it is now.
"""

import ast
import base64
import builtins
import contextlib
import copyreg
import functools
import operator
import pickle
import re
import sys
import sysconfig
import zlib
from collections.abc import Mapping
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

import numpy as np

from difftest import dtypes
from difftest.backends import standalone
from difftest.errors import describe
from difftest.spec.substitution import literal
from difftest.triage.repro import function_copy, helper_source, loading, values

_LIBRARIES = tuple(sysconfig.get_path(name) for name in ("stdlib", "platstdlib", "purelib", "platlib"))
_SCALARS = (type(None), type(...), bool, int, float, complex, str, bytes, range, slice)
_MOST_LISTED = 16
_MOST_BYTES = 2**25


class UnwritableError(Exception):
    """There is no source that would rebuild an object."""


def definitions(functions: Mapping[str, Any]) -> tuple[list[str], list[str]]:
    """Returns the lines that define helpers, and those that then bind the names. Raises UnwritableError."""
    writer = _Writer()
    try:
        for name, function in functions.items():
            expression = writer.expression(function)
            writer.lines.append(f"{name} = {expression}")
    except UnwritableError:
        raise
    except Exception as error:  # Any object can be in a closure, and may raise when it is taken apart.
        raise UnwritableError(describe(error)) from None
    helpers = helper_source.part_of(Path(loading.__file__), writer.helpers).splitlines()
    for path in writer.copied_modules:
        helpers += helper_source.bare(Path(path)).splitlines()
    if writer.uses_the_callers_code:
        folders = dict.fromkeys(str(Path(folder).absolute()) for folder in sys.path)
        own = [folder for folder in folders if Path(folder).is_dir() and not folder.startswith(_LIBRARIES)]
        helpers += [f"sys.path[:0] = {own!r}", "sys.dont_write_bytecode = True"]
    return helpers, writer.lines


class _Writer:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self.helpers: set[str] = set()
        self.copied_modules: dict[str, None] = {}
        self.uses_the_callers_code = False
        self._variables: dict[int, tuple[str, Any]] = {}
        """The variable for each object, by its id. The object is kept, so that no other gets that id."""
        self._unfinished: set[int] = set()
        self._bytes = 0

    def expression(self, value: Any) -> str:
        if type(value) in _SCALARS:
            return literal(value) if isinstance(value, float) else repr(value)
        if type(value) in (tuple, list, set, frozenset):
            items = "".join(f"{self.expression(item)}, " for item in value).rstrip()
            return f"({items})" if type(value) is tuple else f"{type(value).__name__}([{items}])"
        if type(value) is dict:
            return f"{{{', '.join(f'{self.expression(key)}: {self.expression(value[key])}' for key in value)}}}"
        if isinstance(value, np.dtype):
            return f"np.dtype({value.name!r})"
        if id(value) in self._unfinished:
            if not callable(value):
                raise UnwritableError(f"a {type(value).__name__} refers to itself")
            return f"lambda *args, **keywords: {self._variables[id(value)][0]}(*args, **keywords)"
        if id(value) not in self._variables:
            hint = re.sub(r"\W", "", str(getattr(value, "__name__", type(value).__name__)))
            self._variables[id(value)] = (variable := f"{hint}_{len(self._variables)}"), value
            self._unfinished.add(id(value))
            self._define(variable, value)
            self._unfinished.remove(id(value))
        return self._variables[id(value)][0]

    def _define(self, variable: str, value: Any) -> None:
        if isinstance(value, ModuleType):
            self.uses_the_callers_code |= not _is_a_library(value)
            self.lines.append(f"import {value.__name__} as {variable}")
        elif not any(self._load(variable, module, name) for module, name in _names_of(value)):
            expression = self._rebuilt(variable, value)
            self.lines.append(f"{variable} = {expression}")
            for name in ("__defaults__", "__kwdefaults__"):
                if isinstance(value, FunctionType) and (defaults := getattr(value, name)):
                    self.lines.append(f"{variable}.{name} = {self.expression(defaults)}")

    def _load(self, variable: str, module: ModuleType, name: str) -> bool:
        """Binds `variable` to a name of a module, unless no other process could load that."""
        head, _, rest = name.partition(".")
        if module is builtins or module.__package__ == standalone.__name__:
            self.copied_modules |= {} if module is builtins else {str(module.__file__): None}
            self.lines.append(f"{variable} = {name}")
            return True
        if _is_importable(module):
            self.lines.append(f"from {module.__name__} import {head} as {variable}")
        elif (given := _data_needed(module, head)) is not None:
            self.helpers.add("defined_in")
            arguments = map(self.expression, [str(_path_of(module)), head, module.__package__ or None, given])
            self.lines.append(f"{variable} = defined_in({', '.join(arguments)})")
        else:
            return False
        self.uses_the_callers_code |= not _is_a_library(module)
        if rest:
            self.lines.append(f"{variable} = {variable}.{rest}")
        return True

    def _rebuilt(self, variable: str, value: Any) -> str:
        if isinstance(value, FunctionType):
            return self._copy(variable, value)
        if isinstance(value, np.ndarray | np.generic) or type(value).__name__ == "ArrayImpl":
            return self._array(value)
        if type(value).__name__ == "PRNGKeyArray":
            # This import is late because it loads JAX, which only a caller with such a value has loaded already.
            from difftest.backends.standalone.jax_internals import jaxprs

            words, generator = jaxprs.words_of(value), jaxprs.generator_of(value).name
            return f"jax.random.wrap_key_data({self._array(words)}, impl={generator!r})"
        if type(value).__name__ == "Device" and type(value).__module__.startswith("jaxlib"):
            return f"jax.devices({value.platform!r})[{value.client.devices().index(value)}]"
        if type(value).__name__ == "Mesh" and type(value).__module__.startswith("jax."):
            grid = f"np.reshape({self.expression([*value.devices.flat])}, {value.devices.shape})"
            kinds = "".join(f"jax.sharding.AxisType.{kind.name}, " for kind in getattr(value, "axis_types", None) or ())
            return f"jax.sharding.Mesh({grid}, {value.axis_names!r}{f', axis_types=({kinds})' if kinds else ''})"
        if type(value).__name__ == "NamedSharding":
            return f"jax.sharding.NamedSharding({self.expression(value.mesh)}, {self.expression(value.spec)})"
        if type(value).__name__ == "PjitFunction":
            self.lines.append("# The jit around the next function is left out, with its options.")
            return self.expression(value.__wrapped__)
        if type(value).__module__.startswith(standalone.__name__) and not value.is_needed:
            return self.expression(value.function)
        if isinstance(value, functools.partial):
            keywords = [f"**{self.expression(value.keywords)}"] if value.keywords else []
            arguments = [*map(self.expression, (value.func, *value.args)), *keywords]
            return f"{self.expression(type(value))}({', '.join(arguments)})"
        if isinstance(value, type):
            if issubclass(value, tuple) and (fields := getattr(value, "_fields", None)):
                return f"__import__('collections').namedtuple({value.__name__!r}, {fields!r})"
            raise UnwritableError(f"the class {value.__qualname__} is not defined at the top of a file")
        return self._reduced(value)

    def _copy(self, variable: str, function: FunctionType) -> str:
        code = function.__code__
        if (copy := function_copy.copy_of(function)) is None:
            raise UnwritableError(f"the source of {code.co_name} is in no file")
        arguments = {name: self.expression(value) for name, value in copy.captured.items()}
        module = sys.modules.get(function.__globals__.get("__name__", ""))
        for name in copy.globals:
            value, alias = function.__globals__[name], f"{variable}_{name}"
            is_own = module is not None and vars(module) is function.__globals__ and not isinstance(value, ModuleType)
            is_loaded = is_own and module is not None and self._load(alias, module, name)
            arguments[name] = alias if is_loaded else self.expression(value)
        note = f"This runs a copy of {code.co_filename}:{code.co_firstlineno}, and won't see a fix made there."
        if not code.co_filename.startswith(_LIBRARIES):
            self.lines.append(f"print({note!r}, file=sys.stderr)")
        self.lines += [f"def make_{variable}({', '.join(arguments)}):", *(f"    {line}" for line in copy.body)]
        return f"make_{variable}({', '.join(arguments.values())})"

    def _array(self, value: Any) -> str:
        array = np.asarray(value)
        self._bytes += array.nbytes
        if self._bytes > _MOST_BYTES:
            raise UnwritableError(f"the arrays that it holds are over {_MOST_BYTES >> 20} MiB")
        if array.dtype.name not in dtypes.NAMES:
            raise UnwritableError(f"it holds an array of {array.dtype}")
        if array.size <= _MOST_LISTED:
            text = " ".join(values.array_source("", array).split())
        else:
            self.helpers.add("unpacked")
            packed = base64.b64encode(zlib.compress(array.tobytes(), 1)).decode()
            text = f"unpacked({packed!r}, {array.dtype.name!r}, {array.shape})"
        if isinstance(value, np.ndarray | np.generic):
            return f"{text}[()]" if isinstance(value, np.generic) else text
        # JAX would narrow it, since x64 is not yet set where the script loads its functions.
        if dtypes.real_of(array.dtype).itemsize == 8:
            self.lines.append('jax.config.update("jax_enable_x64", True)')
        text = f"jax.numpy.asarray({repr(array.item()) if value.weak_type and not array.ndim else text})"
        return f"jax.device_put({text}, {self.expression(value.sharding)})" if len(value.devices()) > 1 else text

    def _reduced(self, value: Any) -> str:
        """Returns source that rebuilds an object as pickle would. A pickle could not refer to a copied function."""
        recipe: list[Any] = [*value.__reduce_ex__(4), None, None, None]
        make, arguments, state, items, pairs = recipe[:5]
        texts = list(map(self.expression, arguments))
        if make is not vars(copyreg)["__newobj__"]:
            maker = self.expression(make)
        else:
            # A class's own __new__ may need arguments that it doesn't declare to pickle, as custom_vjp's does.
            maker = "object.__new__" if len(texts) == 1 and state else f"{texts[0]}.__new__"
        if items or pairs:
            return f"{self.expression(type(value))}({self.expression(list(items or pairs))})"
        if state is None:
            return f"{maker}({', '.join(texts)})"
        self.helpers.add("with_state")
        return f"with_state({maker}({', '.join(texts)}), {self.expression(state)})"


def _names_of(value: Any) -> list[tuple[ModuleType, str]]:
    """Returns the names that a function or a class has in the module that it says it is from."""
    if not callable(value):
        return []
    inner = value.func if isinstance(value, functools.partial) else value
    name = str(getattr(value, "__qualname__", None) or getattr(value, "__name__", ""))
    homes = [getattr(inner, "__module__", None)]
    if isinstance(value, np.ufunc):
        homes = ["numpy", "scipy.special", pickle.whichmodule(value, name)]  # type: ignore[attr-defined]
    found: list[tuple[ModuleType, str]] = []
    for module in filter(None, map(sys.modules.get, map(str, homes))):
        with contextlib.suppress(AttributeError):
            if operator.attrgetter(name)(module) is value:
                found.append((module, name))
        found += [(module, each) for each, bound in vars(module).items() if bound is value and each.isidentifier()]
    return found


def _path_of(module: ModuleType) -> Path | None:
    file = getattr(module, "__file__", None)
    return Path(file).absolute() if file and file.endswith(".py") and Path(file).is_file() else None


def _is_a_library(module: ModuleType) -> bool:
    file = getattr(module, "__file__", None)
    return module.__name__ != "__main__" and (file.startswith(_LIBRARIES) if file else module.__spec__ is not None)


def _is_importable(module: ModuleType) -> bool:
    """Whether the module's name leads to its file, and importing it neither runs a script nor needs this package."""
    if _is_a_library(module):
        return True
    if module.__name__ == "__main__" or (path := _path_of(module)) is None:
        return False
    stem = path.parent if path.stem == "__init__" else path.with_suffix("")
    is_found = any(Path(folder, *module.__name__.split(".")).absolute() == stem for folder in sys.path)
    return is_found and not re.search(rb"^(import|from) difftest\b", path.read_bytes(), re.MULTILINE)


def _data_needed(module: ModuleType, name: str) -> dict[str, Any] | None:
    """Returns the globals that `name` depends on and that running their statements again might not give back.

    Such are arrays, which may have been drawn at random. Returns None if `name` is one of them itself.
    """
    if (path := _path_of(module)) is None:
        return None
    body, known = ast.parse(path.read_bytes()).body, vars(module)
    imported = [each for each in body if isinstance(each, ast.Import | ast.ImportFrom)]
    code = set[str]().union(*map(loading.names_bound, imported))
    bound = set[str]().union(*map(loading.names_bound, body)) & set(known)
    code |= {each for each in bound if callable(known[each]) or type(known[each]) in _SCALARS}
    data = {each for each in known if each not in code and not each.startswith("__")}
    if name in data:
        return None
    used = set[str]().union(*map(loading.names_used, loading.statements_for({name}, body, data)))
    return {each: known[each] for each in sorted(used & data)}
