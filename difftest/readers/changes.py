"""Finds what a jaxpr asks of the compiler that a `Program` can't hold, and that can alter the model's values."""

from collections.abc import Iterator
from typing import Any

import jax

from difftest.backends.standalone.jax_internals import jaxprs
from difftest.readers.assembler import Change

SHARDING = "sharding"
"""The one name of every dropped sharding, whether an argument, a constraint or a call had it."""


def dropped_sharding(source: str) -> Change:
    return Change(SHARDING, source, "the model ran on one device")


def dropped_barrier(source: str) -> Change:
    return Change("optimization_barrier", source, "the barrier was dropped")


def inlined_composite(name: str, source: str) -> Iterator[Change]:
    # JAX writes some of its own primitives as composites of CHLO.
    if not name.startswith("chlo."):
        yield Change("composite", source, f"{name} was replaced by its decomposition")


def of_array(array: Any, source: str) -> Iterator[Change]:
    """Yields the changes to an argument or a constant, of which only the values are kept."""
    if isinstance(array, jax.Array) and _spans_devices(array.sharding):
        yield dropped_sharding(source)


def of_equation(eqn: Any, source: str) -> Iterator[Change]:
    name = eqn.primitive.name
    if name == "optimization_barrier":
        yield dropped_barrier(source)
    if name == "composite":
        yield from inlined_composite(jaxprs.parameters(eqn)["name"], source)
    if name in ("jit", "pjit") and jaxprs.parameters(eqn)["compiler_options_kvs"]:
        yield Change("compiler_options", source, "the options for the compiler were dropped")
    if any(map(_spans_devices, jaxprs.stated(eqn))):
        yield dropped_sharding(source)
    if jaxprs.asks_for_a_layout(eqn):
        yield Change("layout", source, "the layout was dropped")
    if jaxprs.has_xla_metadata(eqn):
        yield Change("xla_metadata", source, "the attributes for XLA were dropped")
    if jaxprs.is_computed_elsewhere(eqn):
        yield Change("compute_on", source, "the op ran on the default device")


def _spans_devices(placement: Any) -> bool:
    sharding = getattr(placement, "sharding", placement)
    if isinstance(sharding, jax.sharding.NamedSharding):  # Its mesh may be abstract, and then has no devices to list.
        return bool(sharding.mesh.size > 1)
    return isinstance(sharding, jax.sharding.Sharding) and len(sharding.device_set) > 1
