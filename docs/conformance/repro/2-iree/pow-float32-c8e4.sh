#!/bin/sh
# Finding: pow float32 jit: wrong infinity for x = -0
# Result 0 should be -inf at [].
set -e
cd "$(dirname "$0")"
iree-compile pow-float32-c8e4.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o pow-float32-c8e4.vmfb
iree-run-module --module=pow-float32-c8e4.vmfb --device=local-task --function=main --input=f32=-0.0 --input=f32=-1.0
