"""Writes a program as Python. The child process and the repro script run the same text."""

import ast
import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from difftest.ir.program import Program
from difftest.modes.stack import stack_of
from difftest.spec import expressions

_LIBRARIES = {
    "jnp": "import jax.numpy as jnp",
    "scipy": "import scipy",
    "lax": "from jax import lax",
}
_OUR_NAMES = {
    "kernel",
    "jit",
    "run",
    "batched",
    "derivative",
    "reordered",
    "devices",
    "mesh",
    "split",
    "inputs",
    "outputs",
}


@dataclass(frozen=True)
class Source:
    imports: tuple[str, ...]
    modules: tuple[str, ...]
    """The spec's own imports, which are looked for on `search_path` first."""
    search_path: tuple[str, ...]
    body: str
    op: str = ""
    devices: int = 1
    """How many to make, on CPU."""
    least_devices: int = 1
    compiles_each_case: bool = False
    is_eager: bool = False
    function: str = "kernel"
    """The name of the function that `run` compiles: the kernel, or the outermost transform of it."""
    seconds: float = math.inf
    """For a trial that may well hang or crash: it gets no longer than this, and no second try."""
    lends_outputs: bool = False
    """They are done with before the next request, and need not be copied."""

    def __str__(self) -> str:
        return "\n".join([*self.imports, *(f"import {module}" for module in self.modules), self.body])

    def to_json(self) -> dict[str, Any]:
        """Returns what a backend's process needs to load and run it."""
        names = ("search_path", "least_devices", "is_eager", "function")
        return {"source": str(self), **{name: getattr(self, name) for name in names}}


def literal(value: Any) -> str:
    """Python for a dim or an attr."""
    if isinstance(value, np.dtype):
        return f"np.dtype({value.name!r})"
    if isinstance(value, tuple | list):
        return f"({', '.join(map(literal, value))}{',' if len(value) == 1 else ''})"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key!r}: {literal(item)}' for key, item in value.items())}}}"
    if isinstance(value, float) and not math.isfinite(value):
        return f"{'-' if value < 0 else ''}np.{abs(value)}"
    return repr(value)


def library_imports(text: str) -> list[str]:
    return [line for name, line in _LIBRARIES.items() if name in expressions.free_names(text)]


@lru_cache(maxsize=1024)
def _statements(text: str) -> list[str]:
    """An expression that names its steps, `(a := f(x), g(a))[-1]`, gets a line for each."""
    tree = expressions.parse(text).body
    if isinstance(tree, ast.Subscript) and isinstance(tree.value, ast.Tuple) and ast.unparse(tree.slice) == "-1":
        *steps, result = tree.value.elts or [tree]
        named = [step for step in steps if isinstance(step, ast.NamedExpr)]
        if steps and named == steps:
            return [
                *(f"{assignment.target.id} = {ast.unparse(assignment.value)}" for assignment in named),
                f"return {ast.unparse(result)}",
            ]
    return [f"return {expressions.normalized(text)}"]


def function(name: str, parameters: list[str], text: str, program: Program) -> str:
    """An expression as a function, with the dims and attrs that it names as local constants."""
    used = expressions.free_names(text) - set(parameters)
    lines = [f"{key} = {literal(value)}" for key, value in program.statics.items() if key in used]
    # A name that the code around it defines would hide a module of that name.
    modules = expressions.modules_named(text, program.spec.imports)
    lines += [f"import {module}" for module in modules if module.partition(".")[0] in _OUR_NAMES]
    body = "".join(f"    {line}\n" for line in [*lines, *_statements(text)])
    return f"def {name}({', '.join(parameters)}):\n{body}"


def source_of(program: Program, compiler_options: Mapping[str, object] | None = None) -> Source:
    spec, stack = program.spec, stack_of(program.mode)
    modules = tuple(expressions.modules_named(spec.impl.jax, spec.imports))
    kernel, wrappers = function("kernel", list(spec.inputs), spec.impl.jax, program), stack.source(program)
    if compiler_options:
        jit = f"jit = lambda *args, **options: jax.jit(*args, **options, compiler_options={dict(compiler_options)})"
        wrappers = f"{jit}\n{wrappers.replace('jax.jit(', 'jit(')}"
    imports = ["import jax", "import numpy as np", *library_imports(spec.impl.jax)]
    return Source(
        imports=tuple(dict.fromkeys(imports + [_LIBRARIES["jnp"]] * ("jnp." in wrappers))),
        modules=modules,
        search_path=tuple(map(str, spec.search_path)) if modules else (),
        body=f'jax.config.update("jax_enable_x64", {program.x64})\n\n{kernel}\n{wrappers}',
        op=spec.op,
        devices=max(spec.devices, stack.runner.devices),
        least_devices=max(spec.devices, min(stack.runner.devices, 2)),
        compiles_each_case=stack.runner.compiles_each_case,
        is_eager=stack.runner.name == "eager",
        function=stack.modes[-2].defines if len(stack.modes) > 1 else "kernel",
    )


def reference_source(program: Program) -> Source:
    """For `impl.reference`."""
    spec, text = program.spec, program.spec.impl.numpy
    modules = tuple(expressions.modules_named(text, spec.imports))
    kernel = function("kernel", list(spec.inputs), text, program)
    return Source(
        imports=("import jax", "import numpy as np", *library_imports(text)),
        modules=modules,
        search_path=tuple(map(str, spec.search_path)) if modules else (),
        body=f'jax.config.update("jax_enable_x64", True)\n\n{kernel}\nrun = jax.jit(kernel)',
    )
