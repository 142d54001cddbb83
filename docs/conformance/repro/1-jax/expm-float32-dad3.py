# Finding: expm float32 jit: inaccurate
# Seen with jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu:0 (cpu).
import sys
import jax
import numpy as np
jax.config.update("jax_enable_x64", False)

def kernel(a):
    return jax.scipy.linalg.expm(a)

run = jax.jit(kernel)

inputs = [
    np.array([4.0, -3.0, -2.0, 4.0], 'float32').reshape(2, 2),  # a
]
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(run(*inputs))]
got = float(outputs[0][0, 1])
expected = -384.36514864669465  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if abs(got - expected) <= 0.0343 else 1)
