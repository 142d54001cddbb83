# Finding: hyp2f1 float32 jit: wrong infinity
# Seen with jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu:0 (cpu).
import sys
import jax
import numpy as np
jax.config.update("jax_enable_x64", False)

def kernel(a, b, c, x):
    return jax.scipy.special.hyp2f1(a, b, c, x)

run = jax.jit(kernel)

inputs = [
    np.array(100.0, 'float32'),  # a
    np.array(1.0, 'float32'),  # b
    np.array(0.2, 'float32'),  # c
    np.array(1.0, 'float32'),  # x
]
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(run(*inputs))]
got = float(outputs[0][()])
expected = np.inf  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if got == expected else 1)
