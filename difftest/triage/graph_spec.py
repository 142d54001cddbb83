"""Writes a case of a graph as an ordinary spec, with fixed shapes and with the case as its example."""

from collections.abc import Iterator, Sequence
from typing import Any

from difftest import dtypes
from difftest.generate.graphs.in_modes import without_mode
from difftest.program import writer as graph
from difftest.program.program import Case, Operand, Program
from difftest.records import slug
from difftest.reference.graph import HELPER, faults, libraries_of, range_fault
from difftest.spec import literals
from difftest.spec.files import catalog_folders
from difftest.spec.schema import OpSpec
from difftest.spec.substitution import substituted


def name_of(ops: Sequence[str]) -> str:
    """Returns the name of the spec that is written for a graph of these ops."""
    return slug("_into_".join(ops))


def spec_data(case: Case, op: str, like: OpSpec, tensors: str | None = None) -> dict[str, Any]:
    """Returns the spec's keys. `like` says where the user's modules are, and `tensors` may name a file of inputs."""
    case = without_mode(case)[0]
    # A baseline's witness of a graph is a spec already, and so is a part of a traced model.
    data = _definition(case.program) if case.program.is_graph else case.program.spec.data
    # The file won't lie beside the modules of the user's own ops.
    folders = zip(like.search_path, like.shipped_from or like.search_path, strict=True)
    import_from = [str(there) for here, there in folders if here not in catalog_folders()]
    inputs = tensors or {name: literals.written(array) for name, array in case.inputs.items()}
    head = {"op": op, "imports": data.get("imports", [])} | ({"import_from": import_from} if import_from else {})
    # The inputs' shapes need not settle every dim of a traced op.
    sizes = {name: size for name, size in case.program.dims.items() if isinstance(size, int) and like.is_traced}
    example = {"inputs": inputs, "dtype": case.program.dtype.name} | ({"dims": sizes} if sizes else {})
    return head | data | {"examples": [example]}


def _definition(program: Program) -> dict[str, Any]:
    impl = {"numpy": _expression(program, "numpy"), "jax": _expression(program, "jax")}
    undefined = " or ".join(_faults(program))
    modules = {module for spec in program.specs.values() for module in spec.imports}
    named = {module for module in modules if any(f"{module}." in text for text in (*impl.values(), undefined))}
    output = {"dtype": list(map(str, program.output_dtypes)), "undefined": undefined}
    return {
        "imports": sorted({HELPER, *named}),
        "dtypes": [program.dtype.name],
        "inputs": {name: _input(operand, program.dtype.name) for name, operand in program.operands.items()},
        "impl": impl,
        "output": output | program.output.model_dump(exclude_defaults=True),
    }


def _input(operand: Operand, dtype: str) -> dict[str, Any]:
    entry = operand.entry.model_dump(exclude_defaults=True)
    return entry | ({} if operand.dtype.name == dtype else {"dtype": operand.dtype.name})


def _expression(program: Program, side: graph.Side) -> str:
    steps = "".join(f"{name} := {text}, " for name, text in graph.assignments(program, side))
    return f"({steps}{graph.returned(program, side)})[-1]"


def _faults(program: Program) -> Iterator[str]:
    """Yields the tests of `GraphReference.is_defined` as expressions. Each value is assigned as it is tested."""
    for name, text in graph.assignments(program, "numpy"):
        if node := program.nodes.get(name):
            spec = program.specs[node.op]
            yield from (substituted(fault, node.arguments, node.statics, libraries_of(spec)) for fault in faults(spec))
        assigned = f"({name} := {text})"
        is_float = node and node.result and dtypes.is_inexact(node.result.dtype)
        yield range_fault(node.op, assigned, program.dtype) if node and is_float else f"{assigned} is None"
