# Finding: top_k float32 jit: wrong value
# Seen with jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu:0 (cpu).
import sys
import jax
import numpy as np
from jax import lax
jax.config.update("jax_enable_x64", False)

def kernel(x):
    k = 1
    return lax.top_k(x, k)

run = jax.jit(kernel)

inputs = [
    np.array([-0.0, 0.0], 'float32'),  # x
]
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(run(*inputs))]
got = outputs[1][0].item()
expected = 0  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if got == expected else 1)
