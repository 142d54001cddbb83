"""Writes the parts of a Pallas kernel as Python: its call, and its loads and stores."""

import ast
import itertools
import re
from collections.abc import Iterator, Sequence

from difftest.program.ops import HELPER, LOAD, Access, Kernel, Side
from difftest.program.program import Node, TensorType
from difftest.spec.substitution import listed

MODULES = {
    "pl": "jax.experimental.pallas",
    "pltpu": "jax.experimental.pallas.tpu",
    "plgpu": "jax.experimental.pallas.triton",
}
"""The modules that a kernel's text names, by their usual short names."""

_STORE = re.compile(r"^\w+ = (\w+(?:\.at\[.*\])?)\.at(\[.*\])\.set\((\S+)\)$")


def access(op: Access, operands: Sequence[str], side: Side) -> str:
    ref, starts, rest = op.sorted(operands)
    if side == "numpy":
        return f"{HELPER}.{op.name}({', '.join([ref, repr(op.index), listed(starts), *rest])})"
    given = iter(starts)

    def part(start: int | None, size: int | None, stride: int) -> str:
        first = next(given) if start is None else str(start)
        # Unlike a slice of Python's, this is not cut off at the end of the ref.
        return first if size is None else f"pl.ds({first}, {size}{f', {stride}' if stride != 1 else ''})"

    *outer, last = [f"[{', '.join(part(*each) for each in parts)}]" for parts in op.index] or ["[...]"]
    ref += "".join(f".at{index}" for index in outer)
    if op.name == LOAD:
        options = "".join(f", {key}={name}" for key, name in zip(("mask", "other"), rest, strict=False))
        return f"plgpu.load({ref}.at{last}{options})" if rest else ref + last
    return f"plgpu.store({ref}.at{last}, {rest[0]}, mask={rest[1]})" if rest[1:] else f"{ref}.at{last}.set({rest[0]})"


def call(node: Node, op: Kernel, kernel: str, index_maps: Sequence[str], operands: Sequence[str]) -> str:
    """Writes the JAX that runs a kernel, given the text of its bodies. It gives a tuple."""
    grid, scalars, inputs = op.sorted(operands)
    specs = [
        f"pl.BlockSpec({block}, {index_map}{f', memory_space={space}' if space else ''})"
        for block, index_map, space in zip(op.blocks, index_maps, op.spaces, strict=False)
    ]
    scratch = [
        f"{space or 'pltpu.VMEM'}({_arguments(kind)})"
        for space, kind in zip(op.spaces[len(specs) :], node.scratch, strict=True)
    ]
    layout = f"grid={listed(map(str, grid))}, in_specs={listed(specs[: len(inputs)])}"
    layout += f", out_specs={listed(specs[len(inputs) :])}" + (f", scratch_shapes={listed(scratch)}" if scratch else "")
    options = [
        listed(f"jax.ShapeDtypeStruct({_arguments(result)})" for result in node.results),
        f"grid_spec=pltpu.PrefetchScalarGridSpec({len(scalars)}, {layout})" if scalars else layout,
        *([f"input_output_aliases={dict(op.aliases)}"] if op.aliases else []),
        f"name={op.kernel_name!r}",
        *op.options,
    ]
    return f"pl.pallas_call({kernel}, {', '.join(options)})({', '.join([*scalars, *inputs])})"


def _arguments(kind: TensorType) -> str:
    return f"{kind.shape}, jnp.dtype({kind.dtype.name!r})"


def spelled_out(lines: Sequence[str]) -> list[str]:
    """Rewrites code as a person would write a kernel: each lambda that has steps becomes a function."""
    return ast.unparse(_Hoister(itertools.count()).module_of(lines)).replace("\n\n", "\n").splitlines()


class _Hoister(ast.NodeTransformer):
    def __init__(self, numbers: Iterator[int]) -> None:
        self.numbers, self.statements = numbers, list[ast.stmt]()

    def module_of(self, lines: Sequence[str]) -> ast.Module:
        for statement in ast.parse("\n".join(lines)).body:
            self.statements.append(self.visit(statement))  # The visit first appends the functions that it needs.
        return ast.fix_missing_locations(ast.Module(self.statements, []))

    def visit_Lambda(self, node: ast.Lambda) -> ast.expr:
        match node.body:
            case ast.Subscript(ast.Tuple([ast.NamedExpr(), *_]) as sequence):
                *steps, result = map(ast.unparse, sequence.elts)
            case _:
                return node
        lines = [_STORE.sub(r"\1\2 = \3", step[1:-1].replace(" := ", " = ", 1)) for step in steps]
        lines += [] if result == "None" else [f"return {result}"]
        name, body = f"body{next(self.numbers)}", _Hoister(self.numbers).module_of(lines).body
        self.statements.append(ast.FunctionDef(name, node.args, body, [], None, None))
        return ast.Name(name)
