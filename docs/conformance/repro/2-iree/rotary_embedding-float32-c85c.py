# Finding: rotary_embedding float32 jit: inaccurate
# Seen with IREE 3.14.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, llvm-cpu (local-task).
# iree-compile rotary_embedding-float32-c85c.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o rotary_embedding-float32-c85c.vmfb
# iree-run-module --module=rotary_embedding-float32-c85c.vmfb --device=local-task --function=main '--input=1x2xf32=0.0 1.0' --input=1x1xf32=-1e-05
import sys
import numpy as np
import ml_dtypes

# The module is JAX's lowering of:
# def kernel(x, angles):
#     return layers_jax.rotary(x, angles)
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<1x2xf32>, %arg1: tensor<1x1xf32>) -> (tensor<1x2xf32> {jax.result_info = "result[0]"}) {
    %0 = stablehlo.slice %arg0 [0:1, 0:1] : (tensor<1x2xf32>) -> tensor<1x1xf32>
    %1 = stablehlo.slice %arg0 [0:1, 1:2] : (tensor<1x2xf32>) -> tensor<1x1xf32>
    %2 = stablehlo.concatenate %arg1, %arg1, dim = 1 : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x2xf32>
    %3 = stablehlo.cosine %2 : tensor<1x2xf32>
    %4 = stablehlo.multiply %arg0, %3 : tensor<1x2xf32>
    %5 = stablehlo.negate %1 : tensor<1x1xf32>
    %6 = stablehlo.concatenate %5, %0, dim = 1 : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x2xf32>
    %7 = stablehlo.sine %2 : tensor<1x2xf32>
    %8 = stablehlo.multiply %6, %7 : tensor<1x2xf32>
    %9 = stablehlo.add %4, %8 : tensor<1x2xf32>
    return %9 : tensor<1x2xf32>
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
        call("iree-run-module", *['--module=module.vmfb', '--device=local-task', '--function=main', '--input=1x2xf32=@input0.bin', '--input=1x1xf32=@input1.bin', '--output=@output0.bin'])
        read = lambda i, dtype, shape: np.fromfile(f"{folder}/output{i}.bin", dtype).reshape(shape)
        return [read(index, *kind) for index, kind in enumerate((('float32', (1, 2)),))]

inputs = [
    np.array([0.0, 1.0], 'float32').reshape(1, 2),  # x
    np.array([-1e-05], 'float32').reshape(1, 1),  # angles
]
outputs = run(*inputs)
got = float(outputs[0][0, 0])
expected = 9.999999747212084e-06  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if abs(got - expected) <= 4.69e-10 else 1)
