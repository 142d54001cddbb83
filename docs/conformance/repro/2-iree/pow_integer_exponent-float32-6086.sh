#!/bin/sh
# Finding: pow_integer_exponent float32 jit: inaccurate for 0.017 <= x <= 3.1 and 13 <= |y| <= 130
# Result 0 should be 2.8256095e-30 at [].
set -e
cd "$(dirname "$0")"
iree-compile pow_integer_exponent-float32-6086.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o pow_integer_exponent-float32-6086.vmfb
iree-run-module --module=pow_integer_exponent-float32-6086.vmfb --device=local-task --function=main --input=f32=0.32175 --input=i32=60
