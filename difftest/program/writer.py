"""Writes a graph as Python, with one assignment for each constant and node."""

from collections.abc import Iterator
from typing import Literal

from difftest.program.program import PREDICATE, Constant, Node, Program
from difftest.reference.graph import constant_values, libraries_of, wide
from difftest.spec.schema import OpSpec
from difftest.spec.substitution import substituted

Side = Literal["jax", "numpy"]
"""A graph's NumPy side is only written out when the graph is saved as a spec."""

_CONTROL_FLOW = {
    ("jax", "cond"): "lax.cond({predicate}, lambda: {op}, lambda: jnp.flip({op}))",
    ("jax", "loop"): "lax.fori_loop(0, 2, lambda _, carry: {op}, {start})",
    ("jax", "scan"): "lax.map(lambda carry: {op}, jnp.stack([jnp.flip({start}), {start}]))[1]",
    ("numpy", "cond"): "({op}) if {predicate} else np.flip({op})",
    ("numpy", "loop"): "(lambda body: body(body({start})))(lambda carry: {op})",
}


def assignments(program: Program, side: Side) -> Iterator[tuple[str, str]]:
    """Yields each name with its expression."""
    yield from ((name, _constant(constant, side)) for name, constant in program.constants.items())
    yield from ((name, _node(program.specs[node.op], node, side)) for name, node in program.nodes.items())


def returned(program: Program, side: Side) -> str:
    """Returns the expression for the graph's outputs."""
    outputs = [
        f"{name}.astype({dtype.name!r})" if side == "jax" and dtype and result and dtype != result.dtype else name
        for name, dtype in zip(program.outputs, program.output_dtypes, strict=True)
        for result in [program.nodes[name].result]
    ]
    return outputs[0] if len(outputs) == 1 else f"({', '.join(outputs)})"


def _constant(constant: Constant, side: Side) -> str:
    library, dtype = ("jnp", constant.dtype) if side == "jax" else ("np", wide(constant.dtype))
    if constant.shape and len(constant.values) == 1:
        return f"{library}.full({constant.shape}, {constant.values[0]!r}, {dtype.name!r})"
    return f"{library}.array({constant_values(constant).tolist()!r}, {dtype.name!r})"


def _node(spec: OpSpec, node: Node, side: Side) -> str:
    result, first = node.result, next(iter(spec.inputs))
    assert result
    form = _CONTROL_FLOW.get((side, node.within), "{op}")
    names = node.arguments | ({first: "carry"} if "carry" in form else {})
    text = substituted(getattr(spec.impl, side), names, node.statics, libraries_of(spec))
    text = text if result.pick is None else f"({text})[{result.pick}]"
    if result.casts_kernel if side == "jax" else result.casts_reference:
        text = f"({text}).astype({(result.dtype if side == 'jax' else wide(result.dtype)).name!r})"
    return form.format(op=text, start=node.arguments[first], predicate=node.arguments.get(PREDICATE))
