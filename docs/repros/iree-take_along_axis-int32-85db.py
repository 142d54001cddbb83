# Finding: take_along_axis int32 jit: wrong value
# Seen with IREE 3.14.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, llvm-cpu (local-task).
# iree-compile take_along_axis-int32-85db.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o take_along_axis-int32-85db.vmfb
# iree-run-module --module=take_along_axis-int32-85db.vmfb --device=local-task --function=main '--input=2xi32=0 1' --input=1xi32=2
import sys
import numpy as np
import ml_dtypes

# The module is JAX's lowering of:
# def kernel(x, i):
#     pre = ()
#     return jnp.take_along_axis(x, i, len(pre), mode='clip')
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2xi32>, %arg1: tensor<1xi32>) -> (tensor<1xi32> {jax.result_info = "result[0]"}) {
    %0 = call @take_along_axis(%arg0, %arg1) : (tensor<2xi32>, tensor<1xi32>) -> tensor<1xi32>
    return %0 : tensor<1xi32>
  }
  func.func private @take_along_axis(%arg0: tensor<2xi32>, %arg1: tensor<1xi32>) -> tensor<1xi32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %1 = stablehlo.compare LT, %arg1, %0, SIGNED : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi1>
    %c_0 = stablehlo.constant dense<2> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %3 = stablehlo.add %arg1, %2 : tensor<1xi32>
    %4 = stablehlo.select %1, %3, %arg1 : tensor<1xi1>, tensor<1xi32>
    %5 = stablehlo.reshape %4 : (tensor<1xi32>) -> tensor<1x1xi32>
    %6 = "stablehlo.gather"(%arg0, %5) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1>}> : (tensor<2xi32>, tensor<1x1xi32>) -> tensor<1xi32>
    return %6 : tensor<1xi32>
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
        for index in (0, 1):
            inputs[index].tofile(f"{folder}/input{index}.bin")
        call("iree-run-module", *['--module=module.vmfb', '--device=local-task', '--function=main', '--input=2xi32=@input0.bin', '--input=1xi32=@input1.bin', '--output=@output0.bin'])
        read = lambda i, dtype, shape: np.fromfile(f"{folder}/output{i}.bin", dtype).reshape(shape)
        return [read(index, *kind) for index, kind in enumerate((('int32', (1,)),))]

inputs = [
    np.array([0, 1], 'int32'),  # x
    np.array([2], 'int32'),  # i
]
outputs = run(*inputs)
got = outputs[0][0].item()
expected = 1  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if got == expected else 1)
