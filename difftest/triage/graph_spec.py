"""Writes a case of a graph as an ordinary spec, with fixed shapes and with the case as its example."""

import itertools
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from difftest import dtypes
from difftest.generate.graphs.in_modes import without_mode
from difftest.program import kernel_text, mesh_text
from difftest.program.mesh import Mesh
from difftest.program.ops import FUNCTION, HELPER, Side
from difftest.program.program import Case, Operand, Program
from difftest.program.source import modules_named
from difftest.program.writer import Writer, in_steps
from difftest.records import slug
from difftest.spec import literals
from difftest.spec.expressions import free_names
from difftest.spec.files import catalog_folders
from difftest.spec.substitution import listed, substituted

_SIDES: tuple[Side, ...] = ("numpy", "jax")


def name_of(ops: Sequence[str]) -> str:
    """Returns the name of the spec that is written for a graph of these ops."""
    return slug("_into_".join(op.rstrip(")") for op in ops))


def spec_data(case: Case, op: str, tensors: str | None = None) -> dict[str, Any]:
    """Returns the spec's keys. `tensors` may name a file that has the inputs."""
    mode, case = case.program.mode, without_mode(case)[0]
    program, like = replace(case.program, mode=mode), case.program.spec  # A derivative's outputs may have to be joined.
    data = _of_a_graph(program) if program.is_graph else _of_one_op(program)
    imports = sorted({*data.pop("imports", ()), *modules_named(program, _expressions_in(data))})
    # The file won't lie beside the modules of the user's own ops.
    folders = zip(like.search_path, like.shipped_from or like.search_path, strict=True)
    import_from = [str(there) for here, there in folders if here not in catalog_folders()]
    inputs = tensors or {name: literals.written(array) for name, array in case.inputs.items()}
    head = {"op": op, "imports": imports} | ({"import_from": import_from} if import_from else {})
    # The inputs' shapes need not settle every dim of a primitive.
    sizes = {name: size for name, size in program.dims.items() if isinstance(size, int) and not program.is_graph}
    example = {"inputs": inputs, "dtype": program.dtype.name} | ({"dims": sizes} if sizes else {})
    return head | data | {"examples": [example]}


def _expressions_in(data: dict[str, Any]) -> str:
    texts = [*data["impl"].values(), *(data["output"].get(key) for key in ("undefined", "compare"))]
    return listed(f"({text})" for text in texts if text)


def _of_one_op(program: Program) -> dict[str, Any]:
    """Returns the keys of a primitive, or of a baseline's witness of a graph. Each has a spec already."""
    data, bodies = dict(program.spec.data), program.nodes[0].bodies
    for body, side in itertools.product(bodies, _SIDES):
        written = substituted(data["impl"][side], {FUNCTION: Writer(body, side).function()}, {}, {})
        data |= {"impl": data["impl"] | {side: written}, "imports": [HELPER]}
    return data


def _of_a_graph(program: Program) -> dict[str, Any]:
    writers = {side: Writer(program, side) for side in _SIDES}
    guarded = in_steps(Writer(program, "numpy", is_guarded=True).steps(), "None")
    output = {"dtype": list(map(str, program.output_dtypes)), "undefined": f"{HELPER}.is_ruled_out(lambda: {guarded})"}
    # JAX's x64 is on only in a program that names a 64-bit type.
    needs_x64 = program.x64 and program.dtype.name not in dtypes.NEED_X64
    impl = {side: in_steps(writer.steps(), writer.returned()) for side, writer in writers.items()}
    if others := program.meshes[1:]:
        steps = [
            (mesh_text.name_of(mesh, program.meshes), mesh_text.made(mesh, "mesh.devices.flat")) for mesh in others
        ]
        impl["jax"] = in_steps([*steps, *writers["jax"].steps()], writers["jax"].returned())
    # A spec has no short names for modules.
    modules = {short: module for short, module in kernel_text.MODULES.items() if short in free_names(impl["jax"])}
    return {
        "imports": [HELPER, *modules.values()],
        "dtypes": [program.dtype.name],
        **({"mesh": _mesh(program.meshes[0])} if program.meshes else {}),
        "inputs": {name: _input(operand, program.dtype.name) for name, operand in program.operands.items()},
        **({"attrs": {"widest": {"dtype": ["int64"]}}} if needs_x64 else {}),
        "impl": impl | ({"jax": substituted(impl["jax"], modules, {}, {})} if modules else {}),
        "output": output | program.output.model_dump(exclude_defaults=True),
    }


def _mesh(mesh: Mesh) -> dict[str, Any]:
    return {"axes": mesh.sizes, "explicit": True} if mesh.is_explicit else mesh.sizes


def _input(operand: Operand, dtype: str) -> dict[str, Any]:
    entry = operand.entry.model_dump(exclude_defaults=True)
    return entry | ({} if operand.dtype.name == dtype else {"dtype": operand.dtype.name})
