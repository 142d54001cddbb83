# Finding: random_normal float32 jit: inaccurate
# Seen with jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu:0 (cpu).
import sys
import jax
import numpy as np
def wrap(words):
    return jax.random.wrap_key_data(words, impl='threefry2x32')
keys = type('keys', (), {'wrap': wrap})
jax.config.update("jax_enable_x64", False)

def kernel(key):
    dtype = np.dtype('float32')
    rows = 4
    columns = 85
    return jax.random.normal(keys.wrap(key), (rows, columns), dtype)

run = jax.jit(kernel)

inputs = [
    np.array([0, 2], 'uint32'),  # key
]
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(run(*inputs))]
got = float(outputs[0][3, 84])
expected = -3.7760684641384383  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if abs(got - expected) <= 3.93e-06 else 1)
