# Finding: expn float32 jit: timeout
# Seen with jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu:0 (cpu).
import sys
import jax
import numpy as np
jax.config.update("jax_enable_x64", False)

def kernel(x):
    n = 2
    return jax.scipy.special.expn(n, x)

run = jax.jit(kernel)

inputs = [
    np.array([-4294968000.0, -22.999985, 1.1754942e-38, -128.00002, -1.5707961, 1.0842026e-19], 'float32'),  # x
]
import faulthandler
faulthandler.dump_traceback_later(20, exit=True)
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(run(*inputs))]
print("It runs.")
