# Finding: conv_feature_groups float32 jit: wrong NaN
# Seen with IREE 3.14.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, llvm-cpu (local-task).
# iree-compile conv_feature_groups-float32-ace2.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o conv_feature_groups-float32-ace2.vmfb
# iree-run-module --module=conv_feature_groups-float32-ace2.vmfb --device=local-task --function=main '--input=1x4x1x1xf32=0.0 0.0 nan 0.0' '--input=2x2x1x2xf32=0.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0'
import sys
import numpy as np
import ml_dtypes

# The module is JAX's lowering of:
# def kernel(x, w):
#     stride = (1, 1)
#     dilation = (1, 2)
#     padding = 'SAME'
#     g = 2
#     return lax.conv_general_dilated(x, w, stride, padding, None, dilation, feature_group_count=g, precision='highest')
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<1x4x1x1xf32>, %arg1: tensor<2x2x1x2xf32>) -> (tensor<1x2x1x1xf32> {jax.result_info = "result[0]"}) {
    %0 = stablehlo.convolution(%arg0, %arg1) dim_numbers = [b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1], window = {stride = [1, 1], pad = [[0, 0], [1, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 2], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 2 : i64, precision_config = [#stablehlo<precision HIGHEST>, #stablehlo<precision HIGHEST>]} : (tensor<1x4x1x1xf32>, tensor<2x2x1x2xf32>) -> tensor<1x2x1x1xf32>
    return %0 : tensor<1x2x1x1xf32>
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
        call("iree-run-module", *['--module=module.vmfb', '--device=local-task', '--function=main', '--input=1x4x1x1xf32=@input0.bin', '--input=2x2x1x2xf32=@input1.bin', '--output=@output0.bin'])
        read = lambda i, dtype, shape: np.fromfile(f"{folder}/output{i}.bin", dtype).reshape(shape)
        return [read(index, *kind) for index, kind in enumerate((('float32', (1, 2, 1, 1)),))]

inputs = [
    np.array([0.0, 0.0, np.nan, 0.0], 'float32').reshape(1, 4, 1, 1),  # x
    np.array([0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], 'float32').reshape(2, 2, 1, 2),  # w
]
outputs = run(*inputs)
got = float(outputs[0][0, 1, 0, 0])
expected = 0.0  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if np.isfinite(got) else 1)
