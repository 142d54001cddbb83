# Finding: beta float32 jit: inaccurate
# Seen with IREE 3.14.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, llvm-cpu (local-task).
# iree-compile beta-float32-7cb0.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o beta-float32-7cb0.vmfb
# iree-run-module --module=beta-float32-7cb0.vmfb --device=local-task --function=main --input=f32=1.0 --input=f32=-720138.2
import sys
import numpy as np
import ml_dtypes
import jax

# The module is JAX's lowering of:
# def kernel(a, b):
#     return jax.scipy.special.beta(a, b)
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<f32>, %arg1: tensor<f32>) -> (tensor<f32> {jax.result_info = "result[0]"}) {
    %0 = call @gammasgn(%arg0) : (tensor<f32>) -> tensor<f32>
    %1 = call @gammasgn(%arg1) : (tensor<f32>) -> tensor<f32>
    %2 = stablehlo.multiply %0, %1 : tensor<f32>
    %3 = stablehlo.add %arg0, %arg1 : tensor<f32>
    %4 = call @gammasgn(%3) : (tensor<f32>) -> tensor<f32>
    %5 = stablehlo.multiply %2, %4 : tensor<f32>
    %6 = stablehlo.minimum %arg0, %arg1 : tensor<f32>
    %7 = stablehlo.maximum %arg0, %arg1 : tensor<f32>
    %8 = chlo.lgamma %6 : tensor<f32> -> tensor<f32>
    %9 = chlo.lgamma %7 : tensor<f32> -> tensor<f32>
    %10 = stablehlo.add %6, %7 : tensor<f32>
    %11 = chlo.lgamma %10 : tensor<f32> -> tensor<f32>
    %12 = stablehlo.subtract %9, %11 : tensor<f32>
    %13 = stablehlo.add %8, %12 : tensor<f32>
    %14 = chlo.lgamma %6 : tensor<f32> -> tensor<f32>
    %15 = stablehlo.divide %6, %7 : tensor<f32>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %16 = stablehlo.add %cst, %15 : tensor<f32>
    %17 = stablehlo.divide %15, %16 : tensor<f32>
    %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %18 = stablehlo.add %cst_0, %15 : tensor<f32>
    %19 = stablehlo.divide %15, %18 : tensor<f32>
    %cst_1 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %20 = stablehlo.subtract %6, %cst_1 : tensor<f32>
    %21 = stablehlo.add %7, %20 : tensor<f32>
    %22 = stablehlo.multiply %19, %19 : tensor<f32>
    %23 = stablehlo.add %19, %22 : tensor<f32>
    %cst_2 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %24 = stablehlo.add %cst_2, %23 : tensor<f32>
    %25 = stablehlo.multiply %22, %24 : tensor<f32>
    %26 = stablehlo.add %19, %25 : tensor<f32>
    %cst_3 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %27 = stablehlo.add %cst_3, %26 : tensor<f32>
    %28 = stablehlo.multiply %22, %27 : tensor<f32>
    %29 = stablehlo.add %19, %28 : tensor<f32>
    %cst_4 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %30 = stablehlo.add %cst_4, %29 : tensor<f32>
    %31 = stablehlo.multiply %22, %30 : tensor<f32>
    %32 = stablehlo.add %19, %31 : tensor<f32>
    %cst_5 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %33 = stablehlo.add %cst_5, %32 : tensor<f32>
    %34 = stablehlo.multiply %22, %33 : tensor<f32>
    %35 = stablehlo.add %19, %34 : tensor<f32>
    %cst_6 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %36 = stablehlo.add %cst_6, %35 : tensor<f32>
    %cst_7 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %37 = stablehlo.divide %cst_7, %7 : tensor<f32>
    %38 = stablehlo.multiply %37, %37 : tensor<f32>
    %cst_8 = stablehlo.constant dense<-0.00165322958> : tensor<f32>
    %39 = stablehlo.multiply %cst_8, %36 : tensor<f32>
    %40 = stablehlo.multiply %39, %38 : tensor<f32>
    %cst_9 = stablehlo.constant dense<8.373080e-04> : tensor<f32>
    %41 = stablehlo.multiply %cst_9, %33 : tensor<f32>
    %42 = stablehlo.add %40, %41 : tensor<f32>
    %43 = stablehlo.multiply %42, %38 : tensor<f32>
    %cst_10 = stablehlo.constant dense<-5.95202902E-4> : tensor<f32>
    %44 = stablehlo.multiply %cst_10, %30 : tensor<f32>
    %45 = stablehlo.add %43, %44 : tensor<f32>
    %46 = stablehlo.multiply %45, %38 : tensor<f32>
    %cst_11 = stablehlo.constant dense<7.93650688E-4> : tensor<f32>
    %47 = stablehlo.multiply %cst_11, %27 : tensor<f32>
    %48 = stablehlo.add %46, %47 : tensor<f32>
    %49 = stablehlo.multiply %48, %38 : tensor<f32>
    %cst_12 = stablehlo.constant dense<-0.00277777785> : tensor<f32>
    %50 = stablehlo.multiply %cst_12, %24 : tensor<f32>
    %51 = stablehlo.add %49, %50 : tensor<f32>
    %52 = stablehlo.multiply %51, %38 : tensor<f32>
    %cst_13 = stablehlo.constant dense<0.0833333358> : tensor<f32>
    %53 = stablehlo.add %52, %cst_13 : tensor<f32>
    %54 = stablehlo.divide %17, %7 : tensor<f32>
    %55 = stablehlo.multiply %53, %54 : tensor<f32>
    %56 = stablehlo.divide %6, %7 : tensor<f32>
    %57 = stablehlo.log_plus_one %56 : tensor<f32>
    %58 = stablehlo.multiply %21, %57 : tensor<f32>
    %59 = stablehlo.log %7 : tensor<f32>
    %cst_14 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %60 = stablehlo.subtract %59, %cst_14 : tensor<f32>
    %61 = stablehlo.multiply %6, %60 : tensor<f32>
    %62 = stablehlo.compare LE, %58, %61, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %63 = stablehlo.subtract %55, %61 : tensor<f32>
    %64 = stablehlo.subtract %63, %58 : tensor<f32>
    %65 = stablehlo.subtract %55, %58 : tensor<f32>
    %66 = stablehlo.subtract %65, %61 : tensor<f32>
    %67 = call @_where(%62, %64, %66) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %68 = stablehlo.add %14, %67 : tensor<f32>
    %cst_15 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
    %69 = stablehlo.compare LT, %7, %cst_15, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %70 = call @_where(%69, %13, %68) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %71 = stablehlo.exponential %70 : tensor<f32>
    %72 = stablehlo.multiply %5, %71 : tensor<f32>
    return %72 : tensor<f32>
  }
  func.func private @gammasgn(%arg0: tensor<f32>) -> tensor<f32> {
    %0 = stablehlo.floor %arg0 : tensor<f32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.compare LT, %arg0, %cst, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %2 = stablehlo.compare EQ, %arg0, %0, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %3 = stablehlo.and %1, %2 : tensor<i1>
    %4 = stablehlo.compare NE, %arg0, %arg0, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %5 = stablehlo.or %3, %4 : tensor<i1>
    %c = stablehlo.constant dense<2> : tensor<i32>
    %6 = call @remainder(%0, %c) : (tensor<f32>, tensor<i32>) -> tensor<f32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.compare NE, %6, %cst_0, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %8 = stablehlo.and %1, %7 : tensor<i1>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %9 = stablehlo.compare EQ, %arg0, %cst_1, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %10 = call @signbit(%arg0) : (tensor<f32>) -> tensor<i1>
    %11 = stablehlo.and %9, %10 : tensor<i1>
    %12 = stablehlo.or %8, %11 : tensor<i1>
    %c_2 = stablehlo.constant dense<false> : tensor<i1>
    %13 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i1>) -> tensor<1xi1>
    %14 = stablehlo.broadcast_in_dim %5, dims = [] : (tensor<i1>) -> tensor<1xi1>
    %15 = stablehlo.broadcast_in_dim %12, dims = [] : (tensor<i1>) -> tensor<1xi1>
    %16 = stablehlo.concatenate %13, %14, %15, dim = 0 : (tensor<1xi1>, tensor<1xi1>, tensor<1xi1>) -> tensor<3xi1>
    %17 = call @argmax(%16) : (tensor<3xi1>) -> tensor<i32>
    %cst_3 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %cst_4 = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %cst_5 = stablehlo.constant dense<-1.000000e+00> : tensor<f32>
    %c_6 = stablehlo.constant dense<1> : tensor<i32>
    %18 = stablehlo.broadcast_in_dim %c_6, dims = [] : (tensor<i32>) -> tensor<i32>
    %19 = stablehlo.compare LT, %17, %18, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_7 = stablehlo.constant dense<2> : tensor<i32>
    %20 = stablehlo.broadcast_in_dim %c_7, dims = [] : (tensor<i32>) -> tensor<i32>
    %21 = stablehlo.compare LT, %17, %20, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %22 = stablehlo.select %21, %cst_4, %cst_5 : tensor<i1>, tensor<f32>
    %23 = stablehlo.select %19, %cst_3, %22 : tensor<i1>, tensor<f32>
    return %23 : tensor<f32>
  }
  func.func private @remainder(%arg0: tensor<f32>, %arg1: tensor<i32>) -> tensor<f32> {
    %0 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<f32>
    %1 = stablehlo.remainder %arg0, %0 : tensor<f32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.compare NE, %1, %cst, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %3 = stablehlo.compare LT, %1, %cst_0, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %4 = stablehlo.compare LT, %0, %cst_1, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %5 = stablehlo.compare NE, %3, %4, UNSIGNED : (tensor<i1>, tensor<i1>) -> tensor<i1>
    %6 = stablehlo.and %5, %2 : tensor<i1>
    %7 = stablehlo.add %1, %0 : tensor<f32>
    %8 = stablehlo.select %6, %7, %1 : tensor<i1>, tensor<f32>
    return %8 : tensor<f32>
  }
  func.func private @signbit(%arg0: tensor<f32>) -> tensor<i1> {
    %0 = stablehlo.bitcast_convert %arg0 : (tensor<f32>) -> tensor<i32>
    %c = stablehlo.constant dense<31> : tensor<i32>
    %1 = stablehlo.shift_right_arithmetic %0, %c : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<i32>
    %3 = stablehlo.compare NE, %1, %2, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %4 = stablehlo.convert %3 : tensor<i1>
    return %4 : tensor<i1>
  }
  func.func private @argmax(%arg0: tensor<3xi1>) -> tensor<i32> {
    %0 = stablehlo.iota dim = 0 : tensor<3xi32>
    %c = stablehlo.constant dense<false> : tensor<i1>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %1:2 = stablehlo.reduce(%arg0 init: %c), (%0 init: %c_0) across dimensions = [0] : (tensor<3xi1>, tensor<3xi32>, tensor<i1>, tensor<i32>) -> (tensor<i1>, tensor<i32>)
     reducer(%arg1: tensor<i1>, %arg3: tensor<i1>) (%arg2: tensor<i32>, %arg4: tensor<i32>)  {
      %2 = stablehlo.compare GT, %arg1, %arg3, UNSIGNED : (tensor<i1>, tensor<i1>) -> tensor<i1>
      %3 = stablehlo.compare NE, %arg1, %arg1, UNSIGNED : (tensor<i1>, tensor<i1>) -> tensor<i1>
      %4 = stablehlo.or %2, %3 : tensor<i1>
      %5 = stablehlo.compare EQ, %arg1, %arg3, UNSIGNED : (tensor<i1>, tensor<i1>) -> tensor<i1>
      %6 = stablehlo.compare LT, %arg2, %arg4, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %7 = stablehlo.and %5, %6 : tensor<i1>
      %8 = stablehlo.or %4, %7 : tensor<i1>
      %9 = stablehlo.select %4, %arg1, %arg3 : tensor<i1>, tensor<i1>
      %10 = stablehlo.select %8, %arg2, %arg4 : tensor<i1>, tensor<i32>
      stablehlo.return %9, %10 : tensor<i1>, tensor<i32>
    }
    return %1#1 : tensor<i32>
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
    np.array(1.0, 'float32'),  # a
    np.array(-720138.2, 'float32'),  # b
]
outputs = run(*inputs)
def unique_part(out):
    return out + 0
wide = lambda a: a if a.dtype.kind in "biu" else a.astype(complex if a.dtype.kind == "c" else float)
out = jax.tree_util.tree_map(lambda leaf: wide(np.asarray(leaf)), tuple(outputs) if len(outputs) > 1 else outputs[0])
outputs = [np.asarray(leaf) for leaf in jax.tree_util.tree_leaves(unique_part(out, ))]
got = float(outputs[0][()])
expected = -1.3886223750355907e-06  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if abs(got - expected) <= 5.03e-10 else 1)
