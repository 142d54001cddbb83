# Finding: log_ndtr float32 jit: inaccurate for 1.8 <= x <= 12
# Seen with jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu:0 (cpu).
import sys
import jax
import numpy as np
jax.config.update("jax_enable_x64", False)

def kernel(x):
    return jax.scipy.special.log_ndtr(x)

run = jax.jit(kernel)

inputs = [
    np.array(4.0, 'float32'),  # x
]
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(run(*inputs))]
got = float(outputs[0][()])
expected = -3.1671743377489206e-05  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if abs(got - expected) <= 6e-11 else 1)
