# Finding: pow_integer_exponent float32 jit: wrong infinity for (x < 0 or x = -0 or x = -inf) and 1.9e7 <= |y| <= 2.2e9
# Seen with jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu:0 (cpu).
import sys
import jax
import numpy as np
import jax.numpy as jnp
jax.config.update("jax_enable_x64", False)

def kernel(x, y):
    return jnp.power(x, y)

run = jax.jit(kernel)

inputs = [
    np.array(-0.1, 'float32'),  # x
    np.array(-430379223, 'int32'),  # y
]
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(run(*inputs))]
got = float(outputs[0][()])
expected = -np.inf  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if got == expected else 1)
