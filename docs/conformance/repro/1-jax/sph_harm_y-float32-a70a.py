# Finding: sph_harm_y float32 jit: inaccurate for 4.9e-35 <= polar <= 0.011
# Seen with jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu:0 (cpu).
import sys
import jax
import numpy as np
jax.config.update("jax_enable_x64", False)

def kernel(polar, azimuth):
    k = 1
    n = 1
    m = -1
    return jax.scipy.special.sph_harm_y(np.full(k, n), np.full(k, m), polar, azimuth, n_max=n)

run = jax.jit(kernel)

inputs = [
    np.array([0.001], 'float32'),  # polar
    np.array([0.0], 'float32'),  # azimuth
]
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(run(*inputs))]
got = complex(outputs[0][0])
expected = complex(0.0003454941082990635, 0.0)  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if abs(got - expected) <= 7.1e-09 else 1)
