#!/bin/sh
# Finding: rotary_embedding float32 jit: inaccurate
# Result 0 should be 1e-05 at [0, 0].
set -e
cd "$(dirname "$0")"
iree-compile rotary_embedding-float32-c85c.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o rotary_embedding-float32-c85c.vmfb
iree-run-module --module=rotary_embedding-float32-c85c.vmfb --device=local-task --function=main '--input=1x2xf32=0.0 1.0' --input=1x1xf32=-1e-05
