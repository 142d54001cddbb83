# Finding: erfc float32 jit: inaccurate for 5.8 <= x <= 9.2
# Seen with jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu:0 (cpu).
import sys
import jax
import numpy as np
from jax import lax
jax.config.update("jax_enable_x64", False)

def kernel(x):
    return lax.erfc(x)

run = jax.jit(kernel)

inputs = [
    np.array(8.81, 'float32'),  # x
]
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(run(*inputs))]
got = float(outputs[0][()])
expected = 1.245798964218889e-35  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if abs(got - expected) <= 2.37e-41 else 1)
