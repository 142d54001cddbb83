# Finding: top_k float32 jit: wrong NaN
# Seen with IREE 3.14.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, llvm-cpu (local-task).
# iree-compile top_k-float32-893f.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o top_k-float32-893f.vmfb
# iree-run-module --module=top_k-float32-893f.vmfb --device=local-task --function=main --input=1xf32=nan
import sys
import numpy as np
import ml_dtypes

# The module is JAX's lowering of:
# def kernel(x):
#     k = 1
#     return lax.top_k(x, k)
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<1xf32>) -> (tensor<1xf32> {jax.result_info = "result[0]"}, tensor<1xi32> {jax.result_info = "result[1]"}) {
    %values, %indices = chlo.top_k(%arg0, k = 1) : tensor<1xf32> -> (tensor<1xf32>, tensor<1xi32>)
    return %values, %indices : tensor<1xf32>, tensor<1xi32>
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
        call("iree-run-module", *['--module=module.vmfb', '--device=local-task', '--function=main', '--input=1xf32=@input0.bin', '--output=@output0.bin', '--output=@output1.bin'])
        read = lambda i, dtype, shape: np.fromfile(f"{folder}/output{i}.bin", dtype).reshape(shape)
        return [read(index, *kind) for index, kind in enumerate((('float32', (1,)), ('int32', (1,))))]

inputs = [
    np.array([np.nan], 'float32'),  # x
]
outputs = run(*inputs)
got = float(outputs[0][0])
expected = np.nan  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if np.isnan(got) else 1)
