# Finding: expm1_by_exp float32 jit: inaccurate for 0 < |x| <= 0.0052
# Seen with jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu:0 (cpu).
import sys

import jax
import jax.numpy as jnp
import numpy as np

jax.config.update("jax_enable_x64", False)


def kernel(x):
    return jnp.exp(x) - 1


run = jax.jit(kernel)

inputs = [
    np.array(1e-05, "float32"),  # x
]
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(run(*inputs))]
got = float(outputs[0][()])
expected = 1.0000049747542893e-05  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if abs(got - expected) <= 1.04e-10 else 1)
