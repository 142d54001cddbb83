# Finding: partition int32 jit: wrong value
# Seen with IREE 3.14.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, llvm-cpu (local-task).
# iree-compile partition-int32-90e1.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o partition-int32-90e1.vmfb
# iree-run-module --module=partition-int32-90e1.vmfb --device=local-task --function=main '--input=2xi32=-2147483648 0'
import sys
import numpy as np
import ml_dtypes
import jax
def comparable(x):
    return x.astype(np.float32) if x.dtype.name.startswith(('bfloat', 'float8')) else x
def argsort(keys, axis, descending=False):
    if descending:
        return keys[0].shape[axis] - 1 - np.flip(argsort([np.flip(key, axis) for key in keys], axis), axis)
    parts = [part for key in keys for part in ((key.real, key.imag) if key.dtype.kind == 'c' else (key,))]
    order = np.argsort(comparable(parts.pop()), axis, kind='stable')
    for part in reversed(parts):
        refined = np.argsort(np.take_along_axis(comparable(part), order, axis), axis, kind='stable')
        order = np.take_along_axis(order, refined, axis)
    return order
def sort(x, axis, descending=False):
    return np.take_along_axis(x, argsort([x], axis, descending), axis)
ranking = type('ranking', (), {'sort': sort})

# The module is JAX's lowering of:
# def kernel(x):
#     k = 1
#     return jnp.partition(x, k - 1)
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2xi32>) -> (tensor<2xi32> {jax.result_info = "result[0]"}) {
    %0 = call @partition(%arg0) : (tensor<2xi32>) -> tensor<2xi32>
    return %0 : tensor<2xi32>
  }
  func.func private @partition(%arg0: tensor<2xi32>) -> tensor<2xi32> {
    %0 = stablehlo.negate %arg0 : tensor<2xi32>
    %values, %indices = chlo.top_k(%0, k = 1) : tensor<2xi32> -> (tensor<1xi32>, tensor<1xi32>)
    %1 = stablehlo.negate %values : tensor<1xi32>
    %values_0, %indices_1 = chlo.top_k(%arg0, k = 1) : tensor<2xi32> -> (tensor<1xi32>, tensor<1xi32>)
    %2 = stablehlo.concatenate %1, %values_0, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    return %2 : tensor<2xi32>
  }
}
'''
import os, subprocess, tempfile
os.environ["PATH"] = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]

def run(*inputs):
    with tempfile.TemporaryDirectory() as folder:
        def call(*words, **options):
            if subprocess.run(words, cwd=folder, **options).returncode:
                sys.exit(f"{words[0]} failed")

        call("iree-compile", "-", *['--iree-input-type=stablehlo', '--iree-hal-target-device=local', '--iree-hal-local-target-device-backends=llvm-cpu', '--iree-llvmcpu-target-cpu=host', '--iree-input-demote-f64-to-f32=false'], "-o", "module.vmfb", input=MODULE.encode())
        for index in (0,):
            inputs[index].tofile(f"{folder}/input{index}.bin")
        call("iree-run-module", *['--module=module.vmfb', '--device=local-task', '--function=main', '--input=2xi32=@input0.bin', '--output=@output0.bin'])
        read = lambda i, dtype, shape: np.fromfile(f"{folder}/output{i}.bin", dtype).reshape(shape)
        return [read(index, *kind) for index, kind in enumerate((('int32', (2,)),))]

inputs = [
    np.array([-2147483648, 0], 'int32'),  # x
]
outputs = run(*inputs)
def unique_part(out):
    k = 1
    return (ranking.sort(out[..., :k - 1], -1), out[..., k - 1], ranking.sort(out[..., k:], -1))
wide = lambda a: a if a.dtype.kind in "biu" else a.astype(complex if a.dtype.kind == "c" else float)
out = jax.tree_util.tree_map(lambda leaf: wide(np.asarray(leaf)), tuple(outputs) if len(outputs) > 1 else outputs[0])
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(unique_part(out, ))]
got = outputs[1][()].item()
expected = -2147483648  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if got == expected else 1)
