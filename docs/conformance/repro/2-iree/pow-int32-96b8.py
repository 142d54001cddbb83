# Finding: pow int32 jit: wrong value for 64 <= y <= 2.2e9
# Seen with IREE 3.14.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, llvm-cpu (local-task).
# iree-compile pow-int32-96b8.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o pow-int32-96b8.vmfb
# iree-run-module --module=pow-int32-96b8.vmfb --device=local-task --function=main --input=i32=2 --input=i32=200
import sys
import numpy as np
import ml_dtypes

# The module is JAX's lowering of:
# def kernel(x, y):
#     return jnp.power(x, y)
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<i32>, %arg1: tensor<i32>) -> (tensor<i32> {jax.result_info = "result[0]"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.compare EQ, %arg0, %c, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.compare NE, %arg1, %c_0, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %2 = stablehlo.and %0, %1 : tensor<i1>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<1> : tensor<i32>
    %3 = call @_where(%2, %c_1, %c_2) : (tensor<i1>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %c_3 = stablehlo.constant dense<1> : tensor<i32>
    %4 = stablehlo.and %arg1, %c_3 : tensor<i32>
    %5 = stablehlo.multiply %3, %arg0 : tensor<i32>
    %6 = call @_where_0(%4, %5, %3) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %7 = stablehlo.multiply %arg0, %arg0 : tensor<i32>
    %c_4 = stablehlo.constant dense<1> : tensor<i32>
    %8 = stablehlo.shift_right_logical %arg1, %c_4 : tensor<i32>
    %c_5 = stablehlo.constant dense<1> : tensor<i32>
    %9 = stablehlo.and %8, %c_5 : tensor<i32>
    %10 = stablehlo.multiply %6, %7 : tensor<i32>
    %11 = call @_where_0(%9, %10, %6) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %12 = stablehlo.multiply %7, %7 : tensor<i32>
    %c_6 = stablehlo.constant dense<1> : tensor<i32>
    %13 = stablehlo.shift_right_logical %8, %c_6 : tensor<i32>
    %c_7 = stablehlo.constant dense<1> : tensor<i32>
    %14 = stablehlo.and %13, %c_7 : tensor<i32>
    %15 = stablehlo.multiply %11, %12 : tensor<i32>
    %16 = call @_where_0(%14, %15, %11) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %17 = stablehlo.multiply %12, %12 : tensor<i32>
    %c_8 = stablehlo.constant dense<1> : tensor<i32>
    %18 = stablehlo.shift_right_logical %13, %c_8 : tensor<i32>
    %c_9 = stablehlo.constant dense<1> : tensor<i32>
    %19 = stablehlo.and %18, %c_9 : tensor<i32>
    %20 = stablehlo.multiply %16, %17 : tensor<i32>
    %21 = call @_where_0(%19, %20, %16) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %22 = stablehlo.multiply %17, %17 : tensor<i32>
    %c_10 = stablehlo.constant dense<1> : tensor<i32>
    %23 = stablehlo.shift_right_logical %18, %c_10 : tensor<i32>
    %c_11 = stablehlo.constant dense<1> : tensor<i32>
    %24 = stablehlo.and %23, %c_11 : tensor<i32>
    %25 = stablehlo.multiply %21, %22 : tensor<i32>
    %26 = call @_where_0(%24, %25, %21) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %27 = stablehlo.multiply %22, %22 : tensor<i32>
    %c_12 = stablehlo.constant dense<1> : tensor<i32>
    %28 = stablehlo.shift_right_logical %23, %c_12 : tensor<i32>
    %c_13 = stablehlo.constant dense<1> : tensor<i32>
    %29 = stablehlo.and %28, %c_13 : tensor<i32>
    %30 = stablehlo.multiply %26, %27 : tensor<i32>
    %31 = call @_where_0(%29, %30, %26) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %32 = stablehlo.multiply %27, %27 : tensor<i32>
    %c_14 = stablehlo.constant dense<1> : tensor<i32>
    %33 = stablehlo.shift_right_logical %28, %c_14 : tensor<i32>
    return %31 : tensor<i32>
  }
  func.func private @_where(%arg0: tensor<i1>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<i32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<i1>, tensor<i32>
    return %0 : tensor<i32>
  }
  func.func private @_where_0(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<i32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.compare NE, %arg0, %c, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %1 = stablehlo.select %0, %arg1, %arg2 : tensor<i1>, tensor<i32>
    return %1 : tensor<i32>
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
        call("iree-run-module", *['--module=module.vmfb', '--device=local-task', '--function=main', '--input=i32=@input0.bin', '--input=i32=@input1.bin', '--output=@output0.bin'])
        read = lambda i, dtype, shape: np.fromfile(f"{folder}/output{i}.bin", dtype).reshape(shape)
        return [read(index, *kind) for index, kind in enumerate((('int32', ()),))]

inputs = [
    np.array(2, 'int32'),  # x
    np.array(200, 'int32'),  # y
]
outputs = run(*inputs)
got = outputs[0][()].item()
expected = 0  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if got == expected else 1)
