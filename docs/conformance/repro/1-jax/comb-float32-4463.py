# Finding: comb float32 jit: wrong infinity
# Seen with jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu:0 (cpu).
import sys
import jax
import numpy as np
jax.config.update("jax_enable_x64", False)

def kernel(n, k):
    return jax.scipy.special.comb(n, k)

run = jax.jit(kernel)

inputs = [
    np.array(50000000.0, 'float32'),  # n
    np.array(5.0, 'float32'),  # k
]
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(run(*inputs))]
got = float(outputs[0][()])
expected = 2.6041662e+36  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if np.isfinite(got) else 1)
