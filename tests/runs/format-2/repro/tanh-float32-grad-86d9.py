# Finding: tanh float32 grad: inaccurate for x: -46 to -3, 3.3 to 46
# Seen with jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu:0 (cpu).
import sys
import jax
import numpy as np
import jax.numpy as jnp
jax.config.update("jax_enable_x64", False)

def kernel(x):
    return jnp.tanh(x)

def derivative(*inputs):
    *inputs, tangent = inputs

    def floats(x):
        outputs = jax.tree_util.tree_leaves(kernel(*inputs[:0], x, *inputs[1:]))
        if outputs := [out for out in outputs if jnp.issubdtype(out.dtype, jnp.inexact)]:
            return outputs
        raise ValueError("it has no float output")

    outputs, pull_back = jax.vjp(floats, inputs[0])
    fitted = lambda out: jnp.resize(tangent if jnp.iscomplexobj(out) else tangent.real, out.shape)
    return pull_back([fitted(out).astype(out.dtype) for out in outputs])

run = jax.jit(derivative)

inputs = [
    np.array(10.0, 'float32'),  # x
    np.array(1.0, 'float32'),  # tangent
]
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(run(*inputs))]
got = float(outputs[0][()])
expected = 8.244614455767397e-09  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if abs(got - expected) <= 3.16e-12 else 1)
