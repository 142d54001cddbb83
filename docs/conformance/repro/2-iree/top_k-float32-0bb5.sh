#!/bin/sh
# Finding: top_k float32 jit: inaccurate
# Result 0 should be 1.0 at [1].
set -e
cd "$(dirname "$0")"
iree-compile top_k-float32-0bb5.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o top_k-float32-0bb5.vmfb
iree-run-module --module=top_k-float32-0bb5.vmfb --device=local-task --function=main '--input=3xf32=nan 1.0 0.0'
