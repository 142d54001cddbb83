# Finding: factorial float32 jit: inaccurate for 2.5e-6 <= x <= 34
# Seen with jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu:0 (cpu).
import sys
import jax
import numpy as np
jax.config.update("jax_enable_x64", False)

def kernel(x):
    return jax.scipy.special.factorial(x)

run = jax.jit(kernel)

inputs = [
    np.array(29.0, 'float32'),  # x
]
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(run(*inputs))]
got = float(outputs[0][()])
expected = 8.841761993739701e+30  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if abs(got - expected) <= 9.97e+24 else 1)
