# Finding: bessel_i0 float32 jit: wrong NaN for |x| = inf
# Seen with IREE 3.14.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, llvm-cpu (local-task).
# iree-compile bessel_i0-float32-887b.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o bessel_i0-float32-887b.vmfb
# iree-run-module --module=bessel_i0-float32-887b.vmfb --device=local-task --function=main --input=f32=-inf
import sys
import numpy as np
import ml_dtypes

# The module is JAX's lowering of:
# def kernel(x):
#     return jax.scipy.special.i0(x)
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<f32>) -> (tensor<f32> {jax.result_info = "result[0]"}) {
    %0 = stablehlo.abs %arg0 : tensor<f32>
    %1 = stablehlo.exponential %0 : tensor<f32>
    %2 = stablehlo.abs %arg0 : tensor<f32>
    %cst = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %3 = stablehlo.multiply %cst, %2 : tensor<f32>
    %cst_0 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %4 = stablehlo.subtract %3, %cst_0 : tensor<f32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %5 = stablehlo.multiply %4, %cst_1 : tensor<f32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %6 = stablehlo.subtract %5, %cst_2 : tensor<f32>
    %cst_3 = stablehlo.constant dense<-1.30002498E-8> : tensor<f32>
    %7 = stablehlo.add %6, %cst_3 : tensor<f32>
    %8 = stablehlo.multiply %4, %7 : tensor<f32>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %9 = stablehlo.subtract %8, %cst_4 : tensor<f32>
    %cst_5 = stablehlo.constant dense<6.04699508E-8> : tensor<f32>
    %10 = stablehlo.add %9, %cst_5 : tensor<f32>
    %11 = stablehlo.multiply %4, %10 : tensor<f32>
    %12 = stablehlo.subtract %11, %7 : tensor<f32>
    %cst_6 = stablehlo.constant dense<-2.67079372E-7> : tensor<f32>
    %13 = stablehlo.add %12, %cst_6 : tensor<f32>
    %14 = stablehlo.multiply %4, %13 : tensor<f32>
    %15 = stablehlo.subtract %14, %10 : tensor<f32>
    %cst_7 = stablehlo.constant dense<1.11738757E-6> : tensor<f32>
    %16 = stablehlo.add %15, %cst_7 : tensor<f32>
    %17 = stablehlo.multiply %4, %16 : tensor<f32>
    %18 = stablehlo.subtract %17, %13 : tensor<f32>
    %cst_8 = stablehlo.constant dense<-4.41673819E-6> : tensor<f32>
    %19 = stablehlo.add %18, %cst_8 : tensor<f32>
    %20 = stablehlo.multiply %4, %19 : tensor<f32>
    %21 = stablehlo.subtract %20, %16 : tensor<f32>
    %cst_9 = stablehlo.constant dense<1.64484482E-5> : tensor<f32>
    %22 = stablehlo.add %21, %cst_9 : tensor<f32>
    %23 = stablehlo.multiply %4, %22 : tensor<f32>
    %24 = stablehlo.subtract %23, %19 : tensor<f32>
    %cst_10 = stablehlo.constant dense<-5.75419508E-5> : tensor<f32>
    %25 = stablehlo.add %24, %cst_10 : tensor<f32>
    %26 = stablehlo.multiply %4, %25 : tensor<f32>
    %27 = stablehlo.subtract %26, %22 : tensor<f32>
    %cst_11 = stablehlo.constant dense<1.88502891E-4> : tensor<f32>
    %28 = stablehlo.add %27, %cst_11 : tensor<f32>
    %29 = stablehlo.multiply %4, %28 : tensor<f32>
    %30 = stablehlo.subtract %29, %25 : tensor<f32>
    %cst_12 = stablehlo.constant dense<-5.76375576E-4> : tensor<f32>
    %31 = stablehlo.add %30, %cst_12 : tensor<f32>
    %32 = stablehlo.multiply %4, %31 : tensor<f32>
    %33 = stablehlo.subtract %32, %28 : tensor<f32>
    %cst_13 = stablehlo.constant dense<0.00163947558> : tensor<f32>
    %34 = stablehlo.add %33, %cst_13 : tensor<f32>
    %35 = stablehlo.multiply %4, %34 : tensor<f32>
    %36 = stablehlo.subtract %35, %31 : tensor<f32>
    %cst_14 = stablehlo.constant dense<-4.324310e-03> : tensor<f32>
    %37 = stablehlo.add %36, %cst_14 : tensor<f32>
    %38 = stablehlo.multiply %4, %37 : tensor<f32>
    %39 = stablehlo.subtract %38, %34 : tensor<f32>
    %cst_15 = stablehlo.constant dense<0.0105464607> : tensor<f32>
    %40 = stablehlo.add %39, %cst_15 : tensor<f32>
    %41 = stablehlo.multiply %4, %40 : tensor<f32>
    %42 = stablehlo.subtract %41, %37 : tensor<f32>
    %cst_16 = stablehlo.constant dense<-0.0237374157> : tensor<f32>
    %43 = stablehlo.add %42, %cst_16 : tensor<f32>
    %44 = stablehlo.multiply %4, %43 : tensor<f32>
    %45 = stablehlo.subtract %44, %40 : tensor<f32>
    %cst_17 = stablehlo.constant dense<0.0493052825> : tensor<f32>
    %46 = stablehlo.add %45, %cst_17 : tensor<f32>
    %47 = stablehlo.multiply %4, %46 : tensor<f32>
    %48 = stablehlo.subtract %47, %43 : tensor<f32>
    %cst_18 = stablehlo.constant dense<-9.490110e-02> : tensor<f32>
    %49 = stablehlo.add %48, %cst_18 : tensor<f32>
    %50 = stablehlo.multiply %4, %49 : tensor<f32>
    %51 = stablehlo.subtract %50, %46 : tensor<f32>
    %cst_19 = stablehlo.constant dense<0.171620905> : tensor<f32>
    %52 = stablehlo.add %51, %cst_19 : tensor<f32>
    %53 = stablehlo.multiply %4, %52 : tensor<f32>
    %54 = stablehlo.subtract %53, %49 : tensor<f32>
    %cst_20 = stablehlo.constant dense<-0.304682672> : tensor<f32>
    %55 = stablehlo.add %54, %cst_20 : tensor<f32>
    %56 = stablehlo.multiply %4, %55 : tensor<f32>
    %57 = stablehlo.subtract %56, %52 : tensor<f32>
    %cst_21 = stablehlo.constant dense<0.676795303> : tensor<f32>
    %58 = stablehlo.add %57, %cst_21 : tensor<f32>
    %59 = stablehlo.subtract %58, %52 : tensor<f32>
    %cst_22 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %60 = stablehlo.multiply %cst_22, %59 : tensor<f32>
    %cst_23 = stablehlo.constant dense<3.200000e+01> : tensor<f32>
    %61 = stablehlo.divide %cst_23, %2 : tensor<f32>
    %cst_24 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %62 = stablehlo.subtract %61, %cst_24 : tensor<f32>
    %cst_25 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %63 = stablehlo.multiply %62, %cst_25 : tensor<f32>
    %cst_26 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %64 = stablehlo.subtract %63, %cst_26 : tensor<f32>
    %cst_27 = stablehlo.constant dense<3.39623196E-9> : tensor<f32>
    %65 = stablehlo.add %64, %cst_27 : tensor<f32>
    %66 = stablehlo.multiply %62, %65 : tensor<f32>
    %cst_28 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %67 = stablehlo.subtract %66, %cst_28 : tensor<f32>
    %cst_29 = stablehlo.constant dense<2.26666899E-8> : tensor<f32>
    %68 = stablehlo.add %67, %cst_29 : tensor<f32>
    %69 = stablehlo.multiply %62, %68 : tensor<f32>
    %70 = stablehlo.subtract %69, %65 : tensor<f32>
    %cst_30 = stablehlo.constant dense<2.04891862E-7> : tensor<f32>
    %71 = stablehlo.add %70, %cst_30 : tensor<f32>
    %72 = stablehlo.multiply %62, %71 : tensor<f32>
    %73 = stablehlo.subtract %72, %68 : tensor<f32>
    %cst_31 = stablehlo.constant dense<2.89137051E-6> : tensor<f32>
    %74 = stablehlo.add %73, %cst_31 : tensor<f32>
    %75 = stablehlo.multiply %62, %74 : tensor<f32>
    %76 = stablehlo.subtract %75, %71 : tensor<f32>
    %cst_32 = stablehlo.constant dense<6.88975852E-5> : tensor<f32>
    %77 = stablehlo.add %76, %cst_32 : tensor<f32>
    %78 = stablehlo.multiply %62, %77 : tensor<f32>
    %79 = stablehlo.subtract %78, %74 : tensor<f32>
    %cst_33 = stablehlo.constant dense<0.00336911646> : tensor<f32>
    %80 = stablehlo.add %79, %cst_33 : tensor<f32>
    %81 = stablehlo.multiply %62, %80 : tensor<f32>
    %82 = stablehlo.subtract %81, %77 : tensor<f32>
    %cst_34 = stablehlo.constant dense<0.804490387> : tensor<f32>
    %83 = stablehlo.add %82, %cst_34 : tensor<f32>
    %84 = stablehlo.subtract %83, %77 : tensor<f32>
    %cst_35 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %85 = stablehlo.multiply %cst_35, %84 : tensor<f32>
    %86 = stablehlo.sqrt %2 : tensor<f32>
    %87 = stablehlo.divide %85, %86 : tensor<f32>
    %cst_36 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
    %88 = stablehlo.compare LE, %2, %cst_36, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %89 = stablehlo.select %88, %60, %87 : tensor<i1>, tensor<f32>
    %90 = stablehlo.multiply %1, %89 : tensor<f32>
    return %90 : tensor<f32>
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
    np.array(-np.inf, 'float32'),  # x
]
outputs = run(*inputs)
got = float(outputs[0][()])
expected = np.inf  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if got == expected else 1)
