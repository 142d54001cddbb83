#!/bin/sh
# Finding: asin float32 jit: inaccurate for 0.527 <= |x| <= 0.544
# Result 0 should be 0.57043713 at [].
set -e
cd "$(dirname "$0")"
iree-compile asin-float32-3b20.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o asin-float32-3b20.vmfb
iree-run-module --module=asin-float32-3b20.vmfb --device=local-task --function=main --input=f32=0.54
