#!/bin/sh
# Finding: sin float32 jit: wrong infinity for |x| >= 4.9e11
# Result 0 should be -0.010402052 at [].
set -e
cd "$(dirname "$0")"
iree-compile sin-float32-a53d.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o sin-float32-a53d.vmfb
iree-run-module --module=sin-float32-a53d.vmfb --device=local-task --function=main --input=f32=500000000000.0
