#!/bin/sh
# Finding: pow_integer_exponent float32 jit: wrong infinity for x = -0 and -6.6e8 <= y <= -1
# Result 0 should be -inf at [].
set -e
cd "$(dirname "$0")"
iree-compile pow_integer_exponent-float32-cb4c.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o pow_integer_exponent-float32-cb4c.vmfb
iree-run-module --module=pow_integer_exponent-float32-cb4c.vmfb --device=local-task --function=main --input=f32=-0.0 --input=i32=-1
