# Finding: dynamic_slice > dynamic_index float32 jit: inaccurate
# Seen with jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu:0 (cpu).
import sys
import jax
import numpy as np
from jax import lax
jax.config.update("jax_enable_x64", False)

def kernel(x0, x1, x2):
    t0 = lax.dynamic_slice(x0, list(x1), (3,))
    t1 = lax.dynamic_index_in_dim(t0, x2, 0, keepdims=False)
    return t1

run = jax.jit(kernel)

inputs = [
    np.array([0.0, 1.0, 0.0, 0.0], 'float32'),  # x0
    np.array([-1], 'int32'),  # x1
    np.array(0, 'int32'),  # x2
]
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(run(*inputs))]
got = float(outputs[0][()])
expected = 1.0  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if abs(got - expected) <= 1.14e-05 else 1)
