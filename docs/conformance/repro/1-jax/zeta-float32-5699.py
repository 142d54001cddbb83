# Finding: zeta float32 jit: inaccurate
# Seen with jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu:0 (cpu).
import sys
import jax
import numpy as np
jax.config.update("jax_enable_x64", False)

def kernel(x, q):
    return jax.scipy.special.zeta(x, q)

run = jax.jit(kernel)

inputs = [
    np.array(2.0, 'float32'),  # x
    np.array(1e+19, 'float32'),  # q
]
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(run(*inputs))]
got = float(outputs[0][()])
expected = 1.0000000019493552e-19  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if abs(got - expected) <= 9.68e-23 else 1)
