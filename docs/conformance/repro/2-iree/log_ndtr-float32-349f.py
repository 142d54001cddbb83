# Finding: log_ndtr float32 jit: wrong infinity for -2.5e19 <= x <= -1.8e19
# Seen with IREE 3.14.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, llvm-cpu (local-task).
# iree-compile log_ndtr-float32-349f.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o log_ndtr-float32-349f.vmfb
# iree-run-module --module=log_ndtr-float32-349f.vmfb --device=local-task --function=main --input=f32=-2e+19
import sys
import numpy as np
import ml_dtypes

# The module is JAX's lowering of:
# def kernel(x):
#     return jax.scipy.special.log_ndtr(x)
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<f32>) -> (tensor<f32> {jax.result_info = "result[0]"}) {
    %cst = stablehlo.constant dense<5.000000e+00> : tensor<f32>
    %0 = stablehlo.compare GT, %arg0, %cst, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %1 = stablehlo.negate %arg0 : tensor<f32>
    %cst_0 = stablehlo.constant dense<-1.000000e+01> : tensor<f32>
    %2 = stablehlo.maximum %arg0, %cst_0 : tensor<f32>
    %3 = call @_where(%0, %1, %2) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %cst_1 = stablehlo.constant dense<0.707106769> : tensor<f32>
    %4 = stablehlo.multiply %3, %cst_1 : tensor<f32>
    %5 = stablehlo.abs %4 : tensor<f32>
    %cst_2 = stablehlo.constant dense<0.707106769> : tensor<f32>
    %6 = stablehlo.compare LT, %5, %cst_2, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %7 = chlo.erf %4 : tensor<f32> -> tensor<f32>
    %cst_3 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %8 = stablehlo.add %cst_3, %7 : tensor<f32>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %9 = stablehlo.compare GT, %4, %cst_4, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %10 = chlo.erfc %5 : tensor<f32> -> tensor<f32>
    %cst_5 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %11 = stablehlo.subtract %cst_5, %10 : tensor<f32>
    %12 = chlo.erfc %5 : tensor<f32> -> tensor<f32>
    %13 = stablehlo.select %9, %11, %12 : tensor<i1>, tensor<f32>
    %14 = stablehlo.select %6, %8, %13 : tensor<i1>, tensor<f32>
    %cst_6 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %15 = stablehlo.multiply %cst_6, %14 : tensor<f32>
    %16 = stablehlo.negate %15 : tensor<f32>
    %cst_7 = stablehlo.constant dense<-1.000000e+01> : tensor<f32>
    %17 = stablehlo.compare GT, %arg0, %cst_7, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %18 = stablehlo.log %15 : tensor<f32>
    %cst_8 = stablehlo.constant dense<-1.000000e+01> : tensor<f32>
    %19 = stablehlo.minimum %arg0, %cst_8 : tensor<f32>
    %20 = chlo.square %19 : tensor<f32> -> tensor<f32>
    %cst_9 = stablehlo.constant dense<-5.000000e-01> : tensor<f32>
    %21 = stablehlo.multiply %cst_9, %20 : tensor<f32>
    %22 = stablehlo.negate %19 : tensor<f32>
    %23 = stablehlo.log %22 : tensor<f32>
    %24 = stablehlo.subtract %21, %23 : tensor<f32>
    %cst_10 = stablehlo.constant dense<0.918938517> : tensor<f32>
    %25 = stablehlo.subtract %24, %cst_10 : tensor<f32>
    %26 = chlo.square %19 : tensor<f32> -> tensor<f32>
    %cst_11 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %27 = stablehlo.divide %cst_11, %26 : tensor<f32>
    %cst_12 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %28 = stablehlo.add %cst_12, %27 : tensor<f32>
    %29 = stablehlo.multiply %26, %26 : tensor<f32>
    %cst_13 = stablehlo.constant dense<3.000000e+00> : tensor<f32>
    %30 = stablehlo.divide %cst_13, %29 : tensor<f32>
    %cst_14 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %31 = stablehlo.add %cst_14, %30 : tensor<f32>
    %32 = stablehlo.multiply %29, %26 : tensor<f32>
    %cst_15 = stablehlo.constant dense<1.500000e+01> : tensor<f32>
    %33 = stablehlo.divide %cst_15, %32 : tensor<f32>
    %34 = stablehlo.add %28, %33 : tensor<f32>
    %35 = stablehlo.multiply %32, %26 : tensor<f32>
    %cst_16 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %36 = stablehlo.add %cst_16, %31 : tensor<f32>
    %37 = stablehlo.subtract %36, %34 : tensor<f32>
    %38 = stablehlo.log %37 : tensor<f32>
    %39 = stablehlo.add %25, %38 : tensor<f32>
    %40 = call @_where(%17, %18, %39) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %41 = call @_where(%0, %16, %40) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
    return %41 : tensor<f32>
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
        for index in (0,):
            inputs[index].tofile(f"{folder}/input{index}.bin")
        call("iree-run-module", *['--module=module.vmfb', '--device=local-task', '--function=main', '--input=f32=@input0.bin', '--output=@output0.bin'])
        read = lambda i, dtype, shape: np.fromfile(f"{folder}/output{i}.bin", dtype).reshape(shape)
        return [read(index, *kind) for index, kind in enumerate((('float32', ()),))]

inputs = [
    np.array(-2e+19, 'float32'),  # x
]
outputs = run(*inputs)
got = float(outputs[0][()])
expected = -2e+38  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if np.isfinite(got) else 1)
