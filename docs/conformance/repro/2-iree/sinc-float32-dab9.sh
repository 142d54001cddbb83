#!/bin/sh
# Finding: sinc float32 jit: wrong infinity for |x| >= 1.6e11
# Result 0 should be -4.4409037e-17 at [].
set -e
cd "$(dirname "$0")"
iree-compile sinc-float32-dab9.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o sinc-float32-dab9.vmfb
iree-run-module --module=sinc-float32-dab9.vmfb --device=local-task --function=main --input=f32=500000000000.0
