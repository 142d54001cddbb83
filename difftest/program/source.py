"""Writes a program as Python. The child process and the repro script run the same text."""

import ast
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Literal

from difftest.program import kernel_text, mesh_text
from difftest.program.mesh import Mesh
from difftest.program.modes.stack import stack_of
from difftest.program.ops import FUNCTION
from difftest.program.program import Program, Written, nested
from difftest.program.writer import Writer
from difftest.spec import expressions
from difftest.spec.substitution import literal

_LIBRARIES = {
    "jnp": "import jax.numpy as jnp",
    "scipy": "import scipy",
    "lax": "from jax import lax",
    r"pl(?=\.)": "from jax.experimental import pallas as pl",
    r"pltpu(?=\.)": "from jax.experimental.pallas import tpu as pltpu",
    r"plgpu(?=\.)": "from jax.experimental.pallas import triton as plgpu",
    r"jax\.experimental\.pallas": "import jax.experimental.pallas",
}
_DEVICE_COUNTS = (1, 4, 8)
_OUR_NAMES = {
    "kernel",
    "jit",
    "run",
    "batched",
    "derivative",
    "second_derivative",
    "reordered",
    "devices",
    "spread",
    "in_mesh",
    *expressions.ON_A_MESH,
    "returned",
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
    modes: tuple[str, ...] = ("jit",)
    """The names of the stacked modes, the innermost first."""
    constants: tuple[int, ...] = ()
    """The positions of the inputs that are compiled into the program, so that each case is a compile."""
    function: str = "kernel"
    """The name of the function that `run` compiles: the kernel, or the outermost transform of it."""
    seconds: float = math.inf
    """For a trial that may well hang or crash: it gets no longer than this, and no second try."""
    lends_outputs: bool = False
    """They are done with before the next request, and need not be copied."""
    is_kept: bool = False
    """It will be run again after other programs, as an op in each layer of a model is, so it stays compiled."""
    together: tuple[int, ...] | None = None
    """If given, only the primitives at these positions are compiled together, and the others run one by one."""
    memory: Literal["none", "first case", "every case"] = "none"
    """The cases on which a Pallas kernel's memory is checked. One that may steer it elsewhere counts as a first."""
    all_is_defined: bool = True
    """Whether the op defines every element of its results, so that none may be left unwritten."""
    written: Written | None = None
    """The module that the body runs, if it runs one as it was written. No JAX then has to lower it."""

    def __str__(self) -> str:
        return f"{self.heading}\n{self.body}"

    @property
    def heading(self) -> str:
        """The lines that import what the body names."""
        return "\n".join([*self.imports, *(f"import {module}" for module in self.modules)])

    def to_json(self) -> dict[str, Any]:
        """Returns what a backend's process needs to load and run it."""
        names: tuple[str, ...] = ("body", "search_path", "least_devices", "modes", "constants", "function", "together")
        names += ("memory", "all_is_defined")
        return {"imports": self.heading, **{name: getattr(self, name) for name in names}}


def library_imports(code: str) -> list[str]:
    """Returns the imports of the libraries that some code names."""
    return [line for name, line in _LIBRARIES.items() if re.search(rf"(?<![\w.]){name}\b", code)]


def modules_named(program: Program, code: str) -> tuple[str, ...]:
    """Returns those of the specs' own imports that some code names."""
    imports = dict.fromkeys(module for op in program.spec_ops for module in op.spec.imports)
    imports |= {"hlo_text": None} if program.written else {}
    used = {node.id for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Name)} if imports else ()
    return tuple(module for module in imports if module.partition(".")[0] in used)


@lru_cache(maxsize=1024)
def statements(text: str) -> list[str]:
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


def _definition(name: str, parameters: Iterable[str], lines: Sequence[str], modules: Iterable[str] = ()) -> str:
    # A name that the code around the function defines would hide a module of that name.
    imports = [f"import {module}" for module in modules if module.partition(".")[0] in _OUR_NAMES]
    return f"def {name}({', '.join(parameters)}):\n" + "".join(f"    {line}\n" for line in [*imports, *lines])


def function(name: str, parameters: Sequence[str], text: str, program: Program, first: Sequence[str] = ()) -> str:
    """Writes an expression of a plain program as a function, with the dims and attrs that it names as constants."""
    used = expressions.free_names(text) - set(parameters)
    lines = [*first, *(f"{key} = {literal(value)}" for key, value in program.statics.items() if key in used)]
    lines += [f"{FUNCTION} = {Writer(body, 'jax').function()}" for body in program.nodes[0].bodies if FUNCTION in used]
    return _definition(
        name, parameters, [*lines, *statements(text)], expressions.modules_named(text, program.spec.imports)
    )


def computation(program: Program) -> list[str]:
    """Returns the lines of JAX that compute a program, before any mode is applied."""
    if not program.is_graph:
        return statements(program.spec.impl.jax)
    writer = Writer(program, "jax")
    lines = [*(f"{name} = {text}" for name, text in writer.steps()), f"return {writer.returned()}"]
    return kernel_text.spelled_out(lines) if any(node.is_kernel for node in nested(program.nodes)) else lines


def _source(program: Program, kernel: str, wrappers: str, meshes: Sequence[Mesh] = (), *, x64: bool) -> Source:
    modules, body = modules_named(program, kernel), f"{kernel}\n{wrappers}"
    calls_the_users_code = bool(program.spec.mesh and (modules or program.spec.functions))
    body = mesh_text.around(body, meshes, is_current=calls_the_users_code)
    return Source(
        imports=("import jax", "import numpy as np", *library_imports(body)),
        modules=modules,
        search_path=tuple(map(str, program.spec.search_path)) if modules else (),
        body=f'jax.config.update("jax_enable_x64", {x64})\n\n{body}',
    )


def _made_on_cpu(needed: int) -> int:
    """Each number of devices needs a process of its own, so meshes of many sizes share a few numbers."""
    return next((count for count in _DEVICE_COUNTS if count >= needed), needed)


def source_of(program: Program, compiler_options: Mapping[str, object] | None = None) -> Source:
    if program.is_graph:
        lines = computation(program)
        kernel = _definition("kernel", program.inputs, lines, modules_named(program, _definition("kernel", (), lines)))
    else:
        placed = [f"{name} = {text}" for name, text in Writer(program, "jax").placed_inputs()]
        kernel = function("kernel", program.inputs, program.spec.impl.jax, program, placed)
    needed = max((1 + max(mesh.places) for mesh in program.meshes), default=1)
    needed = program.written.partitions if program.written else needed
    stack = stack_of(program.mode)
    wrappers = "run = kernel" if program.written else stack.source(program)
    if compiler_options:
        jit = f"jit = lambda *args, **options: jax.jit(*args, **options, compiler_options={dict(compiler_options)})"
        wrappers = f"{jit}\n{wrappers.replace('jax.jit(', 'jit(')}"
    return replace(
        _source(program, kernel, wrappers, program.meshes, x64=program.x64),
        op=program.name,
        devices=max(program.spec.devices, _made_on_cpu(needed)),
        least_devices=max(program.spec.devices, 2 if stack.runner.fits_any_mesh(program) else needed),
        modes=tuple(mode.name for mode in stack.modes),
        constants=stack.runner.constants(program),
        written=program.written,
        all_is_defined=not program.output.undefined,
        function=stack.modes[-2].defines if len(stack.modes) > 1 else "kernel",
    )


def reference_source(program: Program) -> Source:
    """Returns the source of `impl.reference`."""
    kernel = function("kernel", program.inputs, program.spec.impl.numpy, program)
    return _source(program, kernel, "run = jax.jit(kernel)", x64=True)
