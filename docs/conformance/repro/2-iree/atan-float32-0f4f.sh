#!/bin/sh
# Finding: atan float32 jit: inaccurate for 0.613 <= |x| <= 0.659
# Result 0 should be 0.5763752 at [].
set -e
cd "$(dirname "$0")"
iree-compile atan-float32-0f4f.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o atan-float32-0f4f.vmfb
iree-run-module --module=atan-float32-0f4f.vmfb --device=local-task --function=main --input=f32=0.65
