# Finding: betaln float32 jit: wrong NaN
# Seen with IREE 3.14.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, llvm-cpu (local-task).
# iree-compile betaln-float32-c8b6.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o betaln-float32-c8b6.vmfb
# iree-run-module --module=betaln-float32-c8b6.vmfb --device=local-task --function=main --input=f32=0.0 --input=f32=0.0
import sys
import numpy as np
import ml_dtypes
import jax

# The module is JAX's lowering of:
# def kernel(a, b):
#     return jax.scipy.special.betaln(a, b)
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<f32>, %arg1: tensor<f32>) -> (tensor<f32> {jax.result_info = "result[0]"}) {
    %0 = stablehlo.minimum %arg0, %arg1 : tensor<f32>
    %1 = stablehlo.maximum %arg0, %arg1 : tensor<f32>
    %2 = chlo.lgamma %0 : tensor<f32> -> tensor<f32>
    %3 = chlo.lgamma %1 : tensor<f32> -> tensor<f32>
    %4 = stablehlo.add %0, %1 : tensor<f32>
    %5 = chlo.lgamma %4 : tensor<f32> -> tensor<f32>
    %6 = stablehlo.subtract %3, %5 : tensor<f32>
    %7 = stablehlo.add %2, %6 : tensor<f32>
    %8 = chlo.lgamma %0 : tensor<f32> -> tensor<f32>
    %9 = stablehlo.divide %0, %1 : tensor<f32>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %10 = stablehlo.add %cst, %9 : tensor<f32>
    %11 = stablehlo.divide %9, %10 : tensor<f32>
    %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %12 = stablehlo.add %cst_0, %9 : tensor<f32>
    %13 = stablehlo.divide %9, %12 : tensor<f32>
    %cst_1 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %14 = stablehlo.subtract %0, %cst_1 : tensor<f32>
    %15 = stablehlo.add %1, %14 : tensor<f32>
    %16 = stablehlo.multiply %13, %13 : tensor<f32>
    %17 = stablehlo.add %13, %16 : tensor<f32>
    %cst_2 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %18 = stablehlo.add %cst_2, %17 : tensor<f32>
    %19 = stablehlo.multiply %16, %18 : tensor<f32>
    %20 = stablehlo.add %13, %19 : tensor<f32>
    %cst_3 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %21 = stablehlo.add %cst_3, %20 : tensor<f32>
    %22 = stablehlo.multiply %16, %21 : tensor<f32>
    %23 = stablehlo.add %13, %22 : tensor<f32>
    %cst_4 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %24 = stablehlo.add %cst_4, %23 : tensor<f32>
    %25 = stablehlo.multiply %16, %24 : tensor<f32>
    %26 = stablehlo.add %13, %25 : tensor<f32>
    %cst_5 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %27 = stablehlo.add %cst_5, %26 : tensor<f32>
    %28 = stablehlo.multiply %16, %27 : tensor<f32>
    %29 = stablehlo.add %13, %28 : tensor<f32>
    %cst_6 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %30 = stablehlo.add %cst_6, %29 : tensor<f32>
    %cst_7 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %31 = stablehlo.divide %cst_7, %1 : tensor<f32>
    %32 = stablehlo.multiply %31, %31 : tensor<f32>
    %cst_8 = stablehlo.constant dense<-0.00165322958> : tensor<f32>
    %33 = stablehlo.multiply %cst_8, %30 : tensor<f32>
    %34 = stablehlo.multiply %33, %32 : tensor<f32>
    %cst_9 = stablehlo.constant dense<8.373080e-04> : tensor<f32>
    %35 = stablehlo.multiply %cst_9, %27 : tensor<f32>
    %36 = stablehlo.add %34, %35 : tensor<f32>
    %37 = stablehlo.multiply %36, %32 : tensor<f32>
    %cst_10 = stablehlo.constant dense<-5.95202902E-4> : tensor<f32>
    %38 = stablehlo.multiply %cst_10, %24 : tensor<f32>
    %39 = stablehlo.add %37, %38 : tensor<f32>
    %40 = stablehlo.multiply %39, %32 : tensor<f32>
    %cst_11 = stablehlo.constant dense<7.93650688E-4> : tensor<f32>
    %41 = stablehlo.multiply %cst_11, %21 : tensor<f32>
    %42 = stablehlo.add %40, %41 : tensor<f32>
    %43 = stablehlo.multiply %42, %32 : tensor<f32>
    %cst_12 = stablehlo.constant dense<-0.00277777785> : tensor<f32>
    %44 = stablehlo.multiply %cst_12, %18 : tensor<f32>
    %45 = stablehlo.add %43, %44 : tensor<f32>
    %46 = stablehlo.multiply %45, %32 : tensor<f32>
    %cst_13 = stablehlo.constant dense<0.0833333358> : tensor<f32>
    %47 = stablehlo.add %46, %cst_13 : tensor<f32>
    %48 = stablehlo.divide %11, %1 : tensor<f32>
    %49 = stablehlo.multiply %47, %48 : tensor<f32>
    %50 = stablehlo.divide %0, %1 : tensor<f32>
    %51 = stablehlo.log_plus_one %50 : tensor<f32>
    %52 = stablehlo.multiply %15, %51 : tensor<f32>
    %53 = stablehlo.log %1 : tensor<f32>
    %cst_14 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %54 = stablehlo.subtract %53, %cst_14 : tensor<f32>
    %55 = stablehlo.multiply %0, %54 : tensor<f32>
    %56 = stablehlo.compare LE, %52, %55, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %57 = stablehlo.subtract %49, %55 : tensor<f32>
    %58 = stablehlo.subtract %57, %52 : tensor<f32>
    %59 = stablehlo.subtract %49, %52 : tensor<f32>
    %60 = stablehlo.subtract %59, %55 : tensor<f32>
    %61 = call @_where(%56, %58, %60) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %62 = stablehlo.add %8, %61 : tensor<f32>
    %cst_15 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
    %63 = stablehlo.compare LT, %1, %cst_15, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %64 = call @_where(%63, %7, %62) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
    return %64 : tensor<f32>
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
        call("iree-run-module", *['--module=module.vmfb', '--device=local-task', '--function=main', '--input=f32=@input0.bin', '--input=f32=@input1.bin', '--output=@output0.bin'])
        read = lambda i, dtype, shape: np.fromfile(f"{folder}/output{i}.bin", dtype).reshape(shape)
        return [read(index, *kind) for index, kind in enumerate((('float32', ()),))]

inputs = [
    np.array(0.0, 'float32'),  # a
    np.array(0.0, 'float32'),  # b
]
outputs = run(*inputs)
def unique_part(out):
    return out + 0
wide = lambda a: a if a.dtype.kind in "biu" else a.astype(complex if a.dtype.kind == "c" else float)
out = jax.tree_util.tree_map(lambda leaf: wide(np.asarray(leaf)), tuple(outputs) if len(outputs) > 1 else outputs[0])
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(unique_part(out, ))]
got = float(outputs[0][()])
expected = np.inf  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if got == expected else 1)
