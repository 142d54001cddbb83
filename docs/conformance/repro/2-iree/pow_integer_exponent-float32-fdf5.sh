#!/bin/sh
# Finding: pow_integer_exponent float32 jit: sign of zero for x = -0 and 1 <= y <= 1.5e7
# Result 0 should be -0.0 at [].
set -e
cd "$(dirname "$0")"
iree-compile pow_integer_exponent-float32-fdf5.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o pow_integer_exponent-float32-fdf5.vmfb
iree-run-module --module=pow_integer_exponent-float32-fdf5.vmfb --device=local-task --function=main --input=f32=-0.0 --input=i32=1
