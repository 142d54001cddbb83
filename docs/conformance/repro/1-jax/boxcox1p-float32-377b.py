# Finding: boxcox1p float32 jit: inaccurate for 0 < |x| <= 1.1e-19 and 0 < |power| <= 1e-9
# Seen with jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu:0 (cpu).
import sys
import jax
import numpy as np
jax.config.update("jax_enable_x64", False)

def kernel(x, power):
    return jax.scipy.special.boxcox1p(x, power)

run = jax.jit(kernel)

inputs = [
    np.array(1e-29, 'float32'),  # x
    np.array(1e-09, 'float32'),  # power
]
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(run(*inputs))]
got = float(outputs[0][()])
expected = 1.0000000031710769e-29  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if abs(got - expected) <= 2.05e-34 else 1)
