# Finding: python_slice int32 jit: error
# Seen with IREE 3.14.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, llvm-cpu (local-task).
# iree-compile python_slice-int32-61cb.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o python_slice-int32-61cb.vmfb
# iree-run-module --module=python_slice-int32-61cb.vmfb --device=local-task --function=main '--input=4xi32=0 0 0 0'
import sys
import numpy as np
import ml_dtypes

# The module is JAX's lowering of:
# def kernel(x):
#     pre = ()
#     start = -1
#     stop = 0
#     step = -3
#     return [x[(slice(None),) * len(pre) + (slice(*ends, step),)] for ends in [(start, None), (start, stop), (stop, start)]]
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<4xi32>) -> (tensor<2xi32> {jax.result_info = "result[0]"}, tensor<1xi32> {jax.result_info = "result[1]"}, tensor<0xi32> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.slice %arg0 [0:4:3] : (tensor<4xi32>) -> tensor<2xi32>
    %1 = stablehlo.reverse %0, dims = [0] : tensor<2xi32>
    %2 = stablehlo.slice %arg0 [3:4:3] : (tensor<4xi32>) -> tensor<1xi32>
    %3 = stablehlo.reverse %2, dims = [0] : tensor<1xi32>
    %4 = stablehlo.slice %arg0 [4:4:3] : (tensor<4xi32>) -> tensor<0xi32>
    %5 = stablehlo.reverse %4, dims = [0] : tensor<0xi32>
    return %1, %3, %5 : tensor<2xi32>, tensor<1xi32>, tensor<0xi32>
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
        call("iree-run-module", *['--module=module.vmfb', '--device=local-task', '--function=main', '--input=4xi32=@input0.bin', '--output=@output0.bin', '--output=@output1.bin', '--output=@output2.bin'])
        read = lambda i, dtype, shape: np.fromfile(f"{folder}/output{i}.bin", dtype).reshape(shape)
        return [read(index, *kind) for index, kind in enumerate((('int32', (2,)), ('int32', (1,)), ('int32', (0,))))]

inputs = [
    np.array([0, 0, 0, 0], 'int32'),  # x
]
outputs = run(*inputs)
print("It runs.")
