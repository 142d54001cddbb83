"""Writes a program as Python. The child process and the repro script run the same text."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from difftest.backend.modes import MODES
from difftest.generate.program import Program
from difftest.spec import expressions

_LIBRARIES = {
    "jnp": "import jax.numpy as jnp",
    "scipy": "import scipy",
    "lax": "from jax import lax",
}


@dataclass(frozen=True)
class Source:
    imports: tuple[str, ...]
    modules: tuple[str, ...]
    """The spec's own imports, which are looked for on `search_path` first."""
    search_path: tuple[str, ...]
    body: str
    devices: int = 1

    def __str__(self) -> str:
        return "\n".join([*self.imports, *(f"import {module}" for module in self.modules), self.body])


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


def function(name: str, parameters: list[str], text: str, program: Program) -> str:
    """An expression as a function, with the dims and attrs that it names as local constants."""
    used = expressions.free_names(text) - set(parameters)
    constants = [f"    {key} = {literal(value)}\n" for key, value in program.statics.items() if key in used]
    return f"def {name}({', '.join(parameters)}):\n{''.join(constants)}    return {expressions.normalized(text)}\n"


def source_of(program: Program) -> Source:
    spec = program.spec
    modules = tuple(expressions.modules_named(spec.impl.jax, spec.imports))
    kernel = function("kernel", list(program.operands), spec.impl.jax, program)
    return Source(
        imports=("import jax", "import numpy as np", *library_imports(spec.impl.jax)),
        modules=modules,
        search_path=tuple(map(str, spec.search_path)) if modules else (),
        body=f'jax.config.update("jax_enable_x64", {program.x64})\n\n{kernel}\n{MODES[program.mode].source}',
        devices=spec.devices,
    )
