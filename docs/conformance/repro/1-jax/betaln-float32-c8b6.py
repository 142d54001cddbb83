# Finding: betaln float32 jit: wrong NaN
# Seen with jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu:0 (cpu).
import sys
import jax
import numpy as np
jax.config.update("jax_enable_x64", False)

def kernel(a, b):
    return jax.scipy.special.betaln(a, b)

run = jax.jit(kernel)

inputs = [
    np.array(0.0, 'float32'),  # a
    np.array(0.0, 'float32'),  # b
]
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(run(*inputs))]
def unique_part(out):
    return out + 0
wide = lambda a: a if a.dtype.kind in "biu" else a.astype(complex if a.dtype.kind == "c" else float)
out = jax.tree_util.tree_map(lambda leaf: wide(np.asarray(leaf)), run(*inputs))
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(unique_part(out, ))]
got = float(outputs[0][()])
expected = np.inf  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if got == expected else 1)
