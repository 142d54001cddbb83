# Finding: gather_batched float32 jit: crash
# Seen with IREE 3.14.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, llvm-cpu (local-task).
# iree-compile gather_batched-float32-e858.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o gather_batched-float32-e858.vmfb
# iree-run-module --module=gather_batched-float32-e858.vmfb --device=local-task --function=main '--input=2x1x1xf32=0.0 0.0' --input=1x1x1xi32=1000000
import sys
import numpy as np
import ml_dtypes

# The module is JAX's lowering of:
# def kernel(x, i):
#     b = 1
#     c = 1
#     return lax.gather(x, i, lax.GatherDimensionNumbers((2,), (0,), (0,), (1,), (0,)), (1, min(b, 1), c), mode='clip')
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x1x1xf32>, %arg1: tensor<1x1x1xi32>) -> (tensor<1x1x1xf32> {jax.result_info = "result[0]"}) {
    %0 = "stablehlo.gather"(%arg0, %arg1) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], operand_batching_dims = [1], start_indices_batching_dims = [0], start_index_map = [0], index_vector_dim = 2>, indices_are_sorted = false, slice_sizes = array<i64: 1, 1, 1>}> : (tensor<2x1x1xf32>, tensor<1x1x1xi32>) -> tensor<1x1x1xf32>
    return %0 : tensor<1x1x1xf32>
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
        call("iree-run-module", *['--module=module.vmfb', '--device=local-task', '--function=main', '--input=2x1x1xf32=@input0.bin', '--input=1x1x1xi32=@input1.bin', '--output=@output0.bin'])
        read = lambda i, dtype, shape: np.fromfile(f"{folder}/output{i}.bin", dtype).reshape(shape)
        return [read(index, *kind) for index, kind in enumerate((('float32', (1, 1, 1)),))]

inputs = [
    np.array([0.0, 0.0], 'float32').reshape(2, 1, 1),  # x
    np.array([1000000], 'int32').reshape(1, 1, 1),  # i
]
if "--here" not in sys.argv:  # so that the crash becomes exit code 1
    import subprocess
    code = subprocess.call([sys.executable, __file__, "--here"])
    sys.exit(f"crashed with code {code}" if code else 0)
outputs = run(*inputs)
print("It runs.")
