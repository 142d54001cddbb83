# Finding: gamma_logpdf float32 jit: inaccurate for |x| = 0 and a = 1.0
# Seen with jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu:0 (cpu).
import sys
import jax
import numpy as np
jax.config.update("jax_enable_x64", False)

def kernel(x, a):
    return jax.scipy.stats.gamma.logpdf(x, a)

run = jax.jit(kernel)

inputs = [
    np.array(0.0, 'float32'),  # x
    np.array(1.0, 'float32'),  # a
]
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(run(*inputs))]
got = float(outputs[0][()])
expected = 0.0  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if abs(got - expected) <= 2.8e-45 else 1)
