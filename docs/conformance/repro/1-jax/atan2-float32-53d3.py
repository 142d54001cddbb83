# Finding: atan2 float32 jit: wrong NaN for 0 < |x| <= 1.1e-38 and 0 < |y| <= 1.1e-38
# Seen with jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu:0 (cpu).
import sys
import jax
import numpy as np
import jax.numpy as jnp
jax.config.update("jax_enable_x64", False)

def kernel(x, y):
    return jnp.arctan2(x, y)

run = jax.jit(kernel)

inputs = [
    np.array(1e-38, 'float32'),  # x
    np.array(1e-38, 'float32'),  # y
]
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(run(*inputs))]
got = float(outputs[0][()])
expected = 0.7853982  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if np.isfinite(got) else 1)
