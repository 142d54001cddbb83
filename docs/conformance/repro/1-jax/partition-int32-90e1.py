# Finding: partition int32 jit: wrong value
# Seen with jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu:0 (cpu).
import sys
import jax
import numpy as np
import jax.numpy as jnp
def comparable(x):
    return x.astype(np.float32) if x.dtype.name.startswith(('bfloat', 'float8')) else x
def argsort(keys, axis, descending=False):
    if descending:
        return keys[0].shape[axis] - 1 - np.flip(argsort([np.flip(key, axis) for key in keys], axis), axis)
    parts = [part for key in keys for part in ((key.real, key.imag) if key.dtype.kind == 'c' else (key,))]
    order = np.argsort(comparable(parts.pop()), axis, kind='stable')
    for part in reversed(parts):
        refined = np.argsort(np.take_along_axis(comparable(part), order, axis), axis, kind='stable')
        order = np.take_along_axis(order, refined, axis)
    return order
def sort(x, axis, descending=False):
    return np.take_along_axis(x, argsort([x], axis, descending), axis)
ranking = type('ranking', (), {'sort': sort})
jax.config.update("jax_enable_x64", False)

def kernel(x):
    k = 1
    return jnp.partition(x, k - 1)

run = jax.jit(kernel)

inputs = [
    np.array([-2147483648, 0], 'int32'),  # x
]
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(run(*inputs))]
def unique_part(out):
    k = 1
    return (ranking.sort(out[..., :k - 1], -1), out[..., k - 1], ranking.sort(out[..., k:], -1))
wide = lambda a: a if a.dtype.kind in "biu" else a.astype(complex if a.dtype.kind == "c" else float)
out = jax.tree_util.tree_map(lambda leaf: wide(np.asarray(leaf)), run(*inputs))
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(unique_part(out, ))]
got = outputs[1][()].item()
expected = -2147483648  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if got == expected else 1)
