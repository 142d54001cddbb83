"""Runs a function on each of four devices. Their axis is "i", or "i" and "j" in a square."""

import importlib
from collections.abc import Callable
from typing import Any

import jax
import numpy as np


def _split(axis: int, names: str) -> Any:
    config: Any = jax.config
    sharding: Any = jax.sharding
    devices = np.array(jax.devices(getattr(config.jax_default_device, "platform", None))[:4])
    mesh = sharding.Mesh(devices.reshape((4,) if len(names) == 1 else (2, 2)), tuple(names))
    return sharding.NamedSharding(mesh, sharding.PartitionSpec(*[None] * axis, tuple(names)))


def spread(x: Any, axis: int, names: str = "i") -> Any:
    """Split along `axis`, for the compiler to partition whatever uses it."""
    constrain: Any = jax.lax.with_sharding_constraint
    return constrain(x, _split(axis, names))


def each(function: Callable[[Any], Any], x: Any, names: str = "i") -> Any:
    """Device d gets x[d], and gives the result's [d]."""
    shard_map = getattr(jax, "shard_map", None) or importlib.import_module("jax.experimental.shard_map").shard_map
    rows = _split(0, names)
    mapped = shard_map(lambda block: function(block[0])[None], mesh=rows.mesh, in_specs=rows.spec, out_specs=rows.spec)
    return mapped(spread(x, 0, names))
