#!/bin/sh
# Finding: ldexp float32 jit: inaccurate
# Result 0 should be 1e+33 at [].
set -e
cd "$(dirname "$0")"
iree-compile ldexp-float32-d8f5.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o ldexp-float32-d8f5.vmfb
iree-run-module --module=ldexp-float32-d8f5.vmfb --device=local-task --function=main --input=f32=1e+33 --input=i32=0
