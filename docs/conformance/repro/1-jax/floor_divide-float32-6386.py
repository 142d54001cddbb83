# Finding: floor_divide float32 jit: sign of zero for (-1.8e32 <= x < 0 or x = -0) and (y <= -1.1e-32 or y = -inf)
# Seen with jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu:0 (cpu).
import sys
import jax
import numpy as np
import jax.numpy as jnp
jax.config.update("jax_enable_x64", False)

def kernel(x, y):
    return jnp.floor_divide(x, y)

run = jax.jit(kernel)

inputs = [
    np.array(-1.0, 'float32'),  # x
    np.array(-2.0, 'float32'),  # y
]
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(run(*inputs))]
got = float(outputs[0][()])
expected = 0.0  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if np.signbit(got) == np.signbit(expected) else 1)
