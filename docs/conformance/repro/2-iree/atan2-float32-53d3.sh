#!/bin/sh
# Finding: atan2 float32 jit: wrong NaN for (0 < |x| <= 1.1e-38 or |x| = 0 or |x| = inf) and (0 < |y| <= 1.1e-38 or |y| = 0 or |y| = inf)
# Result 0 should be 0.0 at [].
set -e
cd "$(dirname "$0")"
iree-compile atan2-float32-53d3.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o atan2-float32-53d3.vmfb
iree-run-module --module=atan2-float32-53d3.vmfb --device=local-task --function=main --input=f32=0.0 --input=f32=0.0
