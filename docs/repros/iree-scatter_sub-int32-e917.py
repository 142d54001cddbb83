# Finding: scatter_sub int32 jit: wrong value for k >= 7
# Seen with IREE 3.14.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, llvm-cpu (local-task).
# iree-compile scatter_sub-int32-e917.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o scatter_sub-int32-e917.vmfb
# iree-run-module --module=scatter_sub-int32-e917.vmfb --device=local-task --function=main '--input=2x2xi32=0 0 0 0' '--input=7xi32=0 0 -4 0 0 0 0' '--input=2x7xi32=0 0 0 0 0 0 0 0 0 1 0 0 0 0'
import sys
import numpy as np
import ml_dtypes

# The module is JAX's lowering of:
# def kernel(x, i, updates):
#     pre = (2,)
#     mode = 'drop'
#     return x.at[(slice(None),) * len(pre) + (i,)].subtract(updates, mode=mode)
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x2xi32>, %arg1: tensor<7xi32>, %arg2: tensor<2x7xi32>) -> (tensor<2x2xi32> {jax.result_info = "result[0]"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<7xi32>
    %1 = stablehlo.compare LT, %arg1, %0, SIGNED : (tensor<7xi32>, tensor<7xi32>) -> tensor<7xi1>
    %c_0 = stablehlo.constant dense<2> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<7xi32>
    %3 = stablehlo.add %arg1, %2 : tensor<7xi32>
    %4 = stablehlo.select %1, %3, %arg1 : tensor<7xi1>, tensor<7xi32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0] : (tensor<7xi32>) -> tensor<7x1xi32>
    %6 = "stablehlo.scatter"(%arg0, %5, %arg2) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0], inserted_window_dims = [1], scatter_dims_to_operand_dims = [1], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg3: tensor<i32>, %arg4: tensor<i32>):
      %7 = stablehlo.subtract %arg3, %arg4 : tensor<i32>
      stablehlo.return %7 : tensor<i32>
    }) : (tensor<2x2xi32>, tensor<7x1xi32>, tensor<2x7xi32>) -> tensor<2x2xi32>
    return %6 : tensor<2x2xi32>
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
        for index in (0, 1, 2):
            inputs[index].tofile(f"{folder}/input{index}.bin")
        call("iree-run-module", *['--module=module.vmfb', '--device=local-task', '--function=main', '--input=2x2xi32=@input0.bin', '--input=7xi32=@input1.bin', '--input=2x7xi32=@input2.bin', '--output=@output0.bin'])
        read = lambda i, dtype, shape: np.fromfile(f"{folder}/output{i}.bin", dtype).reshape(shape)
        return [read(index, *kind) for index, kind in enumerate((('int32', (2, 2)),))]

inputs = [
    np.array([0, 0, 0, 0], 'int32').reshape(2, 2),  # x
    np.array([0, 0, -4, 0, 0, 0, 0], 'int32'),  # i
    np.array([0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0], 'int32').reshape(2, 7),  # updates
]
outputs = run(*inputs)
got = outputs[0][1, 0].item()
expected = 0  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if got == expected else 1)
