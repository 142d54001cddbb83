#!/bin/sh
# Finding: top_k float32 jit: wrong value
# Result 1 should be 1 at [0].
set -e
cd "$(dirname "$0")"
iree-compile top_k-float32-f21e.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o top_k-float32-f21e.vmfb
iree-run-module --module=top_k-float32-f21e.vmfb --device=local-task --function=main '--input=2xf32=0.0 nan'
