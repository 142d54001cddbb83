# Finding: pmax float32 jit: wrong NaN
# Seen with jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu:0 (cpu).
import sys
import os
os.environ["XLA_FLAGS"] = (os.environ.get("XLA_FLAGS", "") + ' --xla_force_host_platform_device_count=4').strip()
import jax
import numpy as np
from jax import lax
import importlib
from typing import Any
def _split(axis, names):
    config: Any = jax.config
    sharding: Any = jax.sharding
    devices = np.array(jax.devices(getattr(config.jax_default_device, 'platform', None))[:4])
    mesh = sharding.Mesh(devices.reshape((4,) if len(names) == 1 else (2, 2)), tuple(names))
    return sharding.NamedSharding(mesh, sharding.PartitionSpec(*[None] * axis, tuple(names)))
def spread(x, axis, names='i'):
    constrain: Any = jax.lax.with_sharding_constraint
    return constrain(x, _split(axis, names))
def each(function, x, names='i'):
    shard_map = getattr(jax, 'shard_map', None) or importlib.import_module('jax.experimental.shard_map').shard_map
    rows = _split(0, names)
    mapped = shard_map(lambda block: function(block[0])[None], mesh=rows.mesh, in_specs=rows.spec, out_specs=rows.spec)
    return mapped(spread(x, 0, names))
sharded = type('sharded', (), {'each': each})
jax.config.update("jax_enable_x64", False)

def kernel(x):
    return sharded.each(lambda x: lax.pmax(x, 'i'), x)

run = jax.jit(kernel)

inputs = [
    np.array([np.nan, 0.0, 0.0, 0.0], 'float32'),  # x
]
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(run(*inputs))]
got = float(outputs[0][0])
expected = np.nan  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if np.isnan(got) else 1)
