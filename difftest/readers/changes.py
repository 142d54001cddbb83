"""Finds what a jaxpr asks of the compiler that a `Program` can't hold, and that can alter the model's values."""

from collections.abc import Iterator
from typing import Any

from difftest.backends.standalone.jax_internals import jaxprs
from difftest.readers.assembler import Change


def of_equation(eqn: Any, source: str) -> Iterator[Change]:
    name = eqn.primitive.name
    if name == "optimization_barrier":
        yield Change(name, source, "the barrier was dropped")
    # JAX writes some of its own primitives as composites of CHLO.
    if name == "composite" and not (composite := jaxprs.parameters(eqn)["name"]).startswith("chlo."):
        yield Change(name, source, f"{composite} was replaced by its decomposition")
    if name in ("jit", "pjit") and jaxprs.parameters(eqn)["compiler_options_kvs"]:
        yield Change("compiler_options", source, "the options for the compiler were dropped")
    if name == jaxprs.CUSTOM_PARTITIONING:
        yield Change(name, source, "the compiler partitioned the function, in place of its own rule")
    if jaxprs.asks_for_a_layout(eqn):
        yield Change("layout", source, "the layout was dropped")
    if jaxprs.has_xla_metadata(eqn):
        yield Change("xla_metadata", source, "the attributes for XLA were dropped")
    if jaxprs.is_computed_elsewhere(eqn):
        yield Change("compute_on", source, "the op ran on the default device")
