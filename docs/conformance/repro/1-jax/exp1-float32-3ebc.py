# Finding: exp1 float32 jit: timeout
# Seen with jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu:0 (cpu).
import sys
import jax
import numpy as np
jax.config.update("jax_enable_x64", False)

def kernel(x):
    return jax.scipy.special.exp1(x)

run = jax.jit(kernel)

inputs = [
    np.array([1268789.5, 0.00048764356, -108602340.0, 1.3933019e-08], 'float32'),  # x
]
import faulthandler
faulthandler.dump_traceback_later(20, exit=True)
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(run(*inputs))]
print("It runs.")
