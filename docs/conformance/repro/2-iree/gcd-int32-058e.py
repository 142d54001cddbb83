# Finding: gcd int32 jit: timeout
# Seen with IREE 3.14.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, llvm-cpu (local-task).
# iree-compile gcd-int32-058e.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o gcd-int32-058e.vmfb
# iree-run-module --module=gcd-int32-058e.vmfb --device=local-task --function=main --input=1x1x1xi32=51 --input=i32=-2147483648
import sys
import numpy as np
import ml_dtypes

# The module is JAX's lowering of:
# def kernel(x, y):
#     return jnp.gcd(x, y)
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<1x1x1xi32>, %arg1: tensor<i32>) -> (tensor<1x1x1xi32> {jax.result_info = "result[0]"}) {
    %0 = call @gcd(%arg0, %arg1) : (tensor<1x1x1xi32>, tensor<i32>) -> tensor<1x1x1xi32>
    return %0 : tensor<1x1x1xi32>
  }
  func.func private @gcd(%arg0: tensor<1x1x1xi32>, %arg1: tensor<i32>) -> tensor<1x1x1xi32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<i32>) -> tensor<1x1x1xi32>
    %1 = stablehlo.abs %arg0 : tensor<1x1x1xi32>
    %2 = stablehlo.abs %0 : tensor<1x1x1xi32>
    %3:2 = stablehlo.while(%iterArg = %1, %iterArg_0 = %2) : tensor<1x1x1xi32>, tensor<1x1x1xi32>
    cond {
      %c = stablehlo.constant dense<0> : tensor<i32>
      %4 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<1x1x1xi32>
      %5 = stablehlo.compare NE, %iterArg_0, %4, SIGNED : (tensor<1x1x1xi32>, tensor<1x1x1xi32>) -> tensor<1x1x1xi1>
      %c_1 = stablehlo.constant dense<false> : tensor<i1>
      %6 = stablehlo.reduce(%5 init: %c_1) applies stablehlo.or across dimensions = [0, 1, 2] : (tensor<1x1x1xi1>, tensor<i1>) -> tensor<i1>
      stablehlo.return %6 : tensor<i1>
    } do {
      %c = stablehlo.constant dense<0> : tensor<i32>
      %4 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<1x1x1xi32>
      %5 = stablehlo.compare NE, %iterArg_0, %4, SIGNED : (tensor<1x1x1xi32>, tensor<1x1x1xi32>) -> tensor<1x1x1xi1>
      %6 = func.call @_where(%5, %iterArg_0, %iterArg) : (tensor<1x1x1xi1>, tensor<1x1x1xi32>, tensor<1x1x1xi32>) -> tensor<1x1x1xi32>
      %c_1 = stablehlo.constant dense<0> : tensor<i32>
      %7 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<i32>) -> tensor<1x1x1xi32>
      %8 = stablehlo.compare NE, %iterArg_0, %7, SIGNED : (tensor<1x1x1xi32>, tensor<1x1x1xi32>) -> tensor<1x1x1xi1>
      %9 = stablehlo.remainder %iterArg, %iterArg_0 : tensor<1x1x1xi32>
      %c_2 = stablehlo.constant dense<0> : tensor<i32>
      %10 = func.call @_where_0(%8, %9, %c_2) : (tensor<1x1x1xi1>, tensor<1x1x1xi32>, tensor<i32>) -> tensor<1x1x1xi32>
      %11 = stablehlo.compare LT, %6, %10, SIGNED : (tensor<1x1x1xi32>, tensor<1x1x1xi32>) -> tensor<1x1x1xi1>
      %12 = func.call @_where(%11, %10, %6) : (tensor<1x1x1xi1>, tensor<1x1x1xi32>, tensor<1x1x1xi32>) -> tensor<1x1x1xi32>
      %13 = stablehlo.compare LT, %6, %10, SIGNED : (tensor<1x1x1xi32>, tensor<1x1x1xi32>) -> tensor<1x1x1xi1>
      %14 = func.call @_where(%13, %6, %10) : (tensor<1x1x1xi1>, tensor<1x1x1xi32>, tensor<1x1x1xi32>) -> tensor<1x1x1xi32>
      stablehlo.return %12, %14 : tensor<1x1x1xi32>, tensor<1x1x1xi32>
    }
    return %3#0 : tensor<1x1x1xi32>
  }
  func.func private @_where(%arg0: tensor<1x1x1xi1>, %arg1: tensor<1x1x1xi32>, %arg2: tensor<1x1x1xi32>) -> tensor<1x1x1xi32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<1x1x1xi1>, tensor<1x1x1xi32>
    return %0 : tensor<1x1x1xi32>
  }
  func.func private @_where_0(%arg0: tensor<1x1x1xi1>, %arg1: tensor<1x1x1xi32>, %arg2: tensor<i32>) -> tensor<1x1x1xi32> {
    %0 = stablehlo.broadcast_in_dim %arg2, dims = [] : (tensor<i32>) -> tensor<1x1x1xi32>
    %1 = stablehlo.select %arg0, %arg1, %0 : tensor<1x1x1xi1>, tensor<1x1x1xi32>
    return %1 : tensor<1x1x1xi32>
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
        call("iree-run-module", *['--module=module.vmfb', '--device=local-task', '--function=main', '--input=1x1x1xi32=@input0.bin', '--input=i32=@input1.bin', '--output=@output0.bin'])
        read = lambda i, dtype, shape: np.fromfile(f"{folder}/output{i}.bin", dtype).reshape(shape)
        return [read(index, *kind) for index, kind in enumerate((('int32', (1, 1, 1)),))]

inputs = [
    np.array([51], 'int32').reshape(1, 1, 1),  # x
    np.array(-2147483648, 'int32'),  # y
]
import faulthandler
faulthandler.dump_traceback_later(20, exit=True)
outputs = run(*inputs)
print("It runs.")
