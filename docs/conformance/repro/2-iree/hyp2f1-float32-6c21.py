# Finding: hyp2f1 float32 jit: error
# Seen with IREE 3.14.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, llvm-cpu (local-task).
# iree-compile hyp2f1-float32-6c21.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o hyp2f1-float32-6c21.vmfb
# iree-run-module --module=hyp2f1-float32-6c21.vmfb --device=local-task --function=main '--input=2xf32=1.0 1.0' '--input=2xf32=1.0 1.0' '--input=2xf32=1.0 1.0' '--input=2xf32=0.0 0.0'
import sys
import numpy as np
import ml_dtypes

# The module is JAX's lowering of:
# def kernel(a, b, c, x):
#     return jax.scipy.special.hyp2f1(a, b, c, x)
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>, %arg3: tensor<2xf32>) -> (tensor<2xf32> {jax.result_info = "result[0]"}) {
    %0 = call @hyp2f1(%arg0, %arg1, %arg2, %arg3) : (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    return %0 : tensor<2xf32>
  }
  func.func private @hyp2f1(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>, %arg3: tensor<2xf32>) -> tensor<2xf32> {
    %0 = stablehlo.subtract %arg2, %arg0 : tensor<2xf32>
    %1 = stablehlo.subtract %0, %arg1 : tensor<2xf32>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %3 = stablehlo.subtract %2, %arg3 : tensor<2xf32>
    %4 = stablehlo.subtract %arg2, %arg0 : tensor<2xf32>
    %5 = stablehlo.subtract %arg2, %arg1 : tensor<2xf32>
    %6 = call @round(%1) : (tensor<2xf32>) -> tensor<2xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %8 = stablehlo.compare EQ, %arg3, %7, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %10 = stablehlo.compare EQ, %arg0, %9, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %11 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %12 = stablehlo.compare EQ, %arg1, %11, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %13 = stablehlo.or %10, %12 : tensor<2xi1>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %15 = stablehlo.compare NE, %arg2, %14, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %16 = stablehlo.and %13, %15 : tensor<2xi1>
    %17 = stablehlo.or %8, %16 : tensor<2xi1>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %18 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %19 = stablehlo.compare EQ, %arg2, %18, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %20 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %21 = stablehlo.compare LT, %arg2, %20, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %c = stablehlo.constant dense<1> : tensor<i32>
    %22 = call @remainder(%arg2, %c) : (tensor<2xf32>, tensor<i32>) -> tensor<2xf32>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %23 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %24 = stablehlo.compare EQ, %22, %23, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %25 = stablehlo.and %21, %24 : tensor<2xi1>
    %26 = stablehlo.or %19, %25 : tensor<2xi1>
    %cst_7 = stablehlo.constant dense<-1.000000e+00> : tensor<f32>
    %27 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %28 = stablehlo.compare LE, %1, %27, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %29 = stablehlo.subtract %1, %6 : tensor<2xf32>
    %30 = stablehlo.abs %29 : tensor<2xf32>
    %cst_8 = stablehlo.constant dense<5.96046448E-6> : tensor<f32>
    %31 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %32 = stablehlo.compare GE, %30, %31, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %cst_9 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %33 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %34 = stablehlo.compare LT, %3, %33, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %35 = stablehlo.and %32, %34 : tensor<2xi1>
    %36 = stablehlo.not %35 : tensor<2xi1>
    %37 = stablehlo.and %28, %36 : tensor<2xi1>
    %cst_10 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %38 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %39 = stablehlo.compare LE, %1, %38, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %cst_11 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %40 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %41 = stablehlo.compare EQ, %arg3, %40, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %42 = stablehlo.and %39, %41 : tensor<2xi1>
    %cst_12 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %43 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %44 = stablehlo.compare LT, %arg3, %43, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %45 = stablehlo.compare EQ, %arg1, %arg2, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %46 = stablehlo.and %44, %45 : tensor<2xi1>
    %cst_13 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %47 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %48 = stablehlo.compare LT, %arg3, %47, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %49 = stablehlo.compare EQ, %arg0, %arg2, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %50 = stablehlo.and %48, %49 : tensor<2xi1>
    %cst_14 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %51 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %52 = stablehlo.compare GT, %arg3, %51, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %cst_15 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %53 = stablehlo.broadcast_in_dim %cst_15, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %54 = stablehlo.compare EQ, %arg3, %53, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %c_16 = stablehlo.constant dense<5> : tensor<i32>
    %c_17 = stablehlo.constant dense<6> : tensor<i32>
    %55 = call @_where(%54, %c_16, %c_17) : (tensor<2xi1>, tensor<i32>, tensor<i32>) -> tensor<2xi32>
    %c_18 = stablehlo.constant dense<1> : tensor<i32>
    %56 = call @_where_0(%52, %c_18, %55) : (tensor<2xi1>, tensor<i32>, tensor<2xi32>) -> tensor<2xi32>
    %c_19 = stablehlo.constant dense<4> : tensor<i32>
    %57 = call @_where_0(%50, %c_19, %56) : (tensor<2xi1>, tensor<i32>, tensor<2xi32>) -> tensor<2xi32>
    %c_20 = stablehlo.constant dense<3> : tensor<i32>
    %58 = call @_where_0(%46, %c_20, %57) : (tensor<2xi1>, tensor<i32>, tensor<2xi32>) -> tensor<2xi32>
    %c_21 = stablehlo.constant dense<1> : tensor<i32>
    %59 = call @_where_0(%42, %c_21, %58) : (tensor<2xi1>, tensor<i32>, tensor<2xi32>) -> tensor<2xi32>
    %c_22 = stablehlo.constant dense<2> : tensor<i32>
    %60 = call @_where_0(%37, %c_22, %59) : (tensor<2xi1>, tensor<i32>, tensor<2xi32>) -> tensor<2xi32>
    %c_23 = stablehlo.constant dense<1> : tensor<i32>
    %61 = call @_where_0(%26, %c_23, %60) : (tensor<2xi1>, tensor<i32>, tensor<2xi32>) -> tensor<2xi32>
    %c_24 = stablehlo.constant dense<0> : tensor<i32>
    %62 = call @_where_0(%17, %c_24, %61) : (tensor<2xi1>, tensor<i32>, tensor<2xi32>) -> tensor<2xi32>
    %63 = stablehlo.power %3, %1 : tensor<2xf32>
    %64 = stablehlo.subtract %arg2, %4 : tensor<2xf32>
    %65 = stablehlo.subtract %64, %5 : tensor<2xf32>
    %66 = call @round(%4) : (tensor<2xf32>) -> tensor<2xf32>
    %67 = call @round(%5) : (tensor<2xf32>) -> tensor<2xf32>
    %68 = call @round(%65) : (tensor<2xf32>) -> tensor<2xf32>
    %cst_25 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %69 = stablehlo.broadcast_in_dim %cst_25, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %70 = stablehlo.compare LE, %4, %69, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %71 = stablehlo.subtract %4, %66 : tensor<2xf32>
    %72 = stablehlo.abs %71 : tensor<2xf32>
    %cst_26 = stablehlo.constant dense<5.96046448E-6> : tensor<f32>
    %73 = stablehlo.broadcast_in_dim %cst_26, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %74 = stablehlo.compare LT, %72, %73, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %75 = stablehlo.and %70, %74 : tensor<2xi1>
    %cst_27 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %76 = stablehlo.broadcast_in_dim %cst_27, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %77 = stablehlo.compare LE, %5, %76, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %78 = stablehlo.subtract %5, %67 : tensor<2xf32>
    %79 = stablehlo.abs %78 : tensor<2xf32>
    %cst_28 = stablehlo.constant dense<5.96046448E-6> : tensor<f32>
    %80 = stablehlo.broadcast_in_dim %cst_28, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %81 = stablehlo.compare LT, %79, %80, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %82 = stablehlo.and %77, %81 : tensor<2xi1>
    %83 = stablehlo.or %75, %82 : tensor<2xi1>
    %84 = stablehlo.not %83 : tensor<2xi1>
    %cst_29 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %85 = stablehlo.broadcast_in_dim %cst_29, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %86 = stablehlo.compare GT, %arg3, %85, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %87 = stablehlo.and %86, %84 : tensor<2xi1>
    %88 = stablehlo.subtract %65, %68 : tensor<2xf32>
    %89 = stablehlo.abs %88 : tensor<2xf32>
    %cst_30 = stablehlo.constant dense<5.96046448E-6> : tensor<f32>
    %90 = stablehlo.broadcast_in_dim %cst_30, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %91 = stablehlo.compare GE, %89, %90, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %c_31 = stablehlo.constant dense<0> : tensor<i32>
    %c_32 = stablehlo.constant dense<1> : tensor<i32>
    %92 = call @_where(%91, %c_31, %c_32) : (tensor<2xi1>, tensor<i32>, tensor<i32>) -> tensor<2xi32>
    %c_33 = stablehlo.constant dense<2> : tensor<i32>
    %c_34 = stablehlo.constant dense<0> : tensor<i32>
    %93 = call @_where(%83, %c_33, %c_34) : (tensor<2xi1>, tensor<i32>, tensor<i32>) -> tensor<2xi32>
    %94 = call @_where_1(%87, %92, %93) : (tensor<2xi1>, tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    %cst_35 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %95 = stablehlo.broadcast_in_dim %cst_35, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %cst_36 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %96 = stablehlo.broadcast_in_dim %cst_36, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %cst_37 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %97 = stablehlo.broadcast_in_dim %cst_37, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %98:7 = stablehlo.while(%iterArg = %4, %iterArg_121 = %5, %iterArg_122 = %arg2, %iterArg_123 = %arg3, %iterArg_124 = %95, %iterArg_125 = %96, %iterArg_126 = %97) : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
    cond {
      %cst_127 = stablehlo.constant dense<2.500000e+02> : tensor<f32>
      %498 = stablehlo.broadcast_in_dim %cst_127, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %499 = stablehlo.compare LT, %iterArg_125, %498, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %500 = stablehlo.abs %iterArg_126 : tensor<2xf32>
      %501 = stablehlo.abs %iterArg_124 : tensor<2xf32>
      %cst_128 = stablehlo.constant dense<1.1920929E-7> : tensor<f32>
      %502 = stablehlo.broadcast_in_dim %cst_128, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %503 = stablehlo.multiply %502, %501 : tensor<2xf32>
      %504 = stablehlo.compare GT, %500, %503, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %505 = stablehlo.and %499, %504 : tensor<2xi1>
      %c_129 = stablehlo.constant dense<false> : tensor<i1>
      %506 = stablehlo.reduce(%505 init: %c_129) applies stablehlo.or across dimensions = [0] : (tensor<2xi1>, tensor<i1>) -> tensor<i1>
      stablehlo.return %506 : tensor<i1>
    } do {
      %498 = stablehlo.add %iterArg_124, %iterArg_126 : tensor<2xf32>
      %499 = stablehlo.add %iterArg, %iterArg_125 : tensor<2xf32>
      %cst_127 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %500 = stablehlo.broadcast_in_dim %cst_127, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %501 = stablehlo.subtract %499, %500 : tensor<2xf32>
      %502 = stablehlo.add %iterArg_121, %iterArg_125 : tensor<2xf32>
      %cst_128 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %503 = stablehlo.broadcast_in_dim %cst_128, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %504 = stablehlo.subtract %502, %503 : tensor<2xf32>
      %505 = stablehlo.multiply %501, %504 : tensor<2xf32>
      %506 = stablehlo.add %iterArg_122, %iterArg_125 : tensor<2xf32>
      %cst_129 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %507 = stablehlo.broadcast_in_dim %cst_129, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %508 = stablehlo.subtract %506, %507 : tensor<2xf32>
      %509 = stablehlo.divide %505, %508 : tensor<2xf32>
      %510 = stablehlo.divide %509, %iterArg_125 : tensor<2xf32>
      %511 = stablehlo.multiply %510, %iterArg_123 : tensor<2xf32>
      %512 = stablehlo.multiply %iterArg_126, %511 : tensor<2xf32>
      %cst_130 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %513 = stablehlo.broadcast_in_dim %cst_130, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %514 = stablehlo.add %iterArg_125, %513 : tensor<2xf32>
      %cst_131 = stablehlo.constant dense<2.500000e+02> : tensor<f32>
      %515 = stablehlo.broadcast_in_dim %cst_131, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %516 = stablehlo.compare LT, %iterArg_125, %515, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %517 = stablehlo.abs %iterArg_126 : tensor<2xf32>
      %518 = stablehlo.abs %iterArg_124 : tensor<2xf32>
      %cst_132 = stablehlo.constant dense<1.1920929E-7> : tensor<f32>
      %519 = stablehlo.broadcast_in_dim %cst_132, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %520 = stablehlo.multiply %519, %518 : tensor<2xf32>
      %521 = stablehlo.compare GT, %517, %520, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %522 = stablehlo.and %516, %521 : tensor<2xi1>
      %523 = stablehlo.broadcast_in_dim %522, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %524 = stablehlo.select %523, %498, %iterArg_124 : tensor<2xi1>, tensor<2xf32>
      %525 = stablehlo.broadcast_in_dim %522, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %526 = stablehlo.select %525, %514, %iterArg_125 : tensor<2xi1>, tensor<2xf32>
      %527 = stablehlo.broadcast_in_dim %522, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %528 = stablehlo.select %527, %512, %iterArg_126 : tensor<2xi1>, tensor<2xf32>
      stablehlo.return %iterArg, %iterArg_121, %iterArg_122, %iterArg_123, %524, %526, %528 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
    }
    %99 = stablehlo.subtract %arg2, %4 : tensor<2xf32>
    %100 = stablehlo.subtract %99, %5 : tensor<2xf32>
    %cst_38 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %101 = stablehlo.broadcast_in_dim %cst_38, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %102 = stablehlo.subtract %101, %arg3 : tensor<2xf32>
    %103 = call @round(%100) : (tensor<2xf32>) -> tensor<2xf32>
    %cst_39 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %104 = stablehlo.broadcast_in_dim %cst_39, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %105 = stablehlo.compare GE, %103, %104, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %106 = stablehlo.negate %100 : tensor<2xf32>
    %107 = call @_where_2(%105, %100, %106) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %cst_40 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %108 = stablehlo.broadcast_in_dim %cst_40, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %109 = stablehlo.compare GE, %103, %108, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %cst_41 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %110 = call @_where_3(%109, %100, %cst_41) : (tensor<2xi1>, tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
    %cst_42 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %111 = stablehlo.broadcast_in_dim %cst_42, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %112 = stablehlo.compare GE, %103, %111, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %cst_43 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %113 = call @_where_4(%112, %cst_43, %100) : (tensor<2xi1>, tensor<f32>, tensor<2xf32>) -> tensor<2xf32>
    %cst_44 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %114 = stablehlo.broadcast_in_dim %cst_44, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %115 = stablehlo.compare GE, %103, %114, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %116 = stablehlo.negate %103 : tensor<2xf32>
    %117 = call @_where_2(%115, %103, %116) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %118 = stablehlo.convert %117 : (tensor<2xf32>) -> tensor<2xi32>
    %119 = stablehlo.log %102 : tensor<2xf32>
    %cst_45 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %120 = chlo.digamma %cst_45 : tensor<f32> -> tensor<f32>
    %cst_46 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %121 = stablehlo.broadcast_in_dim %cst_46, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %122 = stablehlo.add %121, %107 : tensor<2xf32>
    %123 = chlo.digamma %122 : tensor<2xf32> -> tensor<2xf32>
    %124 = stablehlo.convert %120 : tensor<f32>
    %125 = stablehlo.broadcast_in_dim %124, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %126 = stablehlo.add %125, %123 : tensor<2xf32>
    %127 = stablehlo.add %4, %110 : tensor<2xf32>
    %128 = chlo.digamma %127 : tensor<2xf32> -> tensor<2xf32>
    %129 = stablehlo.subtract %126, %128 : tensor<2xf32>
    %130 = stablehlo.add %5, %110 : tensor<2xf32>
    %131 = chlo.digamma %130 : tensor<2xf32> -> tensor<2xf32>
    %132 = stablehlo.subtract %129, %131 : tensor<2xf32>
    %133 = stablehlo.subtract %132, %119 : tensor<2xf32>
    %cst_47 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %134 = stablehlo.broadcast_in_dim %cst_47, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %135 = stablehlo.add %107, %134 : tensor<2xf32>
    %136 = call @gammasgn(%135) : (tensor<2xf32>) -> tensor<2xf32>
    %137 = chlo.lgamma %135 : tensor<2xf32> -> tensor<2xf32>
    %138 = stablehlo.exponential %137 : tensor<2xf32>
    %139 = stablehlo.multiply %136, %138 : tensor<2xf32>
    %140 = stablehlo.divide %133, %139 : tensor<2xf32>
    %141 = stablehlo.add %4, %110 : tensor<2xf32>
    %142 = stablehlo.add %5, %110 : tensor<2xf32>
    %143 = stablehlo.multiply %141, %142 : tensor<2xf32>
    %144 = stablehlo.multiply %143, %102 : tensor<2xf32>
    %cst_48 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %145 = stablehlo.broadcast_in_dim %cst_48, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %146 = stablehlo.add %107, %145 : tensor<2xf32>
    %147 = call @gammasgn(%146) : (tensor<2xf32>) -> tensor<2xf32>
    %148 = chlo.lgamma %146 : tensor<2xf32> -> tensor<2xf32>
    %149 = stablehlo.exponential %148 : tensor<2xf32>
    %150 = stablehlo.multiply %147, %149 : tensor<2xf32>
    %151 = stablehlo.divide %144, %150 : tensor<2xf32>
    %cst_49 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %152 = stablehlo.broadcast_in_dim %cst_49, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %cst_50 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %153 = stablehlo.broadcast_in_dim %cst_50, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %154:11 = stablehlo.while(%iterArg = %4, %iterArg_121 = %119, %iterArg_122 = %5, %iterArg_123 = %110, %iterArg_124 = %107, %iterArg_125 = %102, %iterArg_126 = %151, %iterArg_127 = %140, %iterArg_128 = %152, %iterArg_129 = %153, %iterArg_130 = %140) : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
    cond {
      %cst_131 = stablehlo.constant dense<2.500000e+02> : tensor<f32>
      %498 = stablehlo.broadcast_in_dim %cst_131, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %499 = stablehlo.compare LT, %iterArg_129, %498, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %500 = stablehlo.abs %iterArg_127 : tensor<2xf32>
      %501 = stablehlo.abs %iterArg_130 : tensor<2xf32>
      %cst_132 = stablehlo.constant dense<1.1920929E-7> : tensor<f32>
      %502 = stablehlo.broadcast_in_dim %cst_132, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %503 = stablehlo.multiply %502, %501 : tensor<2xf32>
      %504 = stablehlo.compare GE, %500, %503, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %505 = stablehlo.and %499, %504 : tensor<2xi1>
      %c_133 = stablehlo.constant dense<false> : tensor<i1>
      %506 = stablehlo.reduce(%505 init: %c_133) applies stablehlo.or across dimensions = [0] : (tensor<2xi1>, tensor<i1>) -> tensor<i1>
      stablehlo.return %506 : tensor<i1>
    } do {
      %cst_131 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %498 = stablehlo.broadcast_in_dim %cst_131, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %499 = stablehlo.add %498, %iterArg_129 : tensor<2xf32>
      %500 = chlo.digamma %499 : tensor<2xf32> -> tensor<2xf32>
      %cst_132 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %501 = stablehlo.broadcast_in_dim %cst_132, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %502 = stablehlo.add %501, %iterArg_129 : tensor<2xf32>
      %503 = stablehlo.add %502, %iterArg_124 : tensor<2xf32>
      %504 = chlo.digamma %503 : tensor<2xf32> -> tensor<2xf32>
      %505 = stablehlo.add %500, %504 : tensor<2xf32>
      %506 = stablehlo.add %iterArg, %iterArg_129 : tensor<2xf32>
      %507 = stablehlo.add %506, %iterArg_123 : tensor<2xf32>
      %508 = chlo.digamma %507 : tensor<2xf32> -> tensor<2xf32>
      %509 = stablehlo.subtract %505, %508 : tensor<2xf32>
      %510 = stablehlo.add %iterArg_122, %iterArg_129 : tensor<2xf32>
      %511 = stablehlo.add %510, %iterArg_123 : tensor<2xf32>
      %512 = chlo.digamma %511 : tensor<2xf32> -> tensor<2xf32>
      %513 = stablehlo.subtract %509, %512 : tensor<2xf32>
      %514 = stablehlo.subtract %513, %iterArg_121 : tensor<2xf32>
      %515 = stablehlo.multiply %iterArg_126, %514 : tensor<2xf32>
      %516 = stablehlo.add %iterArg_130, %515 : tensor<2xf32>
      %517 = stablehlo.add %iterArg, %iterArg_129 : tensor<2xf32>
      %518 = stablehlo.add %517, %iterArg_123 : tensor<2xf32>
      %519 = stablehlo.multiply %iterArg_125, %518 : tensor<2xf32>
      %cst_133 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %520 = stablehlo.broadcast_in_dim %cst_133, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %521 = stablehlo.add %iterArg_129, %520 : tensor<2xf32>
      %522 = stablehlo.divide %519, %521 : tensor<2xf32>
      %523 = stablehlo.multiply %iterArg_126, %522 : tensor<2xf32>
      %524 = stablehlo.add %iterArg_122, %iterArg_129 : tensor<2xf32>
      %525 = stablehlo.add %524, %iterArg_123 : tensor<2xf32>
      %cst_134 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %526 = stablehlo.broadcast_in_dim %cst_134, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %527 = stablehlo.add %iterArg_129, %526 : tensor<2xf32>
      %528 = stablehlo.add %527, %iterArg_124 : tensor<2xf32>
      %529 = stablehlo.divide %525, %528 : tensor<2xf32>
      %530 = stablehlo.multiply %523, %529 : tensor<2xf32>
      %cst_135 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %531 = stablehlo.broadcast_in_dim %cst_135, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %532 = stablehlo.add %iterArg_129, %531 : tensor<2xf32>
      %cst_136 = stablehlo.constant dense<2.500000e+02> : tensor<f32>
      %533 = stablehlo.broadcast_in_dim %cst_136, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %534 = stablehlo.compare LT, %iterArg_129, %533, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %535 = stablehlo.abs %iterArg_127 : tensor<2xf32>
      %536 = stablehlo.abs %iterArg_130 : tensor<2xf32>
      %cst_137 = stablehlo.constant dense<1.1920929E-7> : tensor<f32>
      %537 = stablehlo.broadcast_in_dim %cst_137, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %538 = stablehlo.multiply %537, %536 : tensor<2xf32>
      %539 = stablehlo.compare GE, %535, %538, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %540 = stablehlo.and %534, %539 : tensor<2xi1>
      %541 = stablehlo.broadcast_in_dim %540, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %542 = stablehlo.select %541, %530, %iterArg_126 : tensor<2xi1>, tensor<2xf32>
      %543 = stablehlo.broadcast_in_dim %540, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %544 = stablehlo.select %543, %515, %iterArg_127 : tensor<2xi1>, tensor<2xf32>
      %545 = stablehlo.broadcast_in_dim %540, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %546 = stablehlo.select %545, %514, %iterArg_128 : tensor<2xi1>, tensor<2xf32>
      %547 = stablehlo.broadcast_in_dim %540, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %548 = stablehlo.select %547, %532, %iterArg_129 : tensor<2xi1>, tensor<2xf32>
      %549 = stablehlo.broadcast_in_dim %540, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %550 = stablehlo.select %549, %516, %iterArg_130 : tensor<2xi1>, tensor<2xf32>
      stablehlo.return %iterArg, %iterArg_121, %iterArg_122, %iterArg_123, %iterArg_124, %iterArg_125, %542, %544, %546, %548, %550 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
    }
    %cst_51 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %155 = stablehlo.broadcast_in_dim %cst_51, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %156 = stablehlo.compare EQ, %103, %155, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %157 = call @gammasgn(%arg2) : (tensor<2xf32>) -> tensor<2xf32>
    %158 = chlo.lgamma %arg2 : tensor<2xf32> -> tensor<2xf32>
    %159 = stablehlo.exponential %158 : tensor<2xf32>
    %160 = stablehlo.multiply %157, %159 : tensor<2xf32>
    %161 = stablehlo.multiply %154#10, %160 : tensor<2xf32>
    %162 = call @gammasgn(%4) : (tensor<2xf32>) -> tensor<2xf32>
    %163 = chlo.lgamma %4 : tensor<2xf32> -> tensor<2xf32>
    %164 = stablehlo.exponential %163 : tensor<2xf32>
    %165 = stablehlo.multiply %162, %164 : tensor<2xf32>
    %166 = call @gammasgn(%5) : (tensor<2xf32>) -> tensor<2xf32>
    %167 = chlo.lgamma %5 : tensor<2xf32> -> tensor<2xf32>
    %168 = stablehlo.exponential %167 : tensor<2xf32>
    %169 = stablehlo.multiply %166, %168 : tensor<2xf32>
    %170 = stablehlo.multiply %165, %169 : tensor<2xf32>
    %171 = stablehlo.divide %161, %170 : tensor<2xf32>
    %c_52 = stablehlo.constant dense<1> : tensor<i32>
    %172 = stablehlo.broadcast_in_dim %c_52, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %cst_53 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %173 = stablehlo.broadcast_in_dim %cst_53, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %cst_54 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %174 = stablehlo.broadcast_in_dim %cst_54, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %cst_55 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %175 = stablehlo.broadcast_in_dim %cst_55, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %176:10 = stablehlo.while(%iterArg = %4, %iterArg_121 = %5, %iterArg_122 = %113, %iterArg_123 = %107, %iterArg_124 = %102, %iterArg_125 = %172, %iterArg_126 = %118, %iterArg_127 = %173, %iterArg_128 = %174, %iterArg_129 = %175) : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
    cond {
      %498 = stablehlo.compare LT, %iterArg_125, %iterArg_126, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
      %c_130 = stablehlo.constant dense<false> : tensor<i1>
      %499 = stablehlo.reduce(%498 init: %c_130) applies stablehlo.or across dimensions = [0] : (tensor<2xi1>, tensor<i1>) -> tensor<i1>
      stablehlo.return %499 : tensor<i1>
    } do {
      %c_130 = stablehlo.constant dense<1> : tensor<i32>
      %498 = stablehlo.broadcast_in_dim %c_130, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %499 = stablehlo.add %iterArg_125, %498 : tensor<2xi32>
      %cst_131 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %500 = stablehlo.broadcast_in_dim %cst_131, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %501 = stablehlo.subtract %500, %iterArg_123 : tensor<2xf32>
      %502 = stablehlo.add %501, %iterArg_128 : tensor<2xf32>
      %503 = stablehlo.add %iterArg, %iterArg_128 : tensor<2xf32>
      %504 = stablehlo.add %503, %iterArg_122 : tensor<2xf32>
      %505 = stablehlo.multiply %iterArg_124, %504 : tensor<2xf32>
      %506 = stablehlo.add %iterArg_121, %iterArg_128 : tensor<2xf32>
      %507 = stablehlo.add %506, %iterArg_122 : tensor<2xf32>
      %508 = stablehlo.multiply %505, %507 : tensor<2xf32>
      %509 = stablehlo.divide %508, %502 : tensor<2xf32>
      %510 = stablehlo.multiply %iterArg_127, %509 : tensor<2xf32>
      %cst_132 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %511 = stablehlo.broadcast_in_dim %cst_132, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %512 = stablehlo.add %iterArg_128, %511 : tensor<2xf32>
      %513 = stablehlo.divide %510, %512 : tensor<2xf32>
      %514 = stablehlo.add %iterArg_129, %513 : tensor<2xf32>
      %515 = stablehlo.compare LT, %iterArg_125, %iterArg_126, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
      %516 = stablehlo.broadcast_in_dim %515, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %517 = stablehlo.select %516, %499, %iterArg_125 : tensor<2xi1>, tensor<2xi32>
      %518 = stablehlo.broadcast_in_dim %515, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %519 = stablehlo.select %518, %iterArg_126, %iterArg_126 : tensor<2xi1>, tensor<2xi32>
      %520 = stablehlo.broadcast_in_dim %515, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %521 = stablehlo.select %520, %513, %iterArg_127 : tensor<2xi1>, tensor<2xf32>
      %522 = stablehlo.broadcast_in_dim %515, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %523 = stablehlo.select %522, %512, %iterArg_128 : tensor<2xi1>, tensor<2xf32>
      %524 = stablehlo.broadcast_in_dim %515, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %525 = stablehlo.select %524, %514, %iterArg_129 : tensor<2xi1>, tensor<2xf32>
      stablehlo.return %iterArg, %iterArg_121, %iterArg_122, %iterArg_123, %iterArg_124, %517, %519, %521, %523, %525 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
    }
    %177 = call @gammasgn(%arg2) : (tensor<2xf32>) -> tensor<2xf32>
    %178 = chlo.lgamma %arg2 : tensor<2xf32> -> tensor<2xf32>
    %179 = stablehlo.exponential %178 : tensor<2xf32>
    %180 = stablehlo.multiply %177, %179 : tensor<2xf32>
    %181 = call @gammasgn(%107) : (tensor<2xf32>) -> tensor<2xf32>
    %182 = chlo.lgamma %107 : tensor<2xf32> -> tensor<2xf32>
    %183 = stablehlo.exponential %182 : tensor<2xf32>
    %184 = stablehlo.multiply %181, %183 : tensor<2xf32>
    %185 = stablehlo.multiply %184, %180 : tensor<2xf32>
    %186 = stablehlo.add %4, %110 : tensor<2xf32>
    %187 = call @gammasgn(%186) : (tensor<2xf32>) -> tensor<2xf32>
    %188 = chlo.lgamma %186 : tensor<2xf32> -> tensor<2xf32>
    %189 = stablehlo.exponential %188 : tensor<2xf32>
    %190 = stablehlo.multiply %187, %189 : tensor<2xf32>
    %191 = stablehlo.add %5, %110 : tensor<2xf32>
    %192 = call @gammasgn(%191) : (tensor<2xf32>) -> tensor<2xf32>
    %193 = chlo.lgamma %191 : tensor<2xf32> -> tensor<2xf32>
    %194 = stablehlo.exponential %193 : tensor<2xf32>
    %195 = stablehlo.multiply %192, %194 : tensor<2xf32>
    %196 = stablehlo.multiply %190, %195 : tensor<2xf32>
    %197 = stablehlo.divide %185, %196 : tensor<2xf32>
    %198 = stablehlo.multiply %176#9, %197 : tensor<2xf32>
    %199 = stablehlo.add %4, %113 : tensor<2xf32>
    %200 = call @gammasgn(%199) : (tensor<2xf32>) -> tensor<2xf32>
    %201 = chlo.lgamma %199 : tensor<2xf32> -> tensor<2xf32>
    %202 = stablehlo.exponential %201 : tensor<2xf32>
    %203 = stablehlo.multiply %200, %202 : tensor<2xf32>
    %204 = stablehlo.add %5, %113 : tensor<2xf32>
    %205 = call @gammasgn(%204) : (tensor<2xf32>) -> tensor<2xf32>
    %206 = chlo.lgamma %204 : tensor<2xf32> -> tensor<2xf32>
    %207 = stablehlo.exponential %206 : tensor<2xf32>
    %208 = stablehlo.multiply %205, %207 : tensor<2xf32>
    %209 = stablehlo.multiply %203, %208 : tensor<2xf32>
    %210 = stablehlo.divide %180, %209 : tensor<2xf32>
    %211 = stablehlo.multiply %154#10, %210 : tensor<2xf32>
    %c_56 = stablehlo.constant dense<1> : tensor<i32>
    %212 = stablehlo.broadcast_in_dim %c_56, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %213 = stablehlo.and %118, %212 : tensor<2xi32>
    %c_57 = stablehlo.constant dense<0> : tensor<i32>
    %214 = stablehlo.broadcast_in_dim %c_57, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %215 = stablehlo.compare NE, %213, %214, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
    %216 = stablehlo.negate %211 : tensor<2xf32>
    %217 = call @_where_2(%215, %216, %211) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %218 = stablehlo.power %102, %103 : tensor<2xf32>
    %cst_58 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %219 = stablehlo.broadcast_in_dim %cst_58, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %220 = stablehlo.compare GT, %103, %219, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %221 = stablehlo.multiply %217, %218 : tensor<2xf32>
    %222 = stablehlo.add %221, %198 : tensor<2xf32>
    %223 = stablehlo.multiply %198, %218 : tensor<2xf32>
    %224 = stablehlo.add %217, %223 : tensor<2xf32>
    %225 = call @_where_2(%220, %222, %224) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %226 = call @_where_2(%156, %171, %225) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %227 = call @round(%5) : (tensor<2xf32>) -> tensor<2xf32>
    %228 = stablehlo.compare LT, %5, %4, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %229 = stablehlo.subtract %5, %227 : tensor<2xf32>
    %230 = stablehlo.abs %229 : tensor<2xf32>
    %cst_59 = stablehlo.constant dense<5.96046448E-6> : tensor<f32>
    %231 = stablehlo.broadcast_in_dim %cst_59, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %232 = stablehlo.compare LT, %230, %231, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %c_60 = stablehlo.constant dense<1> : tensor<i32>
    %233 = call @remainder(%arg2, %c_60) : (tensor<2xf32>, tensor<i32>) -> tensor<2xf32>
    %cst_61 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %234 = stablehlo.broadcast_in_dim %cst_61, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %235 = stablehlo.compare EQ, %233, %234, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %cst_62 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %236 = stablehlo.broadcast_in_dim %cst_62, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %237 = stablehlo.compare LE, %arg2, %236, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %238 = stablehlo.compare GT, %arg2, %5, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %239 = stablehlo.and %237, %238 : tensor<2xi1>
    %240 = stablehlo.and %235, %239 : tensor<2xi1>
    %241 = stablehlo.not %240 : tensor<2xi1>
    %242 = stablehlo.and %232, %241 : tensor<2xi1>
    %243 = stablehlo.and %228, %242 : tensor<2xi1>
    %244 = call @_where_2(%243, %5, %4) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %245 = call @_where_2(%243, %4, %5) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %246 = stablehlo.abs %244 : tensor<2xf32>
    %cst_63 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %247 = stablehlo.broadcast_in_dim %cst_63, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %248 = stablehlo.add %246, %247 : tensor<2xf32>
    %cst_64 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %249 = stablehlo.broadcast_in_dim %cst_64, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %cst_65 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %250 = stablehlo.broadcast_in_dim %cst_65, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %cst_66 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %251 = stablehlo.broadcast_in_dim %cst_66, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %252:8 = stablehlo.while(%iterArg = %246, %iterArg_121 = %arg2, %iterArg_122 = %245, %iterArg_123 = %arg3, %iterArg_124 = %249, %iterArg_125 = %248, %iterArg_126 = %250, %iterArg_127 = %251) : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
    cond {
      %498 = stablehlo.compare LT, %iterArg_124, %iterArg_125, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %c_128 = stablehlo.constant dense<false> : tensor<i1>
      %499 = stablehlo.reduce(%498 init: %c_128) applies stablehlo.or across dimensions = [0] : (tensor<2xi1>, tensor<i1>) -> tensor<i1>
      stablehlo.return %499 : tensor<i1>
    } do {
      %cst_128 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %498 = stablehlo.broadcast_in_dim %cst_128, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %499 = stablehlo.add %iterArg_124, %498 : tensor<2xf32>
      %500 = stablehlo.subtract %iterArg, %iterArg_124 : tensor<2xf32>
      %cst_129 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %501 = stablehlo.broadcast_in_dim %cst_129, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %502 = stablehlo.add %500, %501 : tensor<2xf32>
      %503 = stablehlo.negate %502 : tensor<2xf32>
      %504 = stablehlo.add %iterArg_121, %iterArg_124 : tensor<2xf32>
      %cst_130 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %505 = stablehlo.broadcast_in_dim %cst_130, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %506 = stablehlo.subtract %504, %505 : tensor<2xf32>
      %507 = stablehlo.divide %503, %506 : tensor<2xf32>
      %508 = stablehlo.add %iterArg_122, %iterArg_124 : tensor<2xf32>
      %cst_131 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %509 = stablehlo.broadcast_in_dim %cst_131, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %510 = stablehlo.subtract %508, %509 : tensor<2xf32>
      %511 = stablehlo.multiply %507, %510 : tensor<2xf32>
      %512 = stablehlo.divide %511, %iterArg_124 : tensor<2xf32>
      %513 = stablehlo.multiply %512, %iterArg_123 : tensor<2xf32>
      %514 = stablehlo.multiply %iterArg_127, %513 : tensor<2xf32>
      %515 = stablehlo.add %iterArg_126, %514 : tensor<2xf32>
      %516 = stablehlo.compare LT, %iterArg_124, %iterArg_125, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %517 = stablehlo.broadcast_in_dim %516, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %518 = stablehlo.select %517, %499, %iterArg_124 : tensor<2xi1>, tensor<2xf32>
      %519 = stablehlo.broadcast_in_dim %516, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %520 = stablehlo.select %519, %iterArg_125, %iterArg_125 : tensor<2xi1>, tensor<2xf32>
      %521 = stablehlo.broadcast_in_dim %516, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %522 = stablehlo.select %521, %515, %iterArg_126 : tensor<2xi1>, tensor<2xf32>
      %523 = stablehlo.broadcast_in_dim %516, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %524 = stablehlo.select %523, %514, %iterArg_127 : tensor<2xi1>, tensor<2xf32>
      stablehlo.return %iterArg, %iterArg_121, %iterArg_122, %iterArg_123, %518, %520, %522, %524 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
    }
    %c_67 = stablehlo.constant dense<1> : tensor<i32>
    %253 = stablehlo.broadcast_in_dim %c_67, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %254 = stablehlo.compare LT, %94, %253, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
    %c_68 = stablehlo.constant dense<2> : tensor<i32>
    %255 = stablehlo.broadcast_in_dim %c_68, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %256 = stablehlo.compare LT, %94, %255, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
    %257 = stablehlo.select %256, %226, %252#6 : tensor<2xi1>, tensor<2xf32>
    %258 = stablehlo.select %254, %98#4, %257 : tensor<2xi1>, tensor<2xf32>
    %259 = stablehlo.multiply %63, %258 : tensor<2xf32>
    %260 = stablehlo.negate %arg0 : tensor<2xf32>
    %261 = stablehlo.power %3, %260 : tensor<2xf32>
    %262 = stablehlo.negate %arg1 : tensor<2xf32>
    %263 = stablehlo.power %3, %262 : tensor<2xf32>
    %264 = call @gammasgn(%arg2) : (tensor<2xf32>) -> tensor<2xf32>
    %265 = chlo.lgamma %arg2 : tensor<2xf32> -> tensor<2xf32>
    %266 = stablehlo.exponential %265 : tensor<2xf32>
    %267 = stablehlo.multiply %264, %266 : tensor<2xf32>
    %268 = call @gammasgn(%1) : (tensor<2xf32>) -> tensor<2xf32>
    %269 = chlo.lgamma %1 : tensor<2xf32> -> tensor<2xf32>
    %270 = stablehlo.exponential %269 : tensor<2xf32>
    %271 = stablehlo.multiply %268, %270 : tensor<2xf32>
    %272 = stablehlo.multiply %267, %271 : tensor<2xf32>
    %273 = call @gammasgn(%4) : (tensor<2xf32>) -> tensor<2xf32>
    %274 = chlo.lgamma %4 : tensor<2xf32> -> tensor<2xf32>
    %275 = stablehlo.exponential %274 : tensor<2xf32>
    %276 = stablehlo.multiply %273, %275 : tensor<2xf32>
    %277 = call @gammasgn(%5) : (tensor<2xf32>) -> tensor<2xf32>
    %278 = chlo.lgamma %5 : tensor<2xf32> -> tensor<2xf32>
    %279 = stablehlo.exponential %278 : tensor<2xf32>
    %280 = stablehlo.multiply %277, %279 : tensor<2xf32>
    %281 = stablehlo.multiply %276, %280 : tensor<2xf32>
    %282 = stablehlo.divide %272, %281 : tensor<2xf32>
    %283 = stablehlo.subtract %arg2, %arg0 : tensor<2xf32>
    %284 = stablehlo.subtract %283, %arg1 : tensor<2xf32>
    %285 = call @round(%arg0) : (tensor<2xf32>) -> tensor<2xf32>
    %286 = call @round(%arg1) : (tensor<2xf32>) -> tensor<2xf32>
    %287 = call @round(%284) : (tensor<2xf32>) -> tensor<2xf32>
    %cst_69 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %288 = stablehlo.broadcast_in_dim %cst_69, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %289 = stablehlo.compare LE, %arg0, %288, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %290 = stablehlo.subtract %arg0, %285 : tensor<2xf32>
    %291 = stablehlo.abs %290 : tensor<2xf32>
    %cst_70 = stablehlo.constant dense<5.96046448E-6> : tensor<f32>
    %292 = stablehlo.broadcast_in_dim %cst_70, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %293 = stablehlo.compare LT, %291, %292, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %294 = stablehlo.and %289, %293 : tensor<2xi1>
    %cst_71 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %295 = stablehlo.broadcast_in_dim %cst_71, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %296 = stablehlo.compare LE, %arg1, %295, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %297 = stablehlo.subtract %arg1, %286 : tensor<2xf32>
    %298 = stablehlo.abs %297 : tensor<2xf32>
    %cst_72 = stablehlo.constant dense<5.96046448E-6> : tensor<f32>
    %299 = stablehlo.broadcast_in_dim %cst_72, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %300 = stablehlo.compare LT, %298, %299, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %301 = stablehlo.and %296, %300 : tensor<2xi1>
    %302 = stablehlo.or %294, %301 : tensor<2xi1>
    %303 = stablehlo.not %302 : tensor<2xi1>
    %cst_73 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %304 = stablehlo.broadcast_in_dim %cst_73, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %305 = stablehlo.compare GT, %arg3, %304, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %306 = stablehlo.and %305, %303 : tensor<2xi1>
    %307 = stablehlo.subtract %284, %287 : tensor<2xf32>
    %308 = stablehlo.abs %307 : tensor<2xf32>
    %cst_74 = stablehlo.constant dense<5.96046448E-6> : tensor<f32>
    %309 = stablehlo.broadcast_in_dim %cst_74, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %310 = stablehlo.compare GE, %308, %309, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %c_75 = stablehlo.constant dense<0> : tensor<i32>
    %c_76 = stablehlo.constant dense<1> : tensor<i32>
    %311 = call @_where(%310, %c_75, %c_76) : (tensor<2xi1>, tensor<i32>, tensor<i32>) -> tensor<2xi32>
    %c_77 = stablehlo.constant dense<2> : tensor<i32>
    %c_78 = stablehlo.constant dense<0> : tensor<i32>
    %312 = call @_where(%302, %c_77, %c_78) : (tensor<2xi1>, tensor<i32>, tensor<i32>) -> tensor<2xi32>
    %313 = call @_where_1(%306, %311, %312) : (tensor<2xi1>, tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    %cst_79 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %314 = stablehlo.broadcast_in_dim %cst_79, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %cst_80 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %315 = stablehlo.broadcast_in_dim %cst_80, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %cst_81 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %316 = stablehlo.broadcast_in_dim %cst_81, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %317:7 = stablehlo.while(%iterArg = %arg0, %iterArg_121 = %arg1, %iterArg_122 = %arg2, %iterArg_123 = %arg3, %iterArg_124 = %314, %iterArg_125 = %315, %iterArg_126 = %316) : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
    cond {
      %cst_127 = stablehlo.constant dense<2.500000e+02> : tensor<f32>
      %498 = stablehlo.broadcast_in_dim %cst_127, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %499 = stablehlo.compare LT, %iterArg_125, %498, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %500 = stablehlo.abs %iterArg_126 : tensor<2xf32>
      %501 = stablehlo.abs %iterArg_124 : tensor<2xf32>
      %cst_128 = stablehlo.constant dense<1.1920929E-7> : tensor<f32>
      %502 = stablehlo.broadcast_in_dim %cst_128, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %503 = stablehlo.multiply %502, %501 : tensor<2xf32>
      %504 = stablehlo.compare GT, %500, %503, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %505 = stablehlo.and %499, %504 : tensor<2xi1>
      %c_129 = stablehlo.constant dense<false> : tensor<i1>
      %506 = stablehlo.reduce(%505 init: %c_129) applies stablehlo.or across dimensions = [0] : (tensor<2xi1>, tensor<i1>) -> tensor<i1>
      stablehlo.return %506 : tensor<i1>
    } do {
      %498 = stablehlo.add %iterArg_124, %iterArg_126 : tensor<2xf32>
      %499 = stablehlo.add %iterArg, %iterArg_125 : tensor<2xf32>
      %cst_127 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %500 = stablehlo.broadcast_in_dim %cst_127, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %501 = stablehlo.subtract %499, %500 : tensor<2xf32>
      %502 = stablehlo.add %iterArg_121, %iterArg_125 : tensor<2xf32>
      %cst_128 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %503 = stablehlo.broadcast_in_dim %cst_128, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %504 = stablehlo.subtract %502, %503 : tensor<2xf32>
      %505 = stablehlo.multiply %501, %504 : tensor<2xf32>
      %506 = stablehlo.add %iterArg_122, %iterArg_125 : tensor<2xf32>
      %cst_129 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %507 = stablehlo.broadcast_in_dim %cst_129, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %508 = stablehlo.subtract %506, %507 : tensor<2xf32>
      %509 = stablehlo.divide %505, %508 : tensor<2xf32>
      %510 = stablehlo.divide %509, %iterArg_125 : tensor<2xf32>
      %511 = stablehlo.multiply %510, %iterArg_123 : tensor<2xf32>
      %512 = stablehlo.multiply %iterArg_126, %511 : tensor<2xf32>
      %cst_130 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %513 = stablehlo.broadcast_in_dim %cst_130, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %514 = stablehlo.add %iterArg_125, %513 : tensor<2xf32>
      %cst_131 = stablehlo.constant dense<2.500000e+02> : tensor<f32>
      %515 = stablehlo.broadcast_in_dim %cst_131, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %516 = stablehlo.compare LT, %iterArg_125, %515, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %517 = stablehlo.abs %iterArg_126 : tensor<2xf32>
      %518 = stablehlo.abs %iterArg_124 : tensor<2xf32>
      %cst_132 = stablehlo.constant dense<1.1920929E-7> : tensor<f32>
      %519 = stablehlo.broadcast_in_dim %cst_132, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %520 = stablehlo.multiply %519, %518 : tensor<2xf32>
      %521 = stablehlo.compare GT, %517, %520, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %522 = stablehlo.and %516, %521 : tensor<2xi1>
      %523 = stablehlo.broadcast_in_dim %522, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %524 = stablehlo.select %523, %498, %iterArg_124 : tensor<2xi1>, tensor<2xf32>
      %525 = stablehlo.broadcast_in_dim %522, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %526 = stablehlo.select %525, %514, %iterArg_125 : tensor<2xi1>, tensor<2xf32>
      %527 = stablehlo.broadcast_in_dim %522, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %528 = stablehlo.select %527, %512, %iterArg_126 : tensor<2xi1>, tensor<2xf32>
      stablehlo.return %iterArg, %iterArg_121, %iterArg_122, %iterArg_123, %524, %526, %528 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
    }
    %318 = stablehlo.subtract %arg2, %arg0 : tensor<2xf32>
    %319 = stablehlo.subtract %318, %arg1 : tensor<2xf32>
    %cst_82 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %320 = stablehlo.broadcast_in_dim %cst_82, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %321 = stablehlo.subtract %320, %arg3 : tensor<2xf32>
    %322 = call @round(%319) : (tensor<2xf32>) -> tensor<2xf32>
    %cst_83 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %323 = stablehlo.broadcast_in_dim %cst_83, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %324 = stablehlo.compare GE, %322, %323, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %325 = stablehlo.negate %319 : tensor<2xf32>
    %326 = call @_where_2(%324, %319, %325) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %cst_84 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %327 = stablehlo.broadcast_in_dim %cst_84, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %328 = stablehlo.compare GE, %322, %327, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %cst_85 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %329 = call @_where_3(%328, %319, %cst_85) : (tensor<2xi1>, tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
    %cst_86 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %330 = stablehlo.broadcast_in_dim %cst_86, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %331 = stablehlo.compare GE, %322, %330, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %cst_87 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %332 = call @_where_4(%331, %cst_87, %319) : (tensor<2xi1>, tensor<f32>, tensor<2xf32>) -> tensor<2xf32>
    %cst_88 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %333 = stablehlo.broadcast_in_dim %cst_88, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %334 = stablehlo.compare GE, %322, %333, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %335 = stablehlo.negate %322 : tensor<2xf32>
    %336 = call @_where_2(%334, %322, %335) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %337 = stablehlo.convert %336 : (tensor<2xf32>) -> tensor<2xi32>
    %338 = stablehlo.log %321 : tensor<2xf32>
    %cst_89 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %339 = chlo.digamma %cst_89 : tensor<f32> -> tensor<f32>
    %cst_90 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %340 = stablehlo.broadcast_in_dim %cst_90, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %341 = stablehlo.add %340, %326 : tensor<2xf32>
    %342 = chlo.digamma %341 : tensor<2xf32> -> tensor<2xf32>
    %343 = stablehlo.convert %339 : tensor<f32>
    %344 = stablehlo.broadcast_in_dim %343, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %345 = stablehlo.add %344, %342 : tensor<2xf32>
    %346 = stablehlo.add %arg0, %329 : tensor<2xf32>
    %347 = chlo.digamma %346 : tensor<2xf32> -> tensor<2xf32>
    %348 = stablehlo.subtract %345, %347 : tensor<2xf32>
    %349 = stablehlo.add %arg1, %329 : tensor<2xf32>
    %350 = chlo.digamma %349 : tensor<2xf32> -> tensor<2xf32>
    %351 = stablehlo.subtract %348, %350 : tensor<2xf32>
    %352 = stablehlo.subtract %351, %338 : tensor<2xf32>
    %cst_91 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %353 = stablehlo.broadcast_in_dim %cst_91, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %354 = stablehlo.add %326, %353 : tensor<2xf32>
    %355 = call @gammasgn(%354) : (tensor<2xf32>) -> tensor<2xf32>
    %356 = chlo.lgamma %354 : tensor<2xf32> -> tensor<2xf32>
    %357 = stablehlo.exponential %356 : tensor<2xf32>
    %358 = stablehlo.multiply %355, %357 : tensor<2xf32>
    %359 = stablehlo.divide %352, %358 : tensor<2xf32>
    %360 = stablehlo.add %arg0, %329 : tensor<2xf32>
    %361 = stablehlo.add %arg1, %329 : tensor<2xf32>
    %362 = stablehlo.multiply %360, %361 : tensor<2xf32>
    %363 = stablehlo.multiply %362, %321 : tensor<2xf32>
    %cst_92 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %364 = stablehlo.broadcast_in_dim %cst_92, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %365 = stablehlo.add %326, %364 : tensor<2xf32>
    %366 = call @gammasgn(%365) : (tensor<2xf32>) -> tensor<2xf32>
    %367 = chlo.lgamma %365 : tensor<2xf32> -> tensor<2xf32>
    %368 = stablehlo.exponential %367 : tensor<2xf32>
    %369 = stablehlo.multiply %366, %368 : tensor<2xf32>
    %370 = stablehlo.divide %363, %369 : tensor<2xf32>
    %cst_93 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %371 = stablehlo.broadcast_in_dim %cst_93, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %cst_94 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %372 = stablehlo.broadcast_in_dim %cst_94, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %373:11 = stablehlo.while(%iterArg = %arg0, %iterArg_121 = %338, %iterArg_122 = %arg1, %iterArg_123 = %329, %iterArg_124 = %326, %iterArg_125 = %321, %iterArg_126 = %370, %iterArg_127 = %359, %iterArg_128 = %371, %iterArg_129 = %372, %iterArg_130 = %359) : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
    cond {
      %cst_131 = stablehlo.constant dense<2.500000e+02> : tensor<f32>
      %498 = stablehlo.broadcast_in_dim %cst_131, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %499 = stablehlo.compare LT, %iterArg_129, %498, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %500 = stablehlo.abs %iterArg_127 : tensor<2xf32>
      %501 = stablehlo.abs %iterArg_130 : tensor<2xf32>
      %cst_132 = stablehlo.constant dense<1.1920929E-7> : tensor<f32>
      %502 = stablehlo.broadcast_in_dim %cst_132, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %503 = stablehlo.multiply %502, %501 : tensor<2xf32>
      %504 = stablehlo.compare GE, %500, %503, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %505 = stablehlo.and %499, %504 : tensor<2xi1>
      %c_133 = stablehlo.constant dense<false> : tensor<i1>
      %506 = stablehlo.reduce(%505 init: %c_133) applies stablehlo.or across dimensions = [0] : (tensor<2xi1>, tensor<i1>) -> tensor<i1>
      stablehlo.return %506 : tensor<i1>
    } do {
      %cst_131 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %498 = stablehlo.broadcast_in_dim %cst_131, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %499 = stablehlo.add %498, %iterArg_129 : tensor<2xf32>
      %500 = chlo.digamma %499 : tensor<2xf32> -> tensor<2xf32>
      %cst_132 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %501 = stablehlo.broadcast_in_dim %cst_132, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %502 = stablehlo.add %501, %iterArg_129 : tensor<2xf32>
      %503 = stablehlo.add %502, %iterArg_124 : tensor<2xf32>
      %504 = chlo.digamma %503 : tensor<2xf32> -> tensor<2xf32>
      %505 = stablehlo.add %500, %504 : tensor<2xf32>
      %506 = stablehlo.add %iterArg, %iterArg_129 : tensor<2xf32>
      %507 = stablehlo.add %506, %iterArg_123 : tensor<2xf32>
      %508 = chlo.digamma %507 : tensor<2xf32> -> tensor<2xf32>
      %509 = stablehlo.subtract %505, %508 : tensor<2xf32>
      %510 = stablehlo.add %iterArg_122, %iterArg_129 : tensor<2xf32>
      %511 = stablehlo.add %510, %iterArg_123 : tensor<2xf32>
      %512 = chlo.digamma %511 : tensor<2xf32> -> tensor<2xf32>
      %513 = stablehlo.subtract %509, %512 : tensor<2xf32>
      %514 = stablehlo.subtract %513, %iterArg_121 : tensor<2xf32>
      %515 = stablehlo.multiply %iterArg_126, %514 : tensor<2xf32>
      %516 = stablehlo.add %iterArg_130, %515 : tensor<2xf32>
      %517 = stablehlo.add %iterArg, %iterArg_129 : tensor<2xf32>
      %518 = stablehlo.add %517, %iterArg_123 : tensor<2xf32>
      %519 = stablehlo.multiply %iterArg_125, %518 : tensor<2xf32>
      %cst_133 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %520 = stablehlo.broadcast_in_dim %cst_133, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %521 = stablehlo.add %iterArg_129, %520 : tensor<2xf32>
      %522 = stablehlo.divide %519, %521 : tensor<2xf32>
      %523 = stablehlo.multiply %iterArg_126, %522 : tensor<2xf32>
      %524 = stablehlo.add %iterArg_122, %iterArg_129 : tensor<2xf32>
      %525 = stablehlo.add %524, %iterArg_123 : tensor<2xf32>
      %cst_134 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %526 = stablehlo.broadcast_in_dim %cst_134, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %527 = stablehlo.add %iterArg_129, %526 : tensor<2xf32>
      %528 = stablehlo.add %527, %iterArg_124 : tensor<2xf32>
      %529 = stablehlo.divide %525, %528 : tensor<2xf32>
      %530 = stablehlo.multiply %523, %529 : tensor<2xf32>
      %cst_135 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %531 = stablehlo.broadcast_in_dim %cst_135, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %532 = stablehlo.add %iterArg_129, %531 : tensor<2xf32>
      %cst_136 = stablehlo.constant dense<2.500000e+02> : tensor<f32>
      %533 = stablehlo.broadcast_in_dim %cst_136, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %534 = stablehlo.compare LT, %iterArg_129, %533, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %535 = stablehlo.abs %iterArg_127 : tensor<2xf32>
      %536 = stablehlo.abs %iterArg_130 : tensor<2xf32>
      %cst_137 = stablehlo.constant dense<1.1920929E-7> : tensor<f32>
      %537 = stablehlo.broadcast_in_dim %cst_137, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %538 = stablehlo.multiply %537, %536 : tensor<2xf32>
      %539 = stablehlo.compare GE, %535, %538, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %540 = stablehlo.and %534, %539 : tensor<2xi1>
      %541 = stablehlo.broadcast_in_dim %540, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %542 = stablehlo.select %541, %530, %iterArg_126 : tensor<2xi1>, tensor<2xf32>
      %543 = stablehlo.broadcast_in_dim %540, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %544 = stablehlo.select %543, %515, %iterArg_127 : tensor<2xi1>, tensor<2xf32>
      %545 = stablehlo.broadcast_in_dim %540, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %546 = stablehlo.select %545, %514, %iterArg_128 : tensor<2xi1>, tensor<2xf32>
      %547 = stablehlo.broadcast_in_dim %540, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %548 = stablehlo.select %547, %532, %iterArg_129 : tensor<2xi1>, tensor<2xf32>
      %549 = stablehlo.broadcast_in_dim %540, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %550 = stablehlo.select %549, %516, %iterArg_130 : tensor<2xi1>, tensor<2xf32>
      stablehlo.return %iterArg, %iterArg_121, %iterArg_122, %iterArg_123, %iterArg_124, %iterArg_125, %542, %544, %546, %548, %550 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
    }
    %cst_95 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %374 = stablehlo.broadcast_in_dim %cst_95, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %375 = stablehlo.compare EQ, %322, %374, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %376 = call @gammasgn(%arg2) : (tensor<2xf32>) -> tensor<2xf32>
    %377 = chlo.lgamma %arg2 : tensor<2xf32> -> tensor<2xf32>
    %378 = stablehlo.exponential %377 : tensor<2xf32>
    %379 = stablehlo.multiply %376, %378 : tensor<2xf32>
    %380 = stablehlo.multiply %373#10, %379 : tensor<2xf32>
    %381 = call @gammasgn(%arg0) : (tensor<2xf32>) -> tensor<2xf32>
    %382 = chlo.lgamma %arg0 : tensor<2xf32> -> tensor<2xf32>
    %383 = stablehlo.exponential %382 : tensor<2xf32>
    %384 = stablehlo.multiply %381, %383 : tensor<2xf32>
    %385 = call @gammasgn(%arg1) : (tensor<2xf32>) -> tensor<2xf32>
    %386 = chlo.lgamma %arg1 : tensor<2xf32> -> tensor<2xf32>
    %387 = stablehlo.exponential %386 : tensor<2xf32>
    %388 = stablehlo.multiply %385, %387 : tensor<2xf32>
    %389 = stablehlo.multiply %384, %388 : tensor<2xf32>
    %390 = stablehlo.divide %380, %389 : tensor<2xf32>
    %c_96 = stablehlo.constant dense<1> : tensor<i32>
    %391 = stablehlo.broadcast_in_dim %c_96, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %cst_97 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %392 = stablehlo.broadcast_in_dim %cst_97, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %cst_98 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %393 = stablehlo.broadcast_in_dim %cst_98, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %cst_99 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %394 = stablehlo.broadcast_in_dim %cst_99, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %395:10 = stablehlo.while(%iterArg = %arg0, %iterArg_121 = %arg1, %iterArg_122 = %332, %iterArg_123 = %326, %iterArg_124 = %321, %iterArg_125 = %391, %iterArg_126 = %337, %iterArg_127 = %392, %iterArg_128 = %393, %iterArg_129 = %394) : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
    cond {
      %498 = stablehlo.compare LT, %iterArg_125, %iterArg_126, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
      %c_130 = stablehlo.constant dense<false> : tensor<i1>
      %499 = stablehlo.reduce(%498 init: %c_130) applies stablehlo.or across dimensions = [0] : (tensor<2xi1>, tensor<i1>) -> tensor<i1>
      stablehlo.return %499 : tensor<i1>
    } do {
      %c_130 = stablehlo.constant dense<1> : tensor<i32>
      %498 = stablehlo.broadcast_in_dim %c_130, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %499 = stablehlo.add %iterArg_125, %498 : tensor<2xi32>
      %cst_131 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %500 = stablehlo.broadcast_in_dim %cst_131, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %501 = stablehlo.subtract %500, %iterArg_123 : tensor<2xf32>
      %502 = stablehlo.add %501, %iterArg_128 : tensor<2xf32>
      %503 = stablehlo.add %iterArg, %iterArg_128 : tensor<2xf32>
      %504 = stablehlo.add %503, %iterArg_122 : tensor<2xf32>
      %505 = stablehlo.multiply %iterArg_124, %504 : tensor<2xf32>
      %506 = stablehlo.add %iterArg_121, %iterArg_128 : tensor<2xf32>
      %507 = stablehlo.add %506, %iterArg_122 : tensor<2xf32>
      %508 = stablehlo.multiply %505, %507 : tensor<2xf32>
      %509 = stablehlo.divide %508, %502 : tensor<2xf32>
      %510 = stablehlo.multiply %iterArg_127, %509 : tensor<2xf32>
      %cst_132 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %511 = stablehlo.broadcast_in_dim %cst_132, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %512 = stablehlo.add %iterArg_128, %511 : tensor<2xf32>
      %513 = stablehlo.divide %510, %512 : tensor<2xf32>
      %514 = stablehlo.add %iterArg_129, %513 : tensor<2xf32>
      %515 = stablehlo.compare LT, %iterArg_125, %iterArg_126, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
      %516 = stablehlo.broadcast_in_dim %515, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %517 = stablehlo.select %516, %499, %iterArg_125 : tensor<2xi1>, tensor<2xi32>
      %518 = stablehlo.broadcast_in_dim %515, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %519 = stablehlo.select %518, %iterArg_126, %iterArg_126 : tensor<2xi1>, tensor<2xi32>
      %520 = stablehlo.broadcast_in_dim %515, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %521 = stablehlo.select %520, %513, %iterArg_127 : tensor<2xi1>, tensor<2xf32>
      %522 = stablehlo.broadcast_in_dim %515, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %523 = stablehlo.select %522, %512, %iterArg_128 : tensor<2xi1>, tensor<2xf32>
      %524 = stablehlo.broadcast_in_dim %515, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %525 = stablehlo.select %524, %514, %iterArg_129 : tensor<2xi1>, tensor<2xf32>
      stablehlo.return %iterArg, %iterArg_121, %iterArg_122, %iterArg_123, %iterArg_124, %517, %519, %521, %523, %525 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
    }
    %396 = call @gammasgn(%arg2) : (tensor<2xf32>) -> tensor<2xf32>
    %397 = chlo.lgamma %arg2 : tensor<2xf32> -> tensor<2xf32>
    %398 = stablehlo.exponential %397 : tensor<2xf32>
    %399 = stablehlo.multiply %396, %398 : tensor<2xf32>
    %400 = call @gammasgn(%326) : (tensor<2xf32>) -> tensor<2xf32>
    %401 = chlo.lgamma %326 : tensor<2xf32> -> tensor<2xf32>
    %402 = stablehlo.exponential %401 : tensor<2xf32>
    %403 = stablehlo.multiply %400, %402 : tensor<2xf32>
    %404 = stablehlo.multiply %403, %399 : tensor<2xf32>
    %405 = stablehlo.add %arg0, %329 : tensor<2xf32>
    %406 = call @gammasgn(%405) : (tensor<2xf32>) -> tensor<2xf32>
    %407 = chlo.lgamma %405 : tensor<2xf32> -> tensor<2xf32>
    %408 = stablehlo.exponential %407 : tensor<2xf32>
    %409 = stablehlo.multiply %406, %408 : tensor<2xf32>
    %410 = stablehlo.add %arg1, %329 : tensor<2xf32>
    %411 = call @gammasgn(%410) : (tensor<2xf32>) -> tensor<2xf32>
    %412 = chlo.lgamma %410 : tensor<2xf32> -> tensor<2xf32>
    %413 = stablehlo.exponential %412 : tensor<2xf32>
    %414 = stablehlo.multiply %411, %413 : tensor<2xf32>
    %415 = stablehlo.multiply %409, %414 : tensor<2xf32>
    %416 = stablehlo.divide %404, %415 : tensor<2xf32>
    %417 = stablehlo.multiply %395#9, %416 : tensor<2xf32>
    %418 = stablehlo.add %arg0, %332 : tensor<2xf32>
    %419 = call @gammasgn(%418) : (tensor<2xf32>) -> tensor<2xf32>
    %420 = chlo.lgamma %418 : tensor<2xf32> -> tensor<2xf32>
    %421 = stablehlo.exponential %420 : tensor<2xf32>
    %422 = stablehlo.multiply %419, %421 : tensor<2xf32>
    %423 = stablehlo.add %arg1, %332 : tensor<2xf32>
    %424 = call @gammasgn(%423) : (tensor<2xf32>) -> tensor<2xf32>
    %425 = chlo.lgamma %423 : tensor<2xf32> -> tensor<2xf32>
    %426 = stablehlo.exponential %425 : tensor<2xf32>
    %427 = stablehlo.multiply %424, %426 : tensor<2xf32>
    %428 = stablehlo.multiply %422, %427 : tensor<2xf32>
    %429 = stablehlo.divide %399, %428 : tensor<2xf32>
    %430 = stablehlo.multiply %373#10, %429 : tensor<2xf32>
    %c_100 = stablehlo.constant dense<1> : tensor<i32>
    %431 = stablehlo.broadcast_in_dim %c_100, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %432 = stablehlo.and %337, %431 : tensor<2xi32>
    %c_101 = stablehlo.constant dense<0> : tensor<i32>
    %433 = stablehlo.broadcast_in_dim %c_101, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %434 = stablehlo.compare NE, %432, %433, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
    %435 = stablehlo.negate %430 : tensor<2xf32>
    %436 = call @_where_2(%434, %435, %430) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %437 = stablehlo.power %321, %322 : tensor<2xf32>
    %cst_102 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %438 = stablehlo.broadcast_in_dim %cst_102, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %439 = stablehlo.compare GT, %322, %438, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %440 = stablehlo.multiply %436, %437 : tensor<2xf32>
    %441 = stablehlo.add %440, %417 : tensor<2xf32>
    %442 = stablehlo.multiply %417, %437 : tensor<2xf32>
    %443 = stablehlo.add %436, %442 : tensor<2xf32>
    %444 = call @_where_2(%439, %441, %443) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %445 = call @_where_2(%375, %390, %444) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %446 = call @round(%arg1) : (tensor<2xf32>) -> tensor<2xf32>
    %447 = stablehlo.compare LT, %arg1, %arg0, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %448 = stablehlo.subtract %arg1, %446 : tensor<2xf32>
    %449 = stablehlo.abs %448 : tensor<2xf32>
    %cst_103 = stablehlo.constant dense<5.96046448E-6> : tensor<f32>
    %450 = stablehlo.broadcast_in_dim %cst_103, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %451 = stablehlo.compare LT, %449, %450, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %c_104 = stablehlo.constant dense<1> : tensor<i32>
    %452 = call @remainder(%arg2, %c_104) : (tensor<2xf32>, tensor<i32>) -> tensor<2xf32>
    %cst_105 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %453 = stablehlo.broadcast_in_dim %cst_105, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %454 = stablehlo.compare EQ, %452, %453, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %cst_106 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %455 = stablehlo.broadcast_in_dim %cst_106, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %456 = stablehlo.compare LE, %arg2, %455, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %457 = stablehlo.compare GT, %arg2, %arg1, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %458 = stablehlo.and %456, %457 : tensor<2xi1>
    %459 = stablehlo.and %454, %458 : tensor<2xi1>
    %460 = stablehlo.not %459 : tensor<2xi1>
    %461 = stablehlo.and %451, %460 : tensor<2xi1>
    %462 = stablehlo.and %447, %461 : tensor<2xi1>
    %463 = call @_where_2(%462, %arg1, %arg0) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %464 = call @_where_2(%462, %arg0, %arg1) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %465 = stablehlo.abs %463 : tensor<2xf32>
    %cst_107 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %466 = stablehlo.broadcast_in_dim %cst_107, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %467 = stablehlo.add %465, %466 : tensor<2xf32>
    %cst_108 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %468 = stablehlo.broadcast_in_dim %cst_108, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %cst_109 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %469 = stablehlo.broadcast_in_dim %cst_109, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %cst_110 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %470 = stablehlo.broadcast_in_dim %cst_110, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %471:8 = stablehlo.while(%iterArg = %465, %iterArg_121 = %arg2, %iterArg_122 = %464, %iterArg_123 = %arg3, %iterArg_124 = %468, %iterArg_125 = %467, %iterArg_126 = %469, %iterArg_127 = %470) : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
    cond {
      %498 = stablehlo.compare LT, %iterArg_124, %iterArg_125, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %c_128 = stablehlo.constant dense<false> : tensor<i1>
      %499 = stablehlo.reduce(%498 init: %c_128) applies stablehlo.or across dimensions = [0] : (tensor<2xi1>, tensor<i1>) -> tensor<i1>
      stablehlo.return %499 : tensor<i1>
    } do {
      %cst_128 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %498 = stablehlo.broadcast_in_dim %cst_128, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %499 = stablehlo.add %iterArg_124, %498 : tensor<2xf32>
      %500 = stablehlo.subtract %iterArg, %iterArg_124 : tensor<2xf32>
      %cst_129 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %501 = stablehlo.broadcast_in_dim %cst_129, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %502 = stablehlo.add %500, %501 : tensor<2xf32>
      %503 = stablehlo.negate %502 : tensor<2xf32>
      %504 = stablehlo.add %iterArg_121, %iterArg_124 : tensor<2xf32>
      %cst_130 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %505 = stablehlo.broadcast_in_dim %cst_130, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %506 = stablehlo.subtract %504, %505 : tensor<2xf32>
      %507 = stablehlo.divide %503, %506 : tensor<2xf32>
      %508 = stablehlo.add %iterArg_122, %iterArg_124 : tensor<2xf32>
      %cst_131 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %509 = stablehlo.broadcast_in_dim %cst_131, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %510 = stablehlo.subtract %508, %509 : tensor<2xf32>
      %511 = stablehlo.multiply %507, %510 : tensor<2xf32>
      %512 = stablehlo.divide %511, %iterArg_124 : tensor<2xf32>
      %513 = stablehlo.multiply %512, %iterArg_123 : tensor<2xf32>
      %514 = stablehlo.multiply %iterArg_127, %513 : tensor<2xf32>
      %515 = stablehlo.add %iterArg_126, %514 : tensor<2xf32>
      %516 = stablehlo.compare LT, %iterArg_124, %iterArg_125, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %517 = stablehlo.broadcast_in_dim %516, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %518 = stablehlo.select %517, %499, %iterArg_124 : tensor<2xi1>, tensor<2xf32>
      %519 = stablehlo.broadcast_in_dim %516, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %520 = stablehlo.select %519, %iterArg_125, %iterArg_125 : tensor<2xi1>, tensor<2xf32>
      %521 = stablehlo.broadcast_in_dim %516, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %522 = stablehlo.select %521, %515, %iterArg_126 : tensor<2xi1>, tensor<2xf32>
      %523 = stablehlo.broadcast_in_dim %516, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %524 = stablehlo.select %523, %514, %iterArg_127 : tensor<2xi1>, tensor<2xf32>
      stablehlo.return %iterArg, %iterArg_121, %iterArg_122, %iterArg_123, %518, %520, %522, %524 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
    }
    %c_111 = stablehlo.constant dense<1> : tensor<i32>
    %472 = stablehlo.broadcast_in_dim %c_111, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %473 = stablehlo.compare LT, %313, %472, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
    %c_112 = stablehlo.constant dense<2> : tensor<i32>
    %474 = stablehlo.broadcast_in_dim %c_112, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %475 = stablehlo.compare LT, %313, %474, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
    %476 = stablehlo.select %475, %445, %471#6 : tensor<2xi1>, tensor<2xf32>
    %477 = stablehlo.select %473, %317#4, %476 : tensor<2xi1>, tensor<2xf32>
    %cst_113 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %478 = stablehlo.broadcast_in_dim %cst_113, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %cst_114 = stablehlo.constant dense<0x7F800000> : tensor<f32>
    %479 = stablehlo.broadcast_in_dim %cst_114, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %c_115 = stablehlo.constant dense<3> : tensor<i32>
    %480 = stablehlo.broadcast_in_dim %c_115, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %481 = stablehlo.compare LT, %62, %480, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
    %c_116 = stablehlo.constant dense<1> : tensor<i32>
    %482 = stablehlo.broadcast_in_dim %c_116, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %483 = stablehlo.compare LT, %62, %482, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
    %c_117 = stablehlo.constant dense<2> : tensor<i32>
    %484 = stablehlo.broadcast_in_dim %c_117, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %485 = stablehlo.compare LT, %62, %484, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
    %486 = stablehlo.select %485, %479, %259 : tensor<2xi1>, tensor<2xf32>
    %487 = stablehlo.select %483, %478, %486 : tensor<2xi1>, tensor<2xf32>
    %c_118 = stablehlo.constant dense<5> : tensor<i32>
    %488 = stablehlo.broadcast_in_dim %c_118, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %489 = stablehlo.compare LT, %62, %488, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
    %c_119 = stablehlo.constant dense<4> : tensor<i32>
    %490 = stablehlo.broadcast_in_dim %c_119, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %491 = stablehlo.compare LT, %62, %490, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
    %492 = stablehlo.select %491, %261, %263 : tensor<2xi1>, tensor<2xf32>
    %c_120 = stablehlo.constant dense<6> : tensor<i32>
    %493 = stablehlo.broadcast_in_dim %c_120, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %494 = stablehlo.compare LT, %62, %493, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
    %495 = stablehlo.select %494, %282, %477 : tensor<2xi1>, tensor<2xf32>
    %496 = stablehlo.select %489, %492, %495 : tensor<2xi1>, tensor<2xf32>
    %497 = stablehlo.select %481, %487, %496 : tensor<2xi1>, tensor<2xf32>
    return %497 : tensor<2xf32>
  }
  func.func private @round(%arg0: tensor<2xf32>) -> tensor<2xf32> {
    %0 = stablehlo.round_nearest_even %arg0 : tensor<2xf32>
    return %0 : tensor<2xf32>
  }
  func.func private @remainder(%arg0: tensor<2xf32>, %arg1: tensor<i32>) -> tensor<2xf32> {
    %0 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<f32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %2 = stablehlo.remainder %arg0, %1 : tensor<2xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %3 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %4 = stablehlo.compare NE, %2, %3, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %5 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %6 = stablehlo.compare LT, %2, %5, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.compare LT, %0, %cst_1, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %8 = stablehlo.broadcast_in_dim %7, dims = [] : (tensor<i1>) -> tensor<2xi1>
    %9 = stablehlo.compare NE, %6, %8, UNSIGNED : (tensor<2xi1>, tensor<2xi1>) -> tensor<2xi1>
    %10 = stablehlo.and %9, %4 : tensor<2xi1>
    %11 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %12 = stablehlo.add %2, %11 : tensor<2xf32>
    %13 = stablehlo.select %10, %12, %2 : tensor<2xi1>, tensor<2xf32>
    return %13 : tensor<2xf32>
  }
  func.func private @_where(%arg0: tensor<2xi1>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<2xi32> {
    %0 = stablehlo.broadcast_in_dim %arg2, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %1 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %2 = stablehlo.select %arg0, %1, %0 : tensor<2xi1>, tensor<2xi32>
    return %2 : tensor<2xi32>
  }
  func.func private @_where_0(%arg0: tensor<2xi1>, %arg1: tensor<i32>, %arg2: tensor<2xi32>) -> tensor<2xi32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %1 = stablehlo.select %arg0, %0, %arg2 : tensor<2xi1>, tensor<2xi32>
    return %1 : tensor<2xi32>
  }
  func.func private @_where_1(%arg0: tensor<2xi1>, %arg1: tensor<2xi32>, %arg2: tensor<2xi32>) -> tensor<2xi32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<2xi1>, tensor<2xi32>
    return %0 : tensor<2xi32>
  }
  func.func private @_where_2(%arg0: tensor<2xi1>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>) -> tensor<2xf32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<2xi1>, tensor<2xf32>
    return %0 : tensor<2xf32>
  }
  func.func private @_where_3(%arg0: tensor<2xi1>, %arg1: tensor<2xf32>, %arg2: tensor<f32>) -> tensor<2xf32> {
    %0 = stablehlo.broadcast_in_dim %arg2, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %1 = stablehlo.select %arg0, %arg1, %0 : tensor<2xi1>, tensor<2xf32>
    return %1 : tensor<2xf32>
  }
  func.func private @_where_4(%arg0: tensor<2xi1>, %arg1: tensor<f32>, %arg2: tensor<2xf32>) -> tensor<2xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %1 = stablehlo.select %arg0, %0, %arg2 : tensor<2xi1>, tensor<2xf32>
    return %1 : tensor<2xf32>
  }
  func.func private @gammasgn(%arg0: tensor<2xf32>) -> tensor<2xf32> {
    %0 = stablehlo.floor %arg0 : tensor<2xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %2 = stablehlo.compare LT, %arg0, %1, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %3 = stablehlo.compare EQ, %arg0, %0, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %4 = stablehlo.and %2, %3 : tensor<2xi1>
    %5 = stablehlo.compare NE, %arg0, %arg0, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %6 = stablehlo.or %4, %5 : tensor<2xi1>
    %c = stablehlo.constant dense<2> : tensor<i32>
    %7 = call @remainder_5(%0, %c) : (tensor<2xf32>, tensor<i32>) -> tensor<2xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %8 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %9 = stablehlo.compare NE, %7, %8, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %10 = stablehlo.and %2, %9 : tensor<2xi1>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %11 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %12 = stablehlo.compare EQ, %arg0, %11, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %13 = call @signbit(%arg0) : (tensor<2xf32>) -> tensor<2xi1>
    %14 = stablehlo.and %12, %13 : tensor<2xi1>
    %15 = stablehlo.or %10, %14 : tensor<2xi1>
    %c_2 = stablehlo.constant dense<false> : tensor<i1>
    %16 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i1>) -> tensor<2xi1>
    %17 = stablehlo.broadcast_in_dim %16, dims = [0] : (tensor<2xi1>) -> tensor<2x1xi1>
    %18 = stablehlo.broadcast_in_dim %6, dims = [0] : (tensor<2xi1>) -> tensor<2x1xi1>
    %19 = stablehlo.broadcast_in_dim %15, dims = [0] : (tensor<2xi1>) -> tensor<2x1xi1>
    %20 = stablehlo.concatenate %17, %18, %19, dim = 1 : (tensor<2x1xi1>, tensor<2x1xi1>, tensor<2x1xi1>) -> tensor<2x3xi1>
    %21 = call @argmax(%20) : (tensor<2x3xi1>) -> tensor<2xi32>
    %cst_3 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %22 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %cst_4 = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %23 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %cst_5 = stablehlo.constant dense<-1.000000e+00> : tensor<f32>
    %24 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %c_6 = stablehlo.constant dense<1> : tensor<i32>
    %25 = stablehlo.broadcast_in_dim %c_6, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %26 = stablehlo.compare LT, %21, %25, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
    %c_7 = stablehlo.constant dense<2> : tensor<i32>
    %27 = stablehlo.broadcast_in_dim %c_7, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %28 = stablehlo.compare LT, %21, %27, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
    %29 = stablehlo.select %28, %23, %24 : tensor<2xi1>, tensor<2xf32>
    %30 = stablehlo.select %26, %22, %29 : tensor<2xi1>, tensor<2xf32>
    return %30 : tensor<2xf32>
  }
  func.func private @remainder_5(%arg0: tensor<2xf32>, %arg1: tensor<i32>) -> tensor<2xf32> {
    %0 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<f32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %2 = stablehlo.remainder %arg0, %1 : tensor<2xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %3 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %4 = stablehlo.compare NE, %2, %3, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %5 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %6 = stablehlo.compare LT, %2, %5, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.compare LT, %0, %cst_1, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %8 = stablehlo.broadcast_in_dim %7, dims = [] : (tensor<i1>) -> tensor<2xi1>
    %9 = stablehlo.compare NE, %6, %8, UNSIGNED : (tensor<2xi1>, tensor<2xi1>) -> tensor<2xi1>
    %10 = stablehlo.and %9, %4 : tensor<2xi1>
    %11 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %12 = stablehlo.add %2, %11 : tensor<2xf32>
    %13 = stablehlo.select %10, %12, %2 : tensor<2xi1>, tensor<2xf32>
    return %13 : tensor<2xf32>
  }
  func.func private @signbit(%arg0: tensor<2xf32>) -> tensor<2xi1> {
    %0 = stablehlo.bitcast_convert %arg0 : (tensor<2xf32>) -> tensor<2xi32>
    %c = stablehlo.constant dense<31> : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %2 = stablehlo.shift_right_arithmetic %0, %1 : tensor<2xi32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %3 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %4 = stablehlo.compare NE, %2, %3, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
    %5 = stablehlo.convert %4 : tensor<2xi1>
    return %5 : tensor<2xi1>
  }
  func.func private @argmax(%arg0: tensor<2x3xi1>) -> tensor<2xi32> {
    %0 = stablehlo.iota dim = 1 : tensor<2x3xi32>
    %c = stablehlo.constant dense<false> : tensor<i1>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %1:2 = stablehlo.reduce(%arg0 init: %c), (%0 init: %c_0) across dimensions = [1] : (tensor<2x3xi1>, tensor<2x3xi32>, tensor<i1>, tensor<i32>) -> (tensor<2xi1>, tensor<2xi32>)
     reducer(%arg1: tensor<i1>, %arg3: tensor<i1>) (%arg2: tensor<i32>, %arg4: tensor<i32>)  {
      %2 = stablehlo.compare GT, %arg1, %arg3, UNSIGNED : (tensor<i1>, tensor<i1>) -> tensor<i1>
      %3 = stablehlo.compare NE, %arg1, %arg1, UNSIGNED : (tensor<i1>, tensor<i1>) -> tensor<i1>
      %4 = stablehlo.or %2, %3 : tensor<i1>
      %5 = stablehlo.compare EQ, %arg1, %arg3, UNSIGNED : (tensor<i1>, tensor<i1>) -> tensor<i1>
      %6 = stablehlo.compare LT, %arg2, %arg4, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %7 = stablehlo.and %5, %6 : tensor<i1>
      %8 = stablehlo.or %4, %7 : tensor<i1>
      %9 = stablehlo.select %4, %arg1, %arg3 : tensor<i1>, tensor<i1>
      %10 = stablehlo.select %8, %arg2, %arg4 : tensor<i1>, tensor<i32>
      stablehlo.return %9, %10 : tensor<i1>, tensor<i32>
    }
    return %1#1 : tensor<2xi32>
  }
}
'''
import os, subprocess, tempfile
os.environ["PATH"] = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]

def run(*inputs):
    with tempfile.TemporaryDirectory() as folder:
        def call(*words, **options):
            if subprocess.run(words, cwd=folder, **options).returncode:
                sys.exit(f"{words[0]} failed")

        call("iree-compile", "-", *['--iree-input-type=stablehlo', '--iree-hal-target-device=local', '--iree-hal-local-target-device-backends=llvm-cpu', '--iree-llvmcpu-target-cpu=host', '--iree-input-demote-f64-to-f32=false'], "-o", "module.vmfb", input=MODULE.encode())
        for index in (0, 1, 2, 3):
            inputs[index].tofile(f"{folder}/input{index}.bin")
        call("iree-run-module", *['--module=module.vmfb', '--device=local-task', '--function=main', '--input=2xf32=@input0.bin', '--input=2xf32=@input1.bin', '--input=2xf32=@input2.bin', '--input=2xf32=@input3.bin', '--output=@output0.bin'])
        read = lambda i, dtype, shape: np.fromfile(f"{folder}/output{i}.bin", dtype).reshape(shape)
        return [read(index, *kind) for index, kind in enumerate((('float32', (2,)),))]

inputs = [
    np.array([1.0, 1.0], 'float32'),  # a
    np.array([1.0, 1.0], 'float32'),  # b
    np.array([1.0, 1.0], 'float32'),  # c
    np.array([0.0, 0.0], 'float32'),  # x
]
outputs = run(*inputs)
print("It runs.")
