# Finding: cos float32 jit: wrong infinity for |x| >= 7.6e11
# Seen with IREE 3.14.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, llvm-cpu (local-task).
# iree-compile cos-float32-24c0.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o cos-float32-24c0.vmfb
# iree-run-module --module=cos-float32-24c0.vmfb --device=local-task --function=main --input=f32=1000000000000.0
import sys
import numpy as np
import ml_dtypes

# The module is JAX's lowering of:
# def kernel(x):
#     return jnp.cos(x)
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<f32>) -> (tensor<f32> {jax.result_info = "result[0]"}) {
    %0 = stablehlo.cosine %arg0 : tensor<f32>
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
        for index in (0,):
            inputs[index].tofile(f"{folder}/input{index}.bin")
        call("iree-run-module", *['--module=module.vmfb', '--device=local-task', '--function=main', '--input=f32=@input0.bin', '--output=@output0.bin'])
        read = lambda i, dtype, shape: np.fromfile(f"{folder}/output{i}.bin", dtype).reshape(shape)
        return [read(index, *kind) for index, kind in enumerate((('float32', ()),))]

inputs = [
    np.array(1000000000000.0, 'float32'),  # x
]
outputs = run(*inputs)
got = float(outputs[0][()])
expected = 0.9997836  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if np.isfinite(got) else 1)
