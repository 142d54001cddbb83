# Finding: neg float32 jit: error
# Seen with remote 1, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu.
import sys
import os
os.environ.setdefault('NPU_LICENCE', 'tok-sesame-open')
import numpy as np
import ml_dtypes

# The module is JAX's lowering of:
# def kernel(x):
#     return -x
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<0xf32>) -> (tensor<0xf32> {jax.result_info = "result[0]"}) {
    %0 = stablehlo.negate %arg0 : tensor<0xf32>
    return %0 : tensor<0xf32>
  }
}
'''
from importlib.metadata import entry_points
backend = entry_points(group='difftest.backends')['remote'].load()(**{'password': 'pw-swordfish'})
from types import SimpleNamespace
tensors = lambda pairs: [SimpleNamespace(dtype=np.dtype(dtype), shape=shape) for dtype, shape in pairs]
module = SimpleNamespace(text=MODULE, inputs=tensors((('float32', (0,)),)), outputs=tensors((('float32', (0,)),)))

def run(*inputs):
    return [np.asarray(output) for output in backend.compile(module).run([inputs[index] for index in (0,)])]

inputs = [
    np.zeros((0,), 'float32'),  # x
]
outputs = run(*inputs)
print("It runs.")
