#!/bin/sh
# Finding: tan float32 jit: inaccurate for 1.5 <= |x| <= 5.3e12
# Result 0 should be -1.7925274 at [].
set -e
cd "$(dirname "$0")"
iree-compile tan-float32-abc3.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o tan-float32-abc3.vmfb
iree-run-module --module=tan-float32-abc3.vmfb --device=local-task --function=main --input=f32=200.0
