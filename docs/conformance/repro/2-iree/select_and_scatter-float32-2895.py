# Finding: select_and_scatter float32 jit: wrong NaN for *s of 10 elements or more
# Seen with IREE 3.14.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, llvm-cpu (local-task).
# iree-compile select_and_scatter-float32-2895.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o select_and_scatter-float32-2895.vmfb
# iree-run-module --module=select_and_scatter-float32-2895.vmfb --device=local-task --function=main '--input=10xf32=0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0' '--input=5xf32=0.0 0.0 0.0 0.0 nan'
import sys
import numpy as np
import ml_dtypes

# The module is JAX's lowering of:
# def kernel(x, source):
#     dtype = np.dtype('float32')
#     s = (10,)
#     window = (2,)
#     stride = (2,)
#     padding = 'VALID'
#     return jax._src.lax.windowed_reductions._select_and_scatter(x, lax.ge, window, stride, lax.padtype_to_pads(s, window, stride, padding), source, np.zeros((), dtype), lax.add)
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<10xf32>, %arg1: tensor<5xf32>) -> (tensor<10xf32> {jax.result_info = "result[0]"}) {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = "stablehlo.select_and_scatter"(%arg0, %arg1, %cst) <{padding = dense<0> : tensor<1x2xi64>, window_dimensions = array<i64: 2>, window_strides = array<i64: 2>}> ({
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
      %1 = stablehlo.compare GE, %arg2, %arg3, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      stablehlo.return %1 : tensor<i1>
    }, {
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
      %1 = stablehlo.add %arg2, %arg3 : tensor<f32>
      stablehlo.return %1 : tensor<f32>
    }) : (tensor<10xf32>, tensor<5xf32>, tensor<f32>) -> tensor<10xf32>
    return %0 : tensor<10xf32>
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
        call("iree-run-module", *['--module=module.vmfb', '--device=local-task', '--function=main', '--input=10xf32=@input0.bin', '--input=5xf32=@input1.bin', '--output=@output0.bin'])
        read = lambda i, dtype, shape: np.fromfile(f"{folder}/output{i}.bin", dtype).reshape(shape)
        return [read(index, *kind) for index, kind in enumerate((('float32', (10,)),))]

inputs = [
    np.array([0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], 'float32'),  # x
    np.array([0.0, 0.0, 0.0, 0.0, np.nan], 'float32'),  # source
]
outputs = run(*inputs)
got = float(outputs[0][8])
expected = np.nan  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if np.isnan(got) else 1)
