# Finding: igammac float32 jit: wrong NaN for a >= 1.3e11 or a = inf
# Seen with IREE 3.14.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, llvm-cpu (local-task).
# iree-compile igammac-float32-1aec.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o igammac-float32-1aec.vmfb
# iree-run-module --module=igammac-float32-1aec.vmfb --device=local-task --function=main --input=f32=1e+37 --input=f32=1000000000000000.0
import sys
import numpy as np
import ml_dtypes

# The module is JAX's lowering of:
# def kernel(a, x):
#     return jax.scipy.special.gammaincc(a, x)
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<f32>, %arg1: tensor<f32>) -> (tensor<f32> {jax.result_info = "result[0]"}) {
    %0 = stablehlo.compare NE, %arg0, %arg0, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %1 = stablehlo.compare NE, %arg1, %arg1, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %2 = stablehlo.or %0, %1 : tensor<i1>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %3 = stablehlo.compare EQ, %arg0, %cst, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %4 = stablehlo.compare EQ, %arg1, %cst_0, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_1 = stablehlo.constant dense<0x7F800000> : tensor<f32>
    %5 = stablehlo.compare EQ, %arg1, %cst_1, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %6 = stablehlo.compare LT, %arg1, %cst_2, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.compare LT, %arg0, %cst_3, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %8 = stablehlo.and %3, %4 : tensor<i1>
    %9 = stablehlo.or %6, %7 : tensor<i1>
    %10 = stablehlo.or %9, %8 : tensor<i1>
    %11 = stablehlo.or %10, %2 : tensor<i1>
    %cst_4 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %12 = stablehlo.compare LT, %arg1, %cst_4, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %13 = stablehlo.compare LT, %arg1, %arg0, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %14 = stablehlo.or %12, %13 : tensor<i1>
    %15 = stablehlo.log %arg1 : tensor<f32>
    %16 = stablehlo.multiply %arg0, %15 : tensor<f32>
    %17 = stablehlo.subtract %16, %arg1 : tensor<f32>
    %18 = chlo.lgamma %arg0 : tensor<f32> -> tensor<f32>
    %19 = stablehlo.subtract %17, %18 : tensor<f32>
    %cst_5 = stablehlo.constant dense<3.40282347E+38> : tensor<f32>
    %20 = stablehlo.log %cst_5 : tensor<f32>
    %21 = stablehlo.negate %20 : tensor<f32>
    %22 = stablehlo.compare LT, %19, %21, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %23 = stablehlo.or %11, %22 : tensor<i1>
    %24 = stablehlo.or %23, %5 : tensor<i1>
    %25 = stablehlo.or %24, %3 : tensor<i1>
    %26 = stablehlo.not %25 : tensor<i1>
    %27 = stablehlo.exponential %19 : tensor<f32>
    %28 = stablehlo.and %26, %14 : tensor<i1>
    %cst_6 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %cst_7 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %cst_8 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %cst_9 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %29:7 = stablehlo.while(%iterArg = %28, %iterArg_23 = %arg0, %iterArg_24 = %cst_6, %iterArg_25 = %cst_7, %iterArg_26 = %arg1, %iterArg_27 = %cst_8, %iterArg_28 = %cst_9) : tensor<i1>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>
    cond {
      %c = stablehlo.constant dense<false> : tensor<i1>
      %51 = stablehlo.reduce(%iterArg init: %c) applies stablehlo.or across dimensions = [] : (tensor<i1>, tensor<i1>) -> tensor<i1>
      stablehlo.return %51 : tensor<i1>
    } do {
      %cst_29 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %51 = stablehlo.add %iterArg_23, %cst_29 : tensor<f32>
      %52 = stablehlo.divide %iterArg_26, %51 : tensor<f32>
      %53 = stablehlo.multiply %iterArg_27, %52 : tensor<f32>
      %54 = stablehlo.multiply %iterArg_24, %iterArg_26 : tensor<f32>
      %55 = stablehlo.multiply %51, %51 : tensor<f32>
      %56 = stablehlo.divide %54, %55 : tensor<f32>
      %57 = stablehlo.subtract %53, %56 : tensor<f32>
      %58 = stablehlo.add %iterArg_28, %57 : tensor<f32>
      %59 = stablehlo.divide %iterArg_26, %51 : tensor<f32>
      %60 = stablehlo.multiply %iterArg_24, %59 : tensor<f32>
      %61 = stablehlo.add %iterArg_25, %60 : tensor<f32>
      %62 = stablehlo.divide %60, %61 : tensor<f32>
      %cst_30 = stablehlo.constant dense<1.1920929E-7> : tensor<f32>
      %63 = stablehlo.compare GT, %62, %cst_30, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %64 = stablehlo.and %iterArg, %63 : tensor<i1>
      %65 = stablehlo.select %iterArg, %51, %iterArg_23 : tensor<i1>, tensor<f32>
      %66 = stablehlo.select %iterArg, %60, %iterArg_24 : tensor<i1>, tensor<f32>
      %67 = stablehlo.select %iterArg, %61, %iterArg_25 : tensor<i1>, tensor<f32>
      %68 = stablehlo.select %iterArg, %iterArg_26, %iterArg_26 : tensor<i1>, tensor<f32>
      %69 = stablehlo.select %iterArg, %57, %iterArg_27 : tensor<i1>, tensor<f32>
      %70 = stablehlo.select %iterArg, %58, %iterArg_28 : tensor<i1>, tensor<f32>
      stablehlo.return %64, %65, %66, %67, %68, %69, %70 : tensor<i1>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>
    }
    %30 = stablehlo.multiply %29#3, %27 : tensor<f32>
    %31 = stablehlo.divide %30, %arg0 : tensor<f32>
    %32 = stablehlo.not %14 : tensor<i1>
    %33 = stablehlo.and %26, %32 : tensor<i1>
    %cst_10 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %34 = stablehlo.subtract %cst_10, %arg0 : tensor<f32>
    %35 = stablehlo.add %arg1, %34 : tensor<f32>
    %cst_11 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %36 = stablehlo.add %35, %cst_11 : tensor<f32>
    %cst_12 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %37 = stablehlo.add %arg1, %cst_12 : tensor<f32>
    %38 = stablehlo.multiply %36, %arg1 : tensor<f32>
    %39 = stablehlo.divide %37, %38 : tensor<f32>
    %40 = stablehlo.negate %arg1 : tensor<f32>
    %41 = stablehlo.multiply %39, %40 : tensor<f32>
    %cst_13 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %42 = stablehlo.subtract %cst_13, %41 : tensor<f32>
    %43 = stablehlo.divide %42, %38 : tensor<f32>
    %cst_14 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %cst_15 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %cst_16 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %cst_17 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %cst_18 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %cst_19 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %44:15 = stablehlo.while(%iterArg = %33, %iterArg_23 = %39, %iterArg_24 = %cst_14, %iterArg_25 = %34, %iterArg_26 = %36, %iterArg_27 = %cst_15, %iterArg_28 = %37, %iterArg_29 = %38, %iterArg_30 = %cst_16, %iterArg_31 = %arg1, %iterArg_32 = %cst_17, %iterArg_33 = %cst_18, %iterArg_34 = %cst_19, %iterArg_35 = %40, %iterArg_36 = %43) : tensor<i1>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>
    cond {
      %cst_37 = stablehlo.constant dense<2.000000e+03> : tensor<f32>
      %51 = stablehlo.compare LT, %iterArg_27, %cst_37, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %c = stablehlo.constant dense<false> : tensor<i1>
      %52 = stablehlo.reduce(%iterArg init: %c) applies stablehlo.or across dimensions = [] : (tensor<i1>, tensor<i1>) -> tensor<i1>
      %53 = stablehlo.and %51, %52 : tensor<i1>
      stablehlo.return %53 : tensor<i1>
    } do {
      %cst_37 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %51 = stablehlo.add %iterArg_27, %cst_37 : tensor<f32>
      %cst_38 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %52 = stablehlo.add %iterArg_25, %cst_38 : tensor<f32>
      %cst_39 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
      %53 = stablehlo.add %iterArg_26, %cst_39 : tensor<f32>
      %54 = stablehlo.multiply %52, %51 : tensor<f32>
      %55 = stablehlo.multiply %iterArg_28, %53 : tensor<f32>
      %56 = stablehlo.multiply %iterArg_30, %54 : tensor<f32>
      %57 = stablehlo.subtract %55, %56 : tensor<f32>
      %58 = stablehlo.multiply %iterArg_29, %53 : tensor<f32>
      %59 = stablehlo.multiply %iterArg_31, %54 : tensor<f32>
      %60 = stablehlo.subtract %58, %59 : tensor<f32>
      %cst_40 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
      %61 = stablehlo.compare NE, %60, %cst_40, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %62 = stablehlo.divide %57, %60 : tensor<f32>
      %63 = stablehlo.subtract %iterArg_23, %62 : tensor<f32>
      %64 = stablehlo.divide %63, %62 : tensor<f32>
      %65 = stablehlo.abs %64 : tensor<f32>
      %cst_41 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %66 = stablehlo.select %61, %65, %cst_41 : tensor<i1>, tensor<f32>
      %67 = stablehlo.select %61, %62, %iterArg_23 : tensor<i1>, tensor<f32>
      %68 = stablehlo.multiply %iterArg_34, %53 : tensor<f32>
      %69 = stablehlo.subtract %68, %iterArg_28 : tensor<f32>
      %70 = stablehlo.multiply %iterArg_32, %54 : tensor<f32>
      %71 = stablehlo.subtract %69, %70 : tensor<f32>
      %72 = stablehlo.multiply %iterArg_30, %51 : tensor<f32>
      %73 = stablehlo.add %71, %72 : tensor<f32>
      %74 = stablehlo.multiply %iterArg_35, %53 : tensor<f32>
      %75 = stablehlo.subtract %74, %iterArg_29 : tensor<f32>
      %76 = stablehlo.multiply %iterArg_33, %54 : tensor<f32>
      %77 = stablehlo.subtract %75, %76 : tensor<f32>
      %78 = stablehlo.multiply %iterArg_31, %51 : tensor<f32>
      %79 = stablehlo.add %77, %78 : tensor<f32>
      %80 = stablehlo.multiply %67, %79 : tensor<f32>
      %81 = stablehlo.subtract %73, %80 : tensor<f32>
      %82 = stablehlo.divide %81, %60 : tensor<f32>
      %83 = stablehlo.select %61, %82, %iterArg_36 : tensor<i1>, tensor<f32>
      %84 = stablehlo.subtract %83, %iterArg_36 : tensor<f32>
      %85 = stablehlo.abs %84 : tensor<f32>
      %cst_42 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %86 = stablehlo.select %61, %85, %cst_42 : tensor<i1>, tensor<f32>
      %87 = stablehlo.abs %57 : tensor<f32>
      %cst_43 = stablehlo.constant dense<1.1920929E-7> : tensor<f32>
      %cst_44 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %88 = stablehlo.broadcast_in_dim %cst_44, dims = [] : (tensor<f32>) -> tensor<f32>
      %89 = stablehlo.divide %88, %cst_43 : tensor<f32>
      %90 = stablehlo.compare GT, %87, %89, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %cst_45 = stablehlo.constant dense<1.1920929E-7> : tensor<f32>
      %91 = stablehlo.multiply %iterArg_28, %cst_45 : tensor<f32>
      %92 = stablehlo.select %90, %91, %iterArg_28 : tensor<i1>, tensor<f32>
      %cst_46 = stablehlo.constant dense<1.1920929E-7> : tensor<f32>
      %93 = stablehlo.multiply %57, %cst_46 : tensor<f32>
      %94 = stablehlo.select %90, %93, %57 : tensor<i1>, tensor<f32>
      %cst_47 = stablehlo.constant dense<1.1920929E-7> : tensor<f32>
      %95 = stablehlo.multiply %iterArg_29, %cst_47 : tensor<f32>
      %96 = stablehlo.select %90, %95, %iterArg_29 : tensor<i1>, tensor<f32>
      %cst_48 = stablehlo.constant dense<1.1920929E-7> : tensor<f32>
      %97 = stablehlo.multiply %60, %cst_48 : tensor<f32>
      %98 = stablehlo.select %90, %97, %60 : tensor<i1>, tensor<f32>
      %cst_49 = stablehlo.constant dense<1.1920929E-7> : tensor<f32>
      %99 = stablehlo.multiply %iterArg_34, %cst_49 : tensor<f32>
      %100 = stablehlo.select %90, %99, %iterArg_34 : tensor<i1>, tensor<f32>
      %cst_50 = stablehlo.constant dense<1.1920929E-7> : tensor<f32>
      %101 = stablehlo.multiply %iterArg_35, %cst_50 : tensor<f32>
      %102 = stablehlo.select %90, %101, %iterArg_35 : tensor<i1>, tensor<f32>
      %cst_51 = stablehlo.constant dense<1.1920929E-7> : tensor<f32>
      %103 = stablehlo.multiply %73, %cst_51 : tensor<f32>
      %104 = stablehlo.select %90, %103, %73 : tensor<i1>, tensor<f32>
      %cst_52 = stablehlo.constant dense<1.1920929E-7> : tensor<f32>
      %105 = stablehlo.multiply %79, %cst_52 : tensor<f32>
      %106 = stablehlo.select %90, %105, %79 : tensor<i1>, tensor<f32>
      %cst_53 = stablehlo.constant dense<1.1920929E-7> : tensor<f32>
      %107 = stablehlo.compare GT, %66, %cst_53, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %108 = stablehlo.and %iterArg, %107 : tensor<i1>
      %109 = stablehlo.select %iterArg, %67, %iterArg_23 : tensor<i1>, tensor<f32>
      %110 = stablehlo.select %iterArg, %66, %iterArg_24 : tensor<i1>, tensor<f32>
      %111 = stablehlo.select %iterArg, %52, %iterArg_25 : tensor<i1>, tensor<f32>
      %112 = stablehlo.select %iterArg, %53, %iterArg_26 : tensor<i1>, tensor<f32>
      %113 = stablehlo.select %iterArg, %94, %iterArg_28 : tensor<i1>, tensor<f32>
      %114 = stablehlo.select %iterArg, %98, %iterArg_29 : tensor<i1>, tensor<f32>
      %115 = stablehlo.select %iterArg, %92, %iterArg_30 : tensor<i1>, tensor<f32>
      %116 = stablehlo.select %iterArg, %96, %iterArg_31 : tensor<i1>, tensor<f32>
      %117 = stablehlo.select %iterArg, %100, %iterArg_32 : tensor<i1>, tensor<f32>
      %118 = stablehlo.select %iterArg, %102, %iterArg_33 : tensor<i1>, tensor<f32>
      %119 = stablehlo.select %iterArg, %104, %iterArg_34 : tensor<i1>, tensor<f32>
      %120 = stablehlo.select %iterArg, %106, %iterArg_35 : tensor<i1>, tensor<f32>
      %121 = stablehlo.select %iterArg, %83, %iterArg_36 : tensor<i1>, tensor<f32>
      stablehlo.return %108, %109, %110, %111, %112, %51, %113, %114, %115, %116, %117, %118, %119, %120, %121 : tensor<i1>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>
    }
    %45 = stablehlo.multiply %44#1, %27 : tensor<f32>
    %cst_20 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %46 = stablehlo.subtract %cst_20, %31 : tensor<f32>
    %47 = stablehlo.select %14, %46, %45 : tensor<i1>, tensor<f32>
    %48 = stablehlo.or %5, %3 : tensor<i1>
    %cst_21 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %49 = stablehlo.select %48, %cst_21, %47 : tensor<i1>, tensor<f32>
    %cst_22 = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %50 = stablehlo.select %11, %cst_22, %49 : tensor<i1>, tensor<f32>
    return %50 : tensor<f32>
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
    np.array(1e+37, 'float32'),  # a
    np.array(1000000000000000.0, 'float32'),  # x
]
outputs = run(*inputs)
got = float(outputs[0][()])
expected = 1.0  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if np.isfinite(got) else 1)
