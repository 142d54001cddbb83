#!/bin/sh
# Finding: top_k float32 jit: wrong NaN
# Result 0 should be nan at [0].
set -e
cd "$(dirname "$0")"
iree-compile top_k-float32-893f.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o top_k-float32-893f.vmfb
iree-run-module --module=top_k-float32-893f.vmfb --device=local-task --function=main --input=1xf32=nan
