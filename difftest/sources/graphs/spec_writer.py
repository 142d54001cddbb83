"""Writes a graph as an ordinary spec, with fixed shapes."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array
from difftest.sources.graphs.graph import Graph, Leaf
from difftest.spec.substitution import literal

HELPER = "graphs"
"""The catalog's module that `output.undefined` calls."""


def magnitudes(dtype: str) -> tuple[float, float]:
    """The least and the greatest that a value within a graph may have, so that a product of two is in range too."""
    precision = dtypes.precision(np.dtype(dtype) if dtypes.is_inexact(np.dtype(dtype)) else dtypes.FLOAT32)
    return (precision.smallest_subnormal**2, precision.max / 8) if precision.is_cramped else (1e-18, 1e12)


def _constant(leaf: Leaf, library: str) -> str:
    assert leaf.constant is not None
    wide = numbers.widened(leaf.constant, dtypes.FLOAT64)
    dtype = repr((leaf.constant if library == "jnp" else wide).dtype.name)
    if leaf.shape and (wide == wide.flat[0]).all():
        return f"{library}.full({leaf.shape}, {wide.flat[0].item()!r}, {dtype})"
    return f"{library}.array({wide.tolist()!r}, {dtype})"


def _bound(value: Any) -> Any:
    return literal(np.asarray(value.tolist())) if isinstance(value, np.ndarray) else value


def _input(leaf: Leaf, dtype: str) -> dict[str, Any]:
    entry: dict[str, Any] = {"shape": " ".join(map(str, leaf.shape))}
    entry |= {} if leaf.dtype == dtype else {"dtype": leaf.dtype}
    return entry | ({} if leaf.dtype == "bool" else {"min": _bound(leaf.low), "max": _bound(leaf.high)})


def _steps(graph: Graph, library: str) -> Iterator[tuple[str, str]]:
    yield from ((name, _constant(leaf, library)) for name, leaf in graph.leaves.items() if leaf.constant is not None)
    yield from ((name, node.jax if library == "jnp" else node.numpy) for name, node in graph.nodes.items())


def _output_dtype(graph: Graph, name: str) -> str:
    """A float in a wider type is only as good as the narrowest that went into it."""
    node_dtype = graph.nodes[name].dtype
    return (
        graph.dtype if dtypes.is_float(np.dtype(node_dtype)) and dtypes.is_float(np.dtype(graph.dtype)) else node_dtype
    )


def _expression(graph: Graph, library: str) -> str:
    def output(name: str) -> str:
        dtype = _output_dtype(graph, name)
        return f"{name}.astype({dtype!r})" if library == "jnp" and dtype != graph.nodes[name].dtype else name

    outputs = ", ".join(map(output, graph.outputs))
    steps = "".join(f"{name} := {text}, " for name, text in _steps(graph, library))
    return f"({steps}{outputs if len(graph.outputs) == 1 else f'({outputs})'})[-1]"


def _undefined(graph: Graph) -> str:
    """It stops at the first fault, so that no op is given what it isn't defined on."""
    least, most = magnitudes(graph.dtype)
    tests: list[str] = []
    for name, text in _steps(graph, "np"):
        node = graph.nodes.get(name)
        tests += node.faults if node else ()
        is_float = node and dtypes.is_inexact(np.dtype(node.dtype))
        step = f"({name} := {text})"
        tests.append(f"{HELPER}.strays({step}, {least:.3g}, {most:.3g})" if is_float else f"{step} is None")
    return " or ".join(tests)


def spec_data(graph: Graph) -> dict[str, Any]:
    return {
        "imports": sorted({HELPER, *(module for node in graph.nodes.values() for module in node.imports)}),
        "dtypes": [graph.dtype],
        "inputs": {name: _input(leaf, graph.dtype) for name, leaf in graph.leaves.items() if leaf.constant is None},
        "impl": {"numpy": _expression(graph, "np"), "jax": _expression(graph, "jnp")},
        "output": {
            "dtype": [_output_dtype(graph, name) for name in graph.outputs],
            "undefined": _undefined(graph),
            "error": "compound",
            **({"accumulator": "dtype"} if any(node.adds_in_its_dtype for node in graph.nodes.values()) else {}),
        },
    }


def with_example(data: Mapping[str, Any], op: str, inputs: Mapping[str, Array] | str) -> dict[str, Any]:
    """`inputs` may be the name of a file that has them."""

    def written(array: Array) -> Any:
        values = [numbers.to_json(value) for value in array.flat]
        return {"shape": list(array.shape), "values": values} if array.ndim > 1 else values if array.ndim else values[0]

    listed = inputs if isinstance(inputs, str) else {name: written(array) for name, array in inputs.items()}
    return {"op": op, **data, "examples": [{"inputs": listed, "dtype": data["dtypes"][0]}]}
