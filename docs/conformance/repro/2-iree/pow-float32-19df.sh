#!/bin/sh
# Finding: pow float32 jit: inaccurate for 1.5e-7 <= x <= 33
# Result 0 should be 1.594323e+19 at [].
set -e
cd "$(dirname "$0")"
iree-compile pow-float32-19df.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o pow-float32-19df.vmfb
iree-run-module --module=pow-float32-19df.vmfb --device=local-task --function=main --input=f32=30.0 --input=f32=13.0
