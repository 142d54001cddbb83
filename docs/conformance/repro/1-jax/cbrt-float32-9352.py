# Finding: cbrt float32 jit: inaccurate for 0 < |x| <= 1.2e-38
# Seen with jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu:0 (cpu).
import sys
import jax
import numpy as np
import jax.numpy as jnp
jax.config.update("jax_enable_x64", False)

def kernel(x):
    return jnp.cbrt(x)

run = jax.jit(kernel)

inputs = [
    np.array(1e-38, 'float32'),  # x
]
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(run(*inputs))]
got = float(outputs[0][()])
expected = 2.154434643385241e-13  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if abs(got - expected) <= 2.24e-19 else 1)
