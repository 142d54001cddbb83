#!/bin/sh
# Finding: select_and_scatter float32 jit: inaccurate for *s of 80 elements or more
# Result 0 should be 0.0 at [79].
set -e
cd "$(dirname "$0")"
iree-compile select_and_scatter-float32-9c34.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o select_and_scatter-float32-9c34.vmfb
iree-run-module --module=select_and_scatter-float32-9c34.vmfb --device=local-task --function=main --input=80xf32=@select_and_scatter-float32-9c34.input0.bin --input=40xf32=@select_and_scatter-float32-9c34.input1.bin
