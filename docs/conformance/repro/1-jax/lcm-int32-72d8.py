# Finding: lcm int32 jit: timeout
# Seen with jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu:0 (cpu).
import sys
import jax
import numpy as np
import jax.numpy as jnp
jax.config.update("jax_enable_x64", False)

def kernel(x, y):
    return jnp.lcm(x, y)

run = jax.jit(kernel)

inputs = [
    np.array(-2147483648, 'int32'),  # x
    np.array(-5, 'int32'),  # y
]
import faulthandler
faulthandler.dump_traceback_later(20, exit=True)
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(run(*inputs))]
print("It runs.")
