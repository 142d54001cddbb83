#!/bin/sh
# Finding: tan float32 jit: inaccurate for -0.057 <= x < 0
# Result 0 should be -0.0020000027 at [].
set -e
cd "$(dirname "$0")"
iree-compile tan-float32-039d.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o tan-float32-039d.vmfb
iree-run-module --module=tan-float32-039d.vmfb --device=local-task --function=main --input=f32=-0.002
