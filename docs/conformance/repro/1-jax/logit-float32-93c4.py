# Finding: logit float32 jit: inaccurate for 0.487 <= x <= 0.506
# Seen with jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu:0 (cpu).
import sys
import jax
import numpy as np
jax.config.update("jax_enable_x64", False)

def kernel(x):
    return jax.scipy.special.logit(x)

run = jax.jit(kernel)

inputs = [
    np.array(0.4999, 'float32'),  # x
]
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(run(*inputs))]
got = float(outputs[0][()])
expected = -0.0003999471717740915  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if abs(got - expected) <= 4.8e-10 else 1)
