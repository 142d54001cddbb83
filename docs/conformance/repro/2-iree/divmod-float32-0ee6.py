# Finding: divmod float32 jit: sign of zero
# Seen with IREE 3.14.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, llvm-cpu (local-task).
# iree-compile divmod-float32-0ee6.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o divmod-float32-0ee6.vmfb
# iree-run-module --module=divmod-float32-0ee6.vmfb --device=local-task --function=main --input=f32=-0.0 --input=f32=1.0
import sys
import numpy as np
import ml_dtypes

# The module is JAX's lowering of:
# def kernel(x, y):
#     return jnp.divmod(x, y)
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<f32>, %arg1: tensor<f32>) -> (tensor<f32> {jax.result_info = "result[0]"}, tensor<f32> {jax.result_info = "result[1]"}) {
    %0:2 = call @divmod(%arg0, %arg1) : (tensor<f32>, tensor<f32>) -> (tensor<f32>, tensor<f32>)
    return %0#0, %0#1 : tensor<f32>, tensor<f32>
  }
  func.func private @divmod(%arg0: tensor<f32>, %arg1: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
    %0 = stablehlo.remainder %arg0, %arg1 : tensor<f32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.compare EQ, %arg1, %cst, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %2 = stablehlo.subtract %arg0, %0 : tensor<f32>
    %3 = call @_where(%1, %arg0, %2) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %4 = stablehlo.divide %3, %arg1 : tensor<f32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %5 = stablehlo.compare NE, %0, %cst_0, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %6 = stablehlo.sign %arg1 : tensor<f32>
    %7 = stablehlo.sign %0 : tensor<f32>
    %8 = stablehlo.compare NE, %6, %7, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %9 = stablehlo.and %5, %8 : tensor<i1>
    %10 = stablehlo.add %0, %arg1 : tensor<f32>
    %11 = stablehlo.select %9, %10, %0 : tensor<i1>, tensor<f32>
    %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %12 = stablehlo.subtract %4, %cst_1 : tensor<f32>
    %13 = stablehlo.select %9, %12, %4 : tensor<i1>, tensor<f32>
    %14 = stablehlo.round_nearest_afz %13 : tensor<f32>
    return %14, %11 : tensor<f32>, tensor<f32>
  }
  func.func private @_where(%arg0: tensor<i1>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<f32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<i1>, tensor<f32>
    return %0 : tensor<f32>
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
        call("iree-run-module", *['--module=module.vmfb', '--device=local-task', '--function=main', '--input=f32=@input0.bin', '--input=f32=@input1.bin', '--output=@output0.bin', '--output=@output1.bin'])
        read = lambda i, dtype, shape: np.fromfile(f"{folder}/output{i}.bin", dtype).reshape(shape)
        return [read(index, *kind) for index, kind in enumerate((('float32', ()), ('float32', ())))]

inputs = [
    np.array(-0.0, 'float32'),  # x
    np.array(1.0, 'float32'),  # y
]
outputs = run(*inputs)
got = float(outputs[0][()])
expected = -0.0  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if np.signbit(got) == np.signbit(expected) else 1)
