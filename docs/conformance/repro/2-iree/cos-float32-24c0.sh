#!/bin/sh
# Finding: cos float32 jit: wrong infinity for |x| >= 7.6e11
# Result 0 should be 0.9997836 at [].
set -e
cd "$(dirname "$0")"
iree-compile cos-float32-24c0.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o cos-float32-24c0.vmfb
iree-run-module --module=cos-float32-24c0.vmfb --device=local-task --function=main --input=f32=1000000000000.0
