# Finding: frexp float32 jit: wrong value for 0 < |x| <= 1.2e-38
# Seen with IREE 3.14.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, llvm-cpu (local-task).
# iree-compile frexp-float32-9071.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o frexp-float32-9071.vmfb
# iree-run-module --module=frexp-float32-9071.vmfb --device=local-task --function=main --input=f32=@frexp-float32-9071.input0.bin
import sys
import numpy as np
import ml_dtypes

# The module is JAX's lowering of:
# def kernel(x):
#     return jnp.frexp(x)
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<f32>) -> (tensor<f32> {jax.result_info = "result[0]"}, tensor<i32> {jax.result_info = "result[1]"}) {
    %0:2 = call @frexp(%arg0) : (tensor<f32>) -> (tensor<f32>, tensor<i32>)
    return %0#0, %0#1 : tensor<f32>, tensor<i32>
  }
  func.func private @frexp(%arg0: tensor<f32>) -> (tensor<f32>, tensor<i32>) {
    %0 = stablehlo.abs %arg0 : tensor<f32>
    %cst = stablehlo.constant dense<1.17549435E-38> : tensor<f32>
    %1 = stablehlo.compare LT, %0, %cst, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_0 = stablehlo.constant dense<0x4B000000> : tensor<f32>
    %2 = stablehlo.multiply %arg0, %cst_0 : tensor<f32>
    %3 = call @_where(%1, %2, %arg0) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %c = stablehlo.constant dense<-23> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %4 = call @_where_0(%1, %c, %c_1) : (tensor<i1>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %5 = stablehlo.bitcast_convert %3 : (tensor<f32>) -> tensor<i32>
    %c_2 = stablehlo.constant dense<23> : tensor<i32>
    %6 = stablehlo.shift_right_arithmetic %5, %c_2 : tensor<i32>
    %c_3 = stablehlo.constant dense<255> : tensor<i32>
    %7 = stablehlo.and %6, %c_3 : tensor<i32>
    %c_4 = stablehlo.constant dense<127> : tensor<i32>
    %8 = stablehlo.subtract %7, %c_4 : tensor<i32>
    %c_5 = stablehlo.constant dense<1> : tensor<i32>
    %9 = stablehlo.add %8, %c_5 : tensor<i32>
    %10 = stablehlo.add %4, %9 : tensor<i32>
    %c_6 = stablehlo.constant dense<-2139095041> : tensor<i32>
    %11 = stablehlo.and %5, %c_6 : tensor<i32>
    %c_7 = stablehlo.constant dense<1056964608> : tensor<i32>
    %12 = stablehlo.or %11, %c_7 : tensor<i32>
    %13 = stablehlo.bitcast_convert %12 : (tensor<i32>) -> tensor<f32>
    %14 = call @isinf(%arg0) : (tensor<f32>) -> tensor<i1>
    %15 = stablehlo.compare NE, %arg0, %arg0, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %16 = stablehlo.or %14, %15 : tensor<i1>
    %cst_8 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %17 = stablehlo.compare EQ, %arg0, %cst_8, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %18 = stablehlo.or %16, %17 : tensor<i1>
    %c_9 = stablehlo.constant dense<0> : tensor<i32>
    %19 = call @_where_0(%18, %c_9, %10) : (tensor<i1>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %20 = call @_where(%18, %arg0, %13) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
    return %20, %19 : tensor<f32>, tensor<i32>
  }
  func.func private @_where(%arg0: tensor<i1>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<f32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<i1>, tensor<f32>
    return %0 : tensor<f32>
  }
  func.func private @_where_0(%arg0: tensor<i1>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<i32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<i1>, tensor<i32>
    return %0 : tensor<i32>
  }
  func.func private @isinf(%arg0: tensor<f32>) -> tensor<i1> {
    %0 = stablehlo.abs %arg0 : tensor<f32>
    %cst = stablehlo.constant dense<0x7F800000> : tensor<f32>
    %1 = stablehlo.compare EQ, %0, %cst, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    return %1 : tensor<i1>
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
        call("iree-run-module", *['--module=module.vmfb', '--device=local-task', '--function=main', '--input=f32=@input0.bin', '--output=@output0.bin', '--output=@output1.bin'])
        read = lambda i, dtype, shape: np.fromfile(f"{folder}/output{i}.bin", dtype).reshape(shape)
        return [read(index, *kind) for index, kind in enumerate((('float32', ()), ('int32', ())))]

inputs = [
    np.array(1e-38, 'float32'),  # x
]
outputs = run(*inputs)
got = outputs[1][()].item()
expected = -126  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if got == expected else 1)
