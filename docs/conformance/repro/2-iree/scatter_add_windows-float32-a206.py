# Finding: scatter_add_windows float32 jit: error
# Seen with IREE 3.14.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, llvm-cpu (local-task).
# iree-compile scatter_add_windows-float32-a206.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o scatter_add_windows-float32-a206.vmfb
# iree-run-module --module=scatter_add_windows-float32-a206.vmfb --device=local-task --function=main '--input=2xf32=0.0 0.0' --input=0x1xi32= --input=0x2xf32=
import sys
import numpy as np
import ml_dtypes

# The module is JAX's lowering of:
# def kernel(x, starts, updates):
#     s = (2,)
#     mode = 'drop'
#     return lax.scatter_add(x, starts, updates, lax.ScatterDimensionNumbers(tuple(range(1, len(s) + 1)), (), tuple(range(len(s)))), mode=mode)
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2xf32>, %arg1: tensor<0x1xi32>, %arg2: tensor<0x2xf32>) -> (tensor<2xf32> {jax.result_info = "result[0]"}) {
    %0 = "stablehlo.scatter"(%arg0, %arg1, %arg2) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg3: tensor<f32>, %arg4: tensor<f32>):
      %1 = stablehlo.add %arg3, %arg4 : tensor<f32>
      stablehlo.return %1 : tensor<f32>
    }) : (tensor<2xf32>, tensor<0x1xi32>, tensor<0x2xf32>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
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
        for index in (0, 1, 2):
            inputs[index].tofile(f"{folder}/input{index}.bin")
        call("iree-run-module", *['--module=module.vmfb', '--device=local-task', '--function=main', '--input=2xf32=@input0.bin', '--input=0x1xi32=@input1.bin', '--input=0x2xf32=@input2.bin', '--output=@output0.bin'])
        read = lambda i, dtype, shape: np.fromfile(f"{folder}/output{i}.bin", dtype).reshape(shape)
        return [read(index, *kind) for index, kind in enumerate((('float32', (2,)),))]

inputs = [
    np.array([0.0, 0.0], 'float32'),  # x
    np.zeros((0, 1), 'int32'),  # starts
    np.zeros((0, 2), 'float32'),  # updates
]
outputs = run(*inputs)
print("It runs.")
