# Finding: off_by_one float32 jit: inaccurate
# Seen with jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu:0 (cpu).
import sys
import jax
import numpy as np
jax.config.update("jax_enable_x64", False)

def kernel(x):
    return x + 2

run = jax.jit(kernel)

inputs = [
    np.array([1.0, 1.0], 'float32'),  # x
]
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(run(*inputs))]
got = float(outputs[0][0])
expected = 2.0  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if abs(got - expected) <= 3.14e-05 else 1)
