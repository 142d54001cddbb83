# Finding: hyp2f1 float32 jit: wrong infinity
# Seen with IREE 3.14.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, llvm-cpu (local-task).
# iree-compile hyp2f1-float32-ee01.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o hyp2f1-float32-ee01.vmfb
# iree-run-module --module=hyp2f1-float32-ee01.vmfb --device=local-task --function=main '--input=1x2xf32=300.0 1.0' '--input=1x2xf32=1.0 1.0' '--input=1x2xf32=2.0 1.0' --input=1x1xf32=0.2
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
  func.func public @main(%arg0: tensor<1x2xf32>, %arg1: tensor<1x2xf32>, %arg2: tensor<1x2xf32>, %arg3: tensor<1x1xf32>) -> (tensor<1x2xf32> {jax.result_info = "result[0]"}) {
    %0 = call @hyp2f1(%arg0, %arg1, %arg2, %arg3) : (tensor<1x2xf32>, tensor<1x2xf32>, tensor<1x2xf32>, tensor<1x1xf32>) -> tensor<1x2xf32>
    return %0 : tensor<1x2xf32>
  }
  func.func private @hyp2f1(%arg0: tensor<1x2xf32>, %arg1: tensor<1x2xf32>, %arg2: tensor<1x2xf32>, %arg3: tensor<1x1xf32>) -> tensor<1x2xf32> {
    %0 = stablehlo.reshape %arg0 : (tensor<1x2xf32>) -> tensor<2xf32>
    %1 = stablehlo.reshape %arg1 : (tensor<1x2xf32>) -> tensor<2xf32>
    %2 = stablehlo.reshape %arg2 : (tensor<1x2xf32>) -> tensor<2xf32>
    %3 = stablehlo.reshape %arg3 : (tensor<1x1xf32>) -> tensor<f32>
    %4 = stablehlo.subtract %2, %0 : tensor<2xf32>
    %5 = stablehlo.subtract %4, %1 : tensor<2xf32>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %6 = stablehlo.subtract %cst, %3 : tensor<f32>
    %7 = stablehlo.subtract %2, %0 : tensor<2xf32>
    %8 = stablehlo.subtract %2, %1 : tensor<2xf32>
    %9 = call @round(%5) : (tensor<2xf32>) -> tensor<2xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %10 = stablehlo.compare EQ, %3, %cst_0, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %11 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %12 = stablehlo.compare EQ, %0, %11, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %13 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %14 = stablehlo.compare EQ, %1, %13, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %15 = stablehlo.or %12, %14 : tensor<2xi1>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %16 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %17 = stablehlo.compare NE, %2, %16, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %18 = stablehlo.and %15, %17 : tensor<2xi1>
    %19 = stablehlo.broadcast_in_dim %10, dims = [] : (tensor<i1>) -> tensor<2xi1>
    %20 = stablehlo.or %19, %18 : tensor<2xi1>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %21 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %22 = stablehlo.compare EQ, %2, %21, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %23 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %24 = stablehlo.compare LT, %2, %23, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %c = stablehlo.constant dense<1> : tensor<i32>
    %25 = call @remainder(%2, %c) : (tensor<2xf32>, tensor<i32>) -> tensor<2xf32>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %26 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %27 = stablehlo.compare EQ, %25, %26, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %28 = stablehlo.and %24, %27 : tensor<2xi1>
    %29 = stablehlo.or %22, %28 : tensor<2xi1>
    %cst_7 = stablehlo.constant dense<-1.000000e+00> : tensor<f32>
    %30 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %31 = stablehlo.compare LE, %5, %30, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %32 = stablehlo.subtract %5, %9 : tensor<2xf32>
    %33 = stablehlo.abs %32 : tensor<2xf32>
    %cst_8 = stablehlo.constant dense<5.96046448E-6> : tensor<f32>
    %34 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %35 = stablehlo.compare GE, %33, %34, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %cst_9 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %36 = stablehlo.compare LT, %6, %cst_9, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %37 = stablehlo.broadcast_in_dim %36, dims = [] : (tensor<i1>) -> tensor<2xi1>
    %38 = stablehlo.and %35, %37 : tensor<2xi1>
    %39 = stablehlo.not %38 : tensor<2xi1>
    %40 = stablehlo.and %31, %39 : tensor<2xi1>
    %cst_10 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %41 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %42 = stablehlo.compare LE, %5, %41, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %cst_11 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %43 = stablehlo.compare EQ, %3, %cst_11, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %44 = stablehlo.broadcast_in_dim %43, dims = [] : (tensor<i1>) -> tensor<2xi1>
    %45 = stablehlo.and %42, %44 : tensor<2xi1>
    %cst_12 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %46 = stablehlo.compare LT, %3, %cst_12, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %47 = stablehlo.compare EQ, %1, %2, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %48 = stablehlo.broadcast_in_dim %46, dims = [] : (tensor<i1>) -> tensor<2xi1>
    %49 = stablehlo.and %48, %47 : tensor<2xi1>
    %cst_13 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %50 = stablehlo.compare LT, %3, %cst_13, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %51 = stablehlo.compare EQ, %0, %2, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %52 = stablehlo.broadcast_in_dim %50, dims = [] : (tensor<i1>) -> tensor<2xi1>
    %53 = stablehlo.and %52, %51 : tensor<2xi1>
    %cst_14 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %54 = stablehlo.compare GT, %3, %cst_14, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_15 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %55 = stablehlo.compare EQ, %3, %cst_15, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %c_16 = stablehlo.constant dense<5> : tensor<i32>
    %c_17 = stablehlo.constant dense<6> : tensor<i32>
    %56 = call @_where(%55, %c_16, %c_17) : (tensor<i1>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %c_18 = stablehlo.constant dense<1> : tensor<i32>
    %57 = call @_where(%54, %c_18, %56) : (tensor<i1>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %c_19 = stablehlo.constant dense<4> : tensor<i32>
    %58 = call @_where_0(%53, %c_19, %57) : (tensor<2xi1>, tensor<i32>, tensor<i32>) -> tensor<2xi32>
    %c_20 = stablehlo.constant dense<3> : tensor<i32>
    %59 = call @_where_1(%49, %c_20, %58) : (tensor<2xi1>, tensor<i32>, tensor<2xi32>) -> tensor<2xi32>
    %c_21 = stablehlo.constant dense<1> : tensor<i32>
    %60 = call @_where_1(%45, %c_21, %59) : (tensor<2xi1>, tensor<i32>, tensor<2xi32>) -> tensor<2xi32>
    %c_22 = stablehlo.constant dense<2> : tensor<i32>
    %61 = call @_where_1(%40, %c_22, %60) : (tensor<2xi1>, tensor<i32>, tensor<2xi32>) -> tensor<2xi32>
    %c_23 = stablehlo.constant dense<1> : tensor<i32>
    %62 = call @_where_1(%29, %c_23, %61) : (tensor<2xi1>, tensor<i32>, tensor<2xi32>) -> tensor<2xi32>
    %c_24 = stablehlo.constant dense<0> : tensor<i32>
    %63 = call @_where_1(%20, %c_24, %62) : (tensor<2xi1>, tensor<i32>, tensor<2xi32>) -> tensor<2xi32>
    %64 = stablehlo.broadcast_in_dim %6, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %65 = stablehlo.power %64, %5 : tensor<2xf32>
    %66 = stablehlo.subtract %2, %7 : tensor<2xf32>
    %67 = stablehlo.subtract %66, %8 : tensor<2xf32>
    %68 = call @round(%7) : (tensor<2xf32>) -> tensor<2xf32>
    %69 = call @round(%8) : (tensor<2xf32>) -> tensor<2xf32>
    %70 = call @round(%67) : (tensor<2xf32>) -> tensor<2xf32>
    %cst_25 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %71 = stablehlo.broadcast_in_dim %cst_25, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %72 = stablehlo.compare LE, %7, %71, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %73 = stablehlo.subtract %7, %68 : tensor<2xf32>
    %74 = stablehlo.abs %73 : tensor<2xf32>
    %cst_26 = stablehlo.constant dense<5.96046448E-6> : tensor<f32>
    %75 = stablehlo.broadcast_in_dim %cst_26, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %76 = stablehlo.compare LT, %74, %75, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %77 = stablehlo.and %72, %76 : tensor<2xi1>
    %cst_27 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %78 = stablehlo.broadcast_in_dim %cst_27, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %79 = stablehlo.compare LE, %8, %78, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %80 = stablehlo.subtract %8, %69 : tensor<2xf32>
    %81 = stablehlo.abs %80 : tensor<2xf32>
    %cst_28 = stablehlo.constant dense<5.96046448E-6> : tensor<f32>
    %82 = stablehlo.broadcast_in_dim %cst_28, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %83 = stablehlo.compare LT, %81, %82, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %84 = stablehlo.and %79, %83 : tensor<2xi1>
    %85 = stablehlo.or %77, %84 : tensor<2xi1>
    %86 = stablehlo.not %85 : tensor<2xi1>
    %cst_29 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %87 = stablehlo.compare GT, %3, %cst_29, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %88 = stablehlo.broadcast_in_dim %87, dims = [] : (tensor<i1>) -> tensor<2xi1>
    %89 = stablehlo.and %88, %86 : tensor<2xi1>
    %90 = stablehlo.subtract %67, %70 : tensor<2xf32>
    %91 = stablehlo.abs %90 : tensor<2xf32>
    %cst_30 = stablehlo.constant dense<5.96046448E-6> : tensor<f32>
    %92 = stablehlo.broadcast_in_dim %cst_30, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %93 = stablehlo.compare GE, %91, %92, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %c_31 = stablehlo.constant dense<0> : tensor<i32>
    %c_32 = stablehlo.constant dense<1> : tensor<i32>
    %94 = call @_where_0(%93, %c_31, %c_32) : (tensor<2xi1>, tensor<i32>, tensor<i32>) -> tensor<2xi32>
    %c_33 = stablehlo.constant dense<2> : tensor<i32>
    %c_34 = stablehlo.constant dense<0> : tensor<i32>
    %95 = call @_where_0(%85, %c_33, %c_34) : (tensor<2xi1>, tensor<i32>, tensor<i32>) -> tensor<2xi32>
    %96 = call @_where_2(%89, %94, %95) : (tensor<2xi1>, tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    %cst_35 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %97 = stablehlo.broadcast_in_dim %cst_35, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %cst_36 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %98 = stablehlo.broadcast_in_dim %cst_36, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %cst_37 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %99 = stablehlo.broadcast_in_dim %cst_37, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %100:7 = stablehlo.while(%iterArg = %7, %iterArg_121 = %8, %iterArg_122 = %2, %iterArg_123 = %3, %iterArg_124 = %97, %iterArg_125 = %98, %iterArg_126 = %99) : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<f32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
    cond {
      %cst_127 = stablehlo.constant dense<2.500000e+02> : tensor<f32>
      %507 = stablehlo.broadcast_in_dim %cst_127, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %508 = stablehlo.compare LT, %iterArg_125, %507, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %509 = stablehlo.abs %iterArg_126 : tensor<2xf32>
      %510 = stablehlo.abs %iterArg_124 : tensor<2xf32>
      %cst_128 = stablehlo.constant dense<1.1920929E-7> : tensor<f32>
      %511 = stablehlo.broadcast_in_dim %cst_128, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %512 = stablehlo.multiply %511, %510 : tensor<2xf32>
      %513 = stablehlo.compare GT, %509, %512, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %514 = stablehlo.and %508, %513 : tensor<2xi1>
      %c_129 = stablehlo.constant dense<false> : tensor<i1>
      %515 = stablehlo.reduce(%514 init: %c_129) applies stablehlo.or across dimensions = [0] : (tensor<2xi1>, tensor<i1>) -> tensor<i1>
      stablehlo.return %515 : tensor<i1>
    } do {
      %507 = stablehlo.add %iterArg_124, %iterArg_126 : tensor<2xf32>
      %508 = stablehlo.add %iterArg, %iterArg_125 : tensor<2xf32>
      %cst_127 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %509 = stablehlo.broadcast_in_dim %cst_127, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %510 = stablehlo.subtract %508, %509 : tensor<2xf32>
      %511 = stablehlo.add %iterArg_121, %iterArg_125 : tensor<2xf32>
      %cst_128 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %512 = stablehlo.broadcast_in_dim %cst_128, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %513 = stablehlo.subtract %511, %512 : tensor<2xf32>
      %514 = stablehlo.multiply %510, %513 : tensor<2xf32>
      %515 = stablehlo.add %iterArg_122, %iterArg_125 : tensor<2xf32>
      %cst_129 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %516 = stablehlo.broadcast_in_dim %cst_129, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %517 = stablehlo.subtract %515, %516 : tensor<2xf32>
      %518 = stablehlo.divide %514, %517 : tensor<2xf32>
      %519 = stablehlo.divide %518, %iterArg_125 : tensor<2xf32>
      %520 = stablehlo.broadcast_in_dim %iterArg_123, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %521 = stablehlo.multiply %519, %520 : tensor<2xf32>
      %522 = stablehlo.multiply %iterArg_126, %521 : tensor<2xf32>
      %cst_130 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %523 = stablehlo.broadcast_in_dim %cst_130, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %524 = stablehlo.add %iterArg_125, %523 : tensor<2xf32>
      %cst_131 = stablehlo.constant dense<2.500000e+02> : tensor<f32>
      %525 = stablehlo.broadcast_in_dim %cst_131, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %526 = stablehlo.compare LT, %iterArg_125, %525, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %527 = stablehlo.abs %iterArg_126 : tensor<2xf32>
      %528 = stablehlo.abs %iterArg_124 : tensor<2xf32>
      %cst_132 = stablehlo.constant dense<1.1920929E-7> : tensor<f32>
      %529 = stablehlo.broadcast_in_dim %cst_132, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %530 = stablehlo.multiply %529, %528 : tensor<2xf32>
      %531 = stablehlo.compare GT, %527, %530, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %532 = stablehlo.and %526, %531 : tensor<2xi1>
      %533 = stablehlo.broadcast_in_dim %532, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %534 = stablehlo.select %533, %507, %iterArg_124 : tensor<2xi1>, tensor<2xf32>
      %535 = stablehlo.broadcast_in_dim %532, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %536 = stablehlo.select %535, %524, %iterArg_125 : tensor<2xi1>, tensor<2xf32>
      %537 = stablehlo.broadcast_in_dim %532, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %538 = stablehlo.select %537, %522, %iterArg_126 : tensor<2xi1>, tensor<2xf32>
      stablehlo.return %iterArg, %iterArg_121, %iterArg_122, %iterArg_123, %534, %536, %538 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<f32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
    }
    %101 = stablehlo.subtract %2, %7 : tensor<2xf32>
    %102 = stablehlo.subtract %101, %8 : tensor<2xf32>
    %cst_38 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %103 = stablehlo.subtract %cst_38, %3 : tensor<f32>
    %104 = call @round(%102) : (tensor<2xf32>) -> tensor<2xf32>
    %cst_39 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %105 = stablehlo.broadcast_in_dim %cst_39, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %106 = stablehlo.compare GE, %104, %105, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %107 = stablehlo.negate %102 : tensor<2xf32>
    %108 = call @_where_3(%106, %102, %107) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %cst_40 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %109 = stablehlo.broadcast_in_dim %cst_40, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %110 = stablehlo.compare GE, %104, %109, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %cst_41 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %111 = call @_where_4(%110, %102, %cst_41) : (tensor<2xi1>, tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
    %cst_42 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %112 = stablehlo.broadcast_in_dim %cst_42, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %113 = stablehlo.compare GE, %104, %112, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %cst_43 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %114 = call @_where_5(%113, %cst_43, %102) : (tensor<2xi1>, tensor<f32>, tensor<2xf32>) -> tensor<2xf32>
    %cst_44 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %115 = stablehlo.broadcast_in_dim %cst_44, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %116 = stablehlo.compare GE, %104, %115, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %117 = stablehlo.negate %104 : tensor<2xf32>
    %118 = call @_where_3(%116, %104, %117) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %119 = stablehlo.convert %118 : (tensor<2xf32>) -> tensor<2xi32>
    %120 = stablehlo.log %103 : tensor<f32>
    %cst_45 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %121 = chlo.digamma %cst_45 : tensor<f32> -> tensor<f32>
    %cst_46 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %122 = stablehlo.broadcast_in_dim %cst_46, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %123 = stablehlo.add %122, %108 : tensor<2xf32>
    %124 = chlo.digamma %123 : tensor<2xf32> -> tensor<2xf32>
    %125 = stablehlo.convert %121 : tensor<f32>
    %126 = stablehlo.broadcast_in_dim %125, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %127 = stablehlo.add %126, %124 : tensor<2xf32>
    %128 = stablehlo.add %7, %111 : tensor<2xf32>
    %129 = chlo.digamma %128 : tensor<2xf32> -> tensor<2xf32>
    %130 = stablehlo.subtract %127, %129 : tensor<2xf32>
    %131 = stablehlo.add %8, %111 : tensor<2xf32>
    %132 = chlo.digamma %131 : tensor<2xf32> -> tensor<2xf32>
    %133 = stablehlo.subtract %130, %132 : tensor<2xf32>
    %134 = stablehlo.broadcast_in_dim %120, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %135 = stablehlo.subtract %133, %134 : tensor<2xf32>
    %cst_47 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %136 = stablehlo.broadcast_in_dim %cst_47, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %137 = stablehlo.add %108, %136 : tensor<2xf32>
    %138 = call @gammasgn(%137) : (tensor<2xf32>) -> tensor<2xf32>
    %139 = chlo.lgamma %137 : tensor<2xf32> -> tensor<2xf32>
    %140 = stablehlo.exponential %139 : tensor<2xf32>
    %141 = stablehlo.multiply %138, %140 : tensor<2xf32>
    %142 = stablehlo.divide %135, %141 : tensor<2xf32>
    %143 = stablehlo.add %7, %111 : tensor<2xf32>
    %144 = stablehlo.add %8, %111 : tensor<2xf32>
    %145 = stablehlo.multiply %143, %144 : tensor<2xf32>
    %146 = stablehlo.broadcast_in_dim %103, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %147 = stablehlo.multiply %145, %146 : tensor<2xf32>
    %cst_48 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %148 = stablehlo.broadcast_in_dim %cst_48, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %149 = stablehlo.add %108, %148 : tensor<2xf32>
    %150 = call @gammasgn(%149) : (tensor<2xf32>) -> tensor<2xf32>
    %151 = chlo.lgamma %149 : tensor<2xf32> -> tensor<2xf32>
    %152 = stablehlo.exponential %151 : tensor<2xf32>
    %153 = stablehlo.multiply %150, %152 : tensor<2xf32>
    %154 = stablehlo.divide %147, %153 : tensor<2xf32>
    %cst_49 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %155 = stablehlo.broadcast_in_dim %cst_49, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %cst_50 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %156 = stablehlo.broadcast_in_dim %cst_50, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %157:11 = stablehlo.while(%iterArg = %7, %iterArg_121 = %120, %iterArg_122 = %8, %iterArg_123 = %111, %iterArg_124 = %108, %iterArg_125 = %103, %iterArg_126 = %154, %iterArg_127 = %142, %iterArg_128 = %155, %iterArg_129 = %156, %iterArg_130 = %142) : tensor<2xf32>, tensor<f32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<f32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
    cond {
      %cst_131 = stablehlo.constant dense<2.500000e+02> : tensor<f32>
      %507 = stablehlo.broadcast_in_dim %cst_131, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %508 = stablehlo.compare LT, %iterArg_129, %507, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %509 = stablehlo.abs %iterArg_127 : tensor<2xf32>
      %510 = stablehlo.abs %iterArg_130 : tensor<2xf32>
      %cst_132 = stablehlo.constant dense<1.1920929E-7> : tensor<f32>
      %511 = stablehlo.broadcast_in_dim %cst_132, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %512 = stablehlo.multiply %511, %510 : tensor<2xf32>
      %513 = stablehlo.compare GE, %509, %512, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %514 = stablehlo.and %508, %513 : tensor<2xi1>
      %c_133 = stablehlo.constant dense<false> : tensor<i1>
      %515 = stablehlo.reduce(%514 init: %c_133) applies stablehlo.or across dimensions = [0] : (tensor<2xi1>, tensor<i1>) -> tensor<i1>
      stablehlo.return %515 : tensor<i1>
    } do {
      %cst_131 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %507 = stablehlo.broadcast_in_dim %cst_131, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %508 = stablehlo.add %507, %iterArg_129 : tensor<2xf32>
      %509 = chlo.digamma %508 : tensor<2xf32> -> tensor<2xf32>
      %cst_132 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %510 = stablehlo.broadcast_in_dim %cst_132, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %511 = stablehlo.add %510, %iterArg_129 : tensor<2xf32>
      %512 = stablehlo.add %511, %iterArg_124 : tensor<2xf32>
      %513 = chlo.digamma %512 : tensor<2xf32> -> tensor<2xf32>
      %514 = stablehlo.add %509, %513 : tensor<2xf32>
      %515 = stablehlo.add %iterArg, %iterArg_129 : tensor<2xf32>
      %516 = stablehlo.add %515, %iterArg_123 : tensor<2xf32>
      %517 = chlo.digamma %516 : tensor<2xf32> -> tensor<2xf32>
      %518 = stablehlo.subtract %514, %517 : tensor<2xf32>
      %519 = stablehlo.add %iterArg_122, %iterArg_129 : tensor<2xf32>
      %520 = stablehlo.add %519, %iterArg_123 : tensor<2xf32>
      %521 = chlo.digamma %520 : tensor<2xf32> -> tensor<2xf32>
      %522 = stablehlo.subtract %518, %521 : tensor<2xf32>
      %523 = stablehlo.broadcast_in_dim %iterArg_121, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %524 = stablehlo.subtract %522, %523 : tensor<2xf32>
      %525 = stablehlo.multiply %iterArg_126, %524 : tensor<2xf32>
      %526 = stablehlo.add %iterArg_130, %525 : tensor<2xf32>
      %527 = stablehlo.add %iterArg, %iterArg_129 : tensor<2xf32>
      %528 = stablehlo.add %527, %iterArg_123 : tensor<2xf32>
      %529 = stablehlo.broadcast_in_dim %iterArg_125, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %530 = stablehlo.multiply %529, %528 : tensor<2xf32>
      %cst_133 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %531 = stablehlo.broadcast_in_dim %cst_133, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %532 = stablehlo.add %iterArg_129, %531 : tensor<2xf32>
      %533 = stablehlo.divide %530, %532 : tensor<2xf32>
      %534 = stablehlo.multiply %iterArg_126, %533 : tensor<2xf32>
      %535 = stablehlo.add %iterArg_122, %iterArg_129 : tensor<2xf32>
      %536 = stablehlo.add %535, %iterArg_123 : tensor<2xf32>
      %cst_134 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %537 = stablehlo.broadcast_in_dim %cst_134, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %538 = stablehlo.add %iterArg_129, %537 : tensor<2xf32>
      %539 = stablehlo.add %538, %iterArg_124 : tensor<2xf32>
      %540 = stablehlo.divide %536, %539 : tensor<2xf32>
      %541 = stablehlo.multiply %534, %540 : tensor<2xf32>
      %cst_135 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %542 = stablehlo.broadcast_in_dim %cst_135, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %543 = stablehlo.add %iterArg_129, %542 : tensor<2xf32>
      %cst_136 = stablehlo.constant dense<2.500000e+02> : tensor<f32>
      %544 = stablehlo.broadcast_in_dim %cst_136, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %545 = stablehlo.compare LT, %iterArg_129, %544, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %546 = stablehlo.abs %iterArg_127 : tensor<2xf32>
      %547 = stablehlo.abs %iterArg_130 : tensor<2xf32>
      %cst_137 = stablehlo.constant dense<1.1920929E-7> : tensor<f32>
      %548 = stablehlo.broadcast_in_dim %cst_137, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %549 = stablehlo.multiply %548, %547 : tensor<2xf32>
      %550 = stablehlo.compare GE, %546, %549, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %551 = stablehlo.and %545, %550 : tensor<2xi1>
      %552 = stablehlo.broadcast_in_dim %551, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %553 = stablehlo.select %552, %541, %iterArg_126 : tensor<2xi1>, tensor<2xf32>
      %554 = stablehlo.broadcast_in_dim %551, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %555 = stablehlo.select %554, %525, %iterArg_127 : tensor<2xi1>, tensor<2xf32>
      %556 = stablehlo.broadcast_in_dim %551, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %557 = stablehlo.select %556, %524, %iterArg_128 : tensor<2xi1>, tensor<2xf32>
      %558 = stablehlo.broadcast_in_dim %551, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %559 = stablehlo.select %558, %543, %iterArg_129 : tensor<2xi1>, tensor<2xf32>
      %560 = stablehlo.broadcast_in_dim %551, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %561 = stablehlo.select %560, %526, %iterArg_130 : tensor<2xi1>, tensor<2xf32>
      stablehlo.return %iterArg, %iterArg_121, %iterArg_122, %iterArg_123, %iterArg_124, %iterArg_125, %553, %555, %557, %559, %561 : tensor<2xf32>, tensor<f32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<f32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
    }
    %cst_51 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %158 = stablehlo.broadcast_in_dim %cst_51, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %159 = stablehlo.compare EQ, %104, %158, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %160 = call @gammasgn(%2) : (tensor<2xf32>) -> tensor<2xf32>
    %161 = chlo.lgamma %2 : tensor<2xf32> -> tensor<2xf32>
    %162 = stablehlo.exponential %161 : tensor<2xf32>
    %163 = stablehlo.multiply %160, %162 : tensor<2xf32>
    %164 = stablehlo.multiply %157#10, %163 : tensor<2xf32>
    %165 = call @gammasgn(%7) : (tensor<2xf32>) -> tensor<2xf32>
    %166 = chlo.lgamma %7 : tensor<2xf32> -> tensor<2xf32>
    %167 = stablehlo.exponential %166 : tensor<2xf32>
    %168 = stablehlo.multiply %165, %167 : tensor<2xf32>
    %169 = call @gammasgn(%8) : (tensor<2xf32>) -> tensor<2xf32>
    %170 = chlo.lgamma %8 : tensor<2xf32> -> tensor<2xf32>
    %171 = stablehlo.exponential %170 : tensor<2xf32>
    %172 = stablehlo.multiply %169, %171 : tensor<2xf32>
    %173 = stablehlo.multiply %168, %172 : tensor<2xf32>
    %174 = stablehlo.divide %164, %173 : tensor<2xf32>
    %c_52 = stablehlo.constant dense<1> : tensor<i32>
    %175 = stablehlo.broadcast_in_dim %c_52, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %cst_53 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %176 = stablehlo.broadcast_in_dim %cst_53, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %cst_54 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %177 = stablehlo.broadcast_in_dim %cst_54, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %cst_55 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %178 = stablehlo.broadcast_in_dim %cst_55, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %179:10 = stablehlo.while(%iterArg = %7, %iterArg_121 = %8, %iterArg_122 = %114, %iterArg_123 = %108, %iterArg_124 = %103, %iterArg_125 = %175, %iterArg_126 = %119, %iterArg_127 = %176, %iterArg_128 = %177, %iterArg_129 = %178) : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<f32>, tensor<2xi32>, tensor<2xi32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
    cond {
      %507 = stablehlo.compare LT, %iterArg_125, %iterArg_126, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
      %c_130 = stablehlo.constant dense<false> : tensor<i1>
      %508 = stablehlo.reduce(%507 init: %c_130) applies stablehlo.or across dimensions = [0] : (tensor<2xi1>, tensor<i1>) -> tensor<i1>
      stablehlo.return %508 : tensor<i1>
    } do {
      %c_130 = stablehlo.constant dense<1> : tensor<i32>
      %507 = stablehlo.broadcast_in_dim %c_130, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %508 = stablehlo.add %iterArg_125, %507 : tensor<2xi32>
      %cst_131 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %509 = stablehlo.broadcast_in_dim %cst_131, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %510 = stablehlo.subtract %509, %iterArg_123 : tensor<2xf32>
      %511 = stablehlo.add %510, %iterArg_128 : tensor<2xf32>
      %512 = stablehlo.add %iterArg, %iterArg_128 : tensor<2xf32>
      %513 = stablehlo.add %512, %iterArg_122 : tensor<2xf32>
      %514 = stablehlo.broadcast_in_dim %iterArg_124, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %515 = stablehlo.multiply %514, %513 : tensor<2xf32>
      %516 = stablehlo.add %iterArg_121, %iterArg_128 : tensor<2xf32>
      %517 = stablehlo.add %516, %iterArg_122 : tensor<2xf32>
      %518 = stablehlo.multiply %515, %517 : tensor<2xf32>
      %519 = stablehlo.divide %518, %511 : tensor<2xf32>
      %520 = stablehlo.multiply %iterArg_127, %519 : tensor<2xf32>
      %cst_132 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %521 = stablehlo.broadcast_in_dim %cst_132, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %522 = stablehlo.add %iterArg_128, %521 : tensor<2xf32>
      %523 = stablehlo.divide %520, %522 : tensor<2xf32>
      %524 = stablehlo.add %iterArg_129, %523 : tensor<2xf32>
      %525 = stablehlo.compare LT, %iterArg_125, %iterArg_126, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
      %526 = stablehlo.broadcast_in_dim %525, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %527 = stablehlo.select %526, %508, %iterArg_125 : tensor<2xi1>, tensor<2xi32>
      %528 = stablehlo.broadcast_in_dim %525, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %529 = stablehlo.select %528, %iterArg_126, %iterArg_126 : tensor<2xi1>, tensor<2xi32>
      %530 = stablehlo.broadcast_in_dim %525, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %531 = stablehlo.select %530, %523, %iterArg_127 : tensor<2xi1>, tensor<2xf32>
      %532 = stablehlo.broadcast_in_dim %525, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %533 = stablehlo.select %532, %522, %iterArg_128 : tensor<2xi1>, tensor<2xf32>
      %534 = stablehlo.broadcast_in_dim %525, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %535 = stablehlo.select %534, %524, %iterArg_129 : tensor<2xi1>, tensor<2xf32>
      stablehlo.return %iterArg, %iterArg_121, %iterArg_122, %iterArg_123, %iterArg_124, %527, %529, %531, %533, %535 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<f32>, tensor<2xi32>, tensor<2xi32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
    }
    %180 = call @gammasgn(%2) : (tensor<2xf32>) -> tensor<2xf32>
    %181 = chlo.lgamma %2 : tensor<2xf32> -> tensor<2xf32>
    %182 = stablehlo.exponential %181 : tensor<2xf32>
    %183 = stablehlo.multiply %180, %182 : tensor<2xf32>
    %184 = call @gammasgn(%108) : (tensor<2xf32>) -> tensor<2xf32>
    %185 = chlo.lgamma %108 : tensor<2xf32> -> tensor<2xf32>
    %186 = stablehlo.exponential %185 : tensor<2xf32>
    %187 = stablehlo.multiply %184, %186 : tensor<2xf32>
    %188 = stablehlo.multiply %187, %183 : tensor<2xf32>
    %189 = stablehlo.add %7, %111 : tensor<2xf32>
    %190 = call @gammasgn(%189) : (tensor<2xf32>) -> tensor<2xf32>
    %191 = chlo.lgamma %189 : tensor<2xf32> -> tensor<2xf32>
    %192 = stablehlo.exponential %191 : tensor<2xf32>
    %193 = stablehlo.multiply %190, %192 : tensor<2xf32>
    %194 = stablehlo.add %8, %111 : tensor<2xf32>
    %195 = call @gammasgn(%194) : (tensor<2xf32>) -> tensor<2xf32>
    %196 = chlo.lgamma %194 : tensor<2xf32> -> tensor<2xf32>
    %197 = stablehlo.exponential %196 : tensor<2xf32>
    %198 = stablehlo.multiply %195, %197 : tensor<2xf32>
    %199 = stablehlo.multiply %193, %198 : tensor<2xf32>
    %200 = stablehlo.divide %188, %199 : tensor<2xf32>
    %201 = stablehlo.multiply %179#9, %200 : tensor<2xf32>
    %202 = stablehlo.add %7, %114 : tensor<2xf32>
    %203 = call @gammasgn(%202) : (tensor<2xf32>) -> tensor<2xf32>
    %204 = chlo.lgamma %202 : tensor<2xf32> -> tensor<2xf32>
    %205 = stablehlo.exponential %204 : tensor<2xf32>
    %206 = stablehlo.multiply %203, %205 : tensor<2xf32>
    %207 = stablehlo.add %8, %114 : tensor<2xf32>
    %208 = call @gammasgn(%207) : (tensor<2xf32>) -> tensor<2xf32>
    %209 = chlo.lgamma %207 : tensor<2xf32> -> tensor<2xf32>
    %210 = stablehlo.exponential %209 : tensor<2xf32>
    %211 = stablehlo.multiply %208, %210 : tensor<2xf32>
    %212 = stablehlo.multiply %206, %211 : tensor<2xf32>
    %213 = stablehlo.divide %183, %212 : tensor<2xf32>
    %214 = stablehlo.multiply %157#10, %213 : tensor<2xf32>
    %c_56 = stablehlo.constant dense<1> : tensor<i32>
    %215 = stablehlo.broadcast_in_dim %c_56, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %216 = stablehlo.and %119, %215 : tensor<2xi32>
    %c_57 = stablehlo.constant dense<0> : tensor<i32>
    %217 = stablehlo.broadcast_in_dim %c_57, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %218 = stablehlo.compare NE, %216, %217, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
    %219 = stablehlo.negate %214 : tensor<2xf32>
    %220 = call @_where_3(%218, %219, %214) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %221 = stablehlo.broadcast_in_dim %103, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %222 = stablehlo.power %221, %104 : tensor<2xf32>
    %cst_58 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %223 = stablehlo.broadcast_in_dim %cst_58, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %224 = stablehlo.compare GT, %104, %223, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %225 = stablehlo.multiply %220, %222 : tensor<2xf32>
    %226 = stablehlo.add %225, %201 : tensor<2xf32>
    %227 = stablehlo.multiply %201, %222 : tensor<2xf32>
    %228 = stablehlo.add %220, %227 : tensor<2xf32>
    %229 = call @_where_3(%224, %226, %228) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %230 = call @_where_3(%159, %174, %229) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %231 = call @round(%8) : (tensor<2xf32>) -> tensor<2xf32>
    %232 = stablehlo.compare LT, %8, %7, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %233 = stablehlo.subtract %8, %231 : tensor<2xf32>
    %234 = stablehlo.abs %233 : tensor<2xf32>
    %cst_59 = stablehlo.constant dense<5.96046448E-6> : tensor<f32>
    %235 = stablehlo.broadcast_in_dim %cst_59, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %236 = stablehlo.compare LT, %234, %235, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %c_60 = stablehlo.constant dense<1> : tensor<i32>
    %237 = call @remainder(%2, %c_60) : (tensor<2xf32>, tensor<i32>) -> tensor<2xf32>
    %cst_61 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %238 = stablehlo.broadcast_in_dim %cst_61, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %239 = stablehlo.compare EQ, %237, %238, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %cst_62 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %240 = stablehlo.broadcast_in_dim %cst_62, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %241 = stablehlo.compare LE, %2, %240, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %242 = stablehlo.compare GT, %2, %8, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %243 = stablehlo.and %241, %242 : tensor<2xi1>
    %244 = stablehlo.and %239, %243 : tensor<2xi1>
    %245 = stablehlo.not %244 : tensor<2xi1>
    %246 = stablehlo.and %236, %245 : tensor<2xi1>
    %247 = stablehlo.and %232, %246 : tensor<2xi1>
    %248 = call @_where_3(%247, %8, %7) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %249 = call @_where_3(%247, %7, %8) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %250 = stablehlo.abs %248 : tensor<2xf32>
    %cst_63 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %251 = stablehlo.broadcast_in_dim %cst_63, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %252 = stablehlo.add %250, %251 : tensor<2xf32>
    %cst_64 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %253 = stablehlo.broadcast_in_dim %cst_64, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %cst_65 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %254 = stablehlo.broadcast_in_dim %cst_65, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %cst_66 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %255 = stablehlo.broadcast_in_dim %cst_66, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %256:8 = stablehlo.while(%iterArg = %250, %iterArg_121 = %2, %iterArg_122 = %249, %iterArg_123 = %3, %iterArg_124 = %253, %iterArg_125 = %252, %iterArg_126 = %254, %iterArg_127 = %255) : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<f32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
    cond {
      %507 = stablehlo.compare LT, %iterArg_124, %iterArg_125, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %c_128 = stablehlo.constant dense<false> : tensor<i1>
      %508 = stablehlo.reduce(%507 init: %c_128) applies stablehlo.or across dimensions = [0] : (tensor<2xi1>, tensor<i1>) -> tensor<i1>
      stablehlo.return %508 : tensor<i1>
    } do {
      %cst_128 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %507 = stablehlo.broadcast_in_dim %cst_128, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %508 = stablehlo.add %iterArg_124, %507 : tensor<2xf32>
      %509 = stablehlo.subtract %iterArg, %iterArg_124 : tensor<2xf32>
      %cst_129 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %510 = stablehlo.broadcast_in_dim %cst_129, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %511 = stablehlo.add %509, %510 : tensor<2xf32>
      %512 = stablehlo.negate %511 : tensor<2xf32>
      %513 = stablehlo.add %iterArg_121, %iterArg_124 : tensor<2xf32>
      %cst_130 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %514 = stablehlo.broadcast_in_dim %cst_130, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %515 = stablehlo.subtract %513, %514 : tensor<2xf32>
      %516 = stablehlo.divide %512, %515 : tensor<2xf32>
      %517 = stablehlo.add %iterArg_122, %iterArg_124 : tensor<2xf32>
      %cst_131 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %518 = stablehlo.broadcast_in_dim %cst_131, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %519 = stablehlo.subtract %517, %518 : tensor<2xf32>
      %520 = stablehlo.multiply %516, %519 : tensor<2xf32>
      %521 = stablehlo.divide %520, %iterArg_124 : tensor<2xf32>
      %522 = stablehlo.broadcast_in_dim %iterArg_123, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %523 = stablehlo.multiply %521, %522 : tensor<2xf32>
      %524 = stablehlo.multiply %iterArg_127, %523 : tensor<2xf32>
      %525 = stablehlo.add %iterArg_126, %524 : tensor<2xf32>
      %526 = stablehlo.compare LT, %iterArg_124, %iterArg_125, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %527 = stablehlo.broadcast_in_dim %526, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %528 = stablehlo.select %527, %508, %iterArg_124 : tensor<2xi1>, tensor<2xf32>
      %529 = stablehlo.broadcast_in_dim %526, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %530 = stablehlo.select %529, %iterArg_125, %iterArg_125 : tensor<2xi1>, tensor<2xf32>
      %531 = stablehlo.broadcast_in_dim %526, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %532 = stablehlo.select %531, %525, %iterArg_126 : tensor<2xi1>, tensor<2xf32>
      %533 = stablehlo.broadcast_in_dim %526, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %534 = stablehlo.select %533, %524, %iterArg_127 : tensor<2xi1>, tensor<2xf32>
      stablehlo.return %iterArg, %iterArg_121, %iterArg_122, %iterArg_123, %528, %530, %532, %534 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<f32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
    }
    %c_67 = stablehlo.constant dense<1> : tensor<i32>
    %257 = stablehlo.broadcast_in_dim %c_67, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %258 = stablehlo.compare LT, %96, %257, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
    %c_68 = stablehlo.constant dense<2> : tensor<i32>
    %259 = stablehlo.broadcast_in_dim %c_68, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %260 = stablehlo.compare LT, %96, %259, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
    %261 = stablehlo.select %260, %230, %256#6 : tensor<2xi1>, tensor<2xf32>
    %262 = stablehlo.select %258, %100#4, %261 : tensor<2xi1>, tensor<2xf32>
    %263 = stablehlo.multiply %65, %262 : tensor<2xf32>
    %264 = stablehlo.negate %0 : tensor<2xf32>
    %265 = stablehlo.broadcast_in_dim %6, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %266 = stablehlo.power %265, %264 : tensor<2xf32>
    %267 = stablehlo.negate %1 : tensor<2xf32>
    %268 = stablehlo.broadcast_in_dim %6, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %269 = stablehlo.power %268, %267 : tensor<2xf32>
    %270 = call @gammasgn(%2) : (tensor<2xf32>) -> tensor<2xf32>
    %271 = chlo.lgamma %2 : tensor<2xf32> -> tensor<2xf32>
    %272 = stablehlo.exponential %271 : tensor<2xf32>
    %273 = stablehlo.multiply %270, %272 : tensor<2xf32>
    %274 = call @gammasgn(%5) : (tensor<2xf32>) -> tensor<2xf32>
    %275 = chlo.lgamma %5 : tensor<2xf32> -> tensor<2xf32>
    %276 = stablehlo.exponential %275 : tensor<2xf32>
    %277 = stablehlo.multiply %274, %276 : tensor<2xf32>
    %278 = stablehlo.multiply %273, %277 : tensor<2xf32>
    %279 = call @gammasgn(%7) : (tensor<2xf32>) -> tensor<2xf32>
    %280 = chlo.lgamma %7 : tensor<2xf32> -> tensor<2xf32>
    %281 = stablehlo.exponential %280 : tensor<2xf32>
    %282 = stablehlo.multiply %279, %281 : tensor<2xf32>
    %283 = call @gammasgn(%8) : (tensor<2xf32>) -> tensor<2xf32>
    %284 = chlo.lgamma %8 : tensor<2xf32> -> tensor<2xf32>
    %285 = stablehlo.exponential %284 : tensor<2xf32>
    %286 = stablehlo.multiply %283, %285 : tensor<2xf32>
    %287 = stablehlo.multiply %282, %286 : tensor<2xf32>
    %288 = stablehlo.divide %278, %287 : tensor<2xf32>
    %289 = stablehlo.subtract %2, %0 : tensor<2xf32>
    %290 = stablehlo.subtract %289, %1 : tensor<2xf32>
    %291 = call @round(%0) : (tensor<2xf32>) -> tensor<2xf32>
    %292 = call @round(%1) : (tensor<2xf32>) -> tensor<2xf32>
    %293 = call @round(%290) : (tensor<2xf32>) -> tensor<2xf32>
    %cst_69 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %294 = stablehlo.broadcast_in_dim %cst_69, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %295 = stablehlo.compare LE, %0, %294, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %296 = stablehlo.subtract %0, %291 : tensor<2xf32>
    %297 = stablehlo.abs %296 : tensor<2xf32>
    %cst_70 = stablehlo.constant dense<5.96046448E-6> : tensor<f32>
    %298 = stablehlo.broadcast_in_dim %cst_70, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %299 = stablehlo.compare LT, %297, %298, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %300 = stablehlo.and %295, %299 : tensor<2xi1>
    %cst_71 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %301 = stablehlo.broadcast_in_dim %cst_71, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %302 = stablehlo.compare LE, %1, %301, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %303 = stablehlo.subtract %1, %292 : tensor<2xf32>
    %304 = stablehlo.abs %303 : tensor<2xf32>
    %cst_72 = stablehlo.constant dense<5.96046448E-6> : tensor<f32>
    %305 = stablehlo.broadcast_in_dim %cst_72, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %306 = stablehlo.compare LT, %304, %305, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %307 = stablehlo.and %302, %306 : tensor<2xi1>
    %308 = stablehlo.or %300, %307 : tensor<2xi1>
    %309 = stablehlo.not %308 : tensor<2xi1>
    %cst_73 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %310 = stablehlo.compare GT, %3, %cst_73, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %311 = stablehlo.broadcast_in_dim %310, dims = [] : (tensor<i1>) -> tensor<2xi1>
    %312 = stablehlo.and %311, %309 : tensor<2xi1>
    %313 = stablehlo.subtract %290, %293 : tensor<2xf32>
    %314 = stablehlo.abs %313 : tensor<2xf32>
    %cst_74 = stablehlo.constant dense<5.96046448E-6> : tensor<f32>
    %315 = stablehlo.broadcast_in_dim %cst_74, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %316 = stablehlo.compare GE, %314, %315, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %c_75 = stablehlo.constant dense<0> : tensor<i32>
    %c_76 = stablehlo.constant dense<1> : tensor<i32>
    %317 = call @_where_0(%316, %c_75, %c_76) : (tensor<2xi1>, tensor<i32>, tensor<i32>) -> tensor<2xi32>
    %c_77 = stablehlo.constant dense<2> : tensor<i32>
    %c_78 = stablehlo.constant dense<0> : tensor<i32>
    %318 = call @_where_0(%308, %c_77, %c_78) : (tensor<2xi1>, tensor<i32>, tensor<i32>) -> tensor<2xi32>
    %319 = call @_where_2(%312, %317, %318) : (tensor<2xi1>, tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    %cst_79 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %320 = stablehlo.broadcast_in_dim %cst_79, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %cst_80 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %321 = stablehlo.broadcast_in_dim %cst_80, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %cst_81 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %322 = stablehlo.broadcast_in_dim %cst_81, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %323:7 = stablehlo.while(%iterArg = %0, %iterArg_121 = %1, %iterArg_122 = %2, %iterArg_123 = %3, %iterArg_124 = %320, %iterArg_125 = %321, %iterArg_126 = %322) : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<f32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
    cond {
      %cst_127 = stablehlo.constant dense<2.500000e+02> : tensor<f32>
      %507 = stablehlo.broadcast_in_dim %cst_127, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %508 = stablehlo.compare LT, %iterArg_125, %507, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %509 = stablehlo.abs %iterArg_126 : tensor<2xf32>
      %510 = stablehlo.abs %iterArg_124 : tensor<2xf32>
      %cst_128 = stablehlo.constant dense<1.1920929E-7> : tensor<f32>
      %511 = stablehlo.broadcast_in_dim %cst_128, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %512 = stablehlo.multiply %511, %510 : tensor<2xf32>
      %513 = stablehlo.compare GT, %509, %512, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %514 = stablehlo.and %508, %513 : tensor<2xi1>
      %c_129 = stablehlo.constant dense<false> : tensor<i1>
      %515 = stablehlo.reduce(%514 init: %c_129) applies stablehlo.or across dimensions = [0] : (tensor<2xi1>, tensor<i1>) -> tensor<i1>
      stablehlo.return %515 : tensor<i1>
    } do {
      %507 = stablehlo.add %iterArg_124, %iterArg_126 : tensor<2xf32>
      %508 = stablehlo.add %iterArg, %iterArg_125 : tensor<2xf32>
      %cst_127 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %509 = stablehlo.broadcast_in_dim %cst_127, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %510 = stablehlo.subtract %508, %509 : tensor<2xf32>
      %511 = stablehlo.add %iterArg_121, %iterArg_125 : tensor<2xf32>
      %cst_128 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %512 = stablehlo.broadcast_in_dim %cst_128, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %513 = stablehlo.subtract %511, %512 : tensor<2xf32>
      %514 = stablehlo.multiply %510, %513 : tensor<2xf32>
      %515 = stablehlo.add %iterArg_122, %iterArg_125 : tensor<2xf32>
      %cst_129 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %516 = stablehlo.broadcast_in_dim %cst_129, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %517 = stablehlo.subtract %515, %516 : tensor<2xf32>
      %518 = stablehlo.divide %514, %517 : tensor<2xf32>
      %519 = stablehlo.divide %518, %iterArg_125 : tensor<2xf32>
      %520 = stablehlo.broadcast_in_dim %iterArg_123, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %521 = stablehlo.multiply %519, %520 : tensor<2xf32>
      %522 = stablehlo.multiply %iterArg_126, %521 : tensor<2xf32>
      %cst_130 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %523 = stablehlo.broadcast_in_dim %cst_130, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %524 = stablehlo.add %iterArg_125, %523 : tensor<2xf32>
      %cst_131 = stablehlo.constant dense<2.500000e+02> : tensor<f32>
      %525 = stablehlo.broadcast_in_dim %cst_131, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %526 = stablehlo.compare LT, %iterArg_125, %525, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %527 = stablehlo.abs %iterArg_126 : tensor<2xf32>
      %528 = stablehlo.abs %iterArg_124 : tensor<2xf32>
      %cst_132 = stablehlo.constant dense<1.1920929E-7> : tensor<f32>
      %529 = stablehlo.broadcast_in_dim %cst_132, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %530 = stablehlo.multiply %529, %528 : tensor<2xf32>
      %531 = stablehlo.compare GT, %527, %530, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %532 = stablehlo.and %526, %531 : tensor<2xi1>
      %533 = stablehlo.broadcast_in_dim %532, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %534 = stablehlo.select %533, %507, %iterArg_124 : tensor<2xi1>, tensor<2xf32>
      %535 = stablehlo.broadcast_in_dim %532, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %536 = stablehlo.select %535, %524, %iterArg_125 : tensor<2xi1>, tensor<2xf32>
      %537 = stablehlo.broadcast_in_dim %532, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %538 = stablehlo.select %537, %522, %iterArg_126 : tensor<2xi1>, tensor<2xf32>
      stablehlo.return %iterArg, %iterArg_121, %iterArg_122, %iterArg_123, %534, %536, %538 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<f32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
    }
    %324 = stablehlo.subtract %2, %0 : tensor<2xf32>
    %325 = stablehlo.subtract %324, %1 : tensor<2xf32>
    %cst_82 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %326 = stablehlo.subtract %cst_82, %3 : tensor<f32>
    %327 = call @round(%325) : (tensor<2xf32>) -> tensor<2xf32>
    %cst_83 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %328 = stablehlo.broadcast_in_dim %cst_83, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %329 = stablehlo.compare GE, %327, %328, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %330 = stablehlo.negate %325 : tensor<2xf32>
    %331 = call @_where_3(%329, %325, %330) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %cst_84 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %332 = stablehlo.broadcast_in_dim %cst_84, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %333 = stablehlo.compare GE, %327, %332, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %cst_85 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %334 = call @_where_4(%333, %325, %cst_85) : (tensor<2xi1>, tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
    %cst_86 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %335 = stablehlo.broadcast_in_dim %cst_86, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %336 = stablehlo.compare GE, %327, %335, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %cst_87 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %337 = call @_where_5(%336, %cst_87, %325) : (tensor<2xi1>, tensor<f32>, tensor<2xf32>) -> tensor<2xf32>
    %cst_88 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %338 = stablehlo.broadcast_in_dim %cst_88, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %339 = stablehlo.compare GE, %327, %338, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %340 = stablehlo.negate %327 : tensor<2xf32>
    %341 = call @_where_3(%339, %327, %340) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %342 = stablehlo.convert %341 : (tensor<2xf32>) -> tensor<2xi32>
    %343 = stablehlo.log %326 : tensor<f32>
    %cst_89 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %344 = chlo.digamma %cst_89 : tensor<f32> -> tensor<f32>
    %cst_90 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %345 = stablehlo.broadcast_in_dim %cst_90, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %346 = stablehlo.add %345, %331 : tensor<2xf32>
    %347 = chlo.digamma %346 : tensor<2xf32> -> tensor<2xf32>
    %348 = stablehlo.convert %344 : tensor<f32>
    %349 = stablehlo.broadcast_in_dim %348, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %350 = stablehlo.add %349, %347 : tensor<2xf32>
    %351 = stablehlo.add %0, %334 : tensor<2xf32>
    %352 = chlo.digamma %351 : tensor<2xf32> -> tensor<2xf32>
    %353 = stablehlo.subtract %350, %352 : tensor<2xf32>
    %354 = stablehlo.add %1, %334 : tensor<2xf32>
    %355 = chlo.digamma %354 : tensor<2xf32> -> tensor<2xf32>
    %356 = stablehlo.subtract %353, %355 : tensor<2xf32>
    %357 = stablehlo.broadcast_in_dim %343, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %358 = stablehlo.subtract %356, %357 : tensor<2xf32>
    %cst_91 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %359 = stablehlo.broadcast_in_dim %cst_91, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %360 = stablehlo.add %331, %359 : tensor<2xf32>
    %361 = call @gammasgn(%360) : (tensor<2xf32>) -> tensor<2xf32>
    %362 = chlo.lgamma %360 : tensor<2xf32> -> tensor<2xf32>
    %363 = stablehlo.exponential %362 : tensor<2xf32>
    %364 = stablehlo.multiply %361, %363 : tensor<2xf32>
    %365 = stablehlo.divide %358, %364 : tensor<2xf32>
    %366 = stablehlo.add %0, %334 : tensor<2xf32>
    %367 = stablehlo.add %1, %334 : tensor<2xf32>
    %368 = stablehlo.multiply %366, %367 : tensor<2xf32>
    %369 = stablehlo.broadcast_in_dim %326, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %370 = stablehlo.multiply %368, %369 : tensor<2xf32>
    %cst_92 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %371 = stablehlo.broadcast_in_dim %cst_92, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %372 = stablehlo.add %331, %371 : tensor<2xf32>
    %373 = call @gammasgn(%372) : (tensor<2xf32>) -> tensor<2xf32>
    %374 = chlo.lgamma %372 : tensor<2xf32> -> tensor<2xf32>
    %375 = stablehlo.exponential %374 : tensor<2xf32>
    %376 = stablehlo.multiply %373, %375 : tensor<2xf32>
    %377 = stablehlo.divide %370, %376 : tensor<2xf32>
    %cst_93 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %378 = stablehlo.broadcast_in_dim %cst_93, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %cst_94 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %379 = stablehlo.broadcast_in_dim %cst_94, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %380:11 = stablehlo.while(%iterArg = %0, %iterArg_121 = %343, %iterArg_122 = %1, %iterArg_123 = %334, %iterArg_124 = %331, %iterArg_125 = %326, %iterArg_126 = %377, %iterArg_127 = %365, %iterArg_128 = %378, %iterArg_129 = %379, %iterArg_130 = %365) : tensor<2xf32>, tensor<f32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<f32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
    cond {
      %cst_131 = stablehlo.constant dense<2.500000e+02> : tensor<f32>
      %507 = stablehlo.broadcast_in_dim %cst_131, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %508 = stablehlo.compare LT, %iterArg_129, %507, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %509 = stablehlo.abs %iterArg_127 : tensor<2xf32>
      %510 = stablehlo.abs %iterArg_130 : tensor<2xf32>
      %cst_132 = stablehlo.constant dense<1.1920929E-7> : tensor<f32>
      %511 = stablehlo.broadcast_in_dim %cst_132, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %512 = stablehlo.multiply %511, %510 : tensor<2xf32>
      %513 = stablehlo.compare GE, %509, %512, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %514 = stablehlo.and %508, %513 : tensor<2xi1>
      %c_133 = stablehlo.constant dense<false> : tensor<i1>
      %515 = stablehlo.reduce(%514 init: %c_133) applies stablehlo.or across dimensions = [0] : (tensor<2xi1>, tensor<i1>) -> tensor<i1>
      stablehlo.return %515 : tensor<i1>
    } do {
      %cst_131 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %507 = stablehlo.broadcast_in_dim %cst_131, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %508 = stablehlo.add %507, %iterArg_129 : tensor<2xf32>
      %509 = chlo.digamma %508 : tensor<2xf32> -> tensor<2xf32>
      %cst_132 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %510 = stablehlo.broadcast_in_dim %cst_132, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %511 = stablehlo.add %510, %iterArg_129 : tensor<2xf32>
      %512 = stablehlo.add %511, %iterArg_124 : tensor<2xf32>
      %513 = chlo.digamma %512 : tensor<2xf32> -> tensor<2xf32>
      %514 = stablehlo.add %509, %513 : tensor<2xf32>
      %515 = stablehlo.add %iterArg, %iterArg_129 : tensor<2xf32>
      %516 = stablehlo.add %515, %iterArg_123 : tensor<2xf32>
      %517 = chlo.digamma %516 : tensor<2xf32> -> tensor<2xf32>
      %518 = stablehlo.subtract %514, %517 : tensor<2xf32>
      %519 = stablehlo.add %iterArg_122, %iterArg_129 : tensor<2xf32>
      %520 = stablehlo.add %519, %iterArg_123 : tensor<2xf32>
      %521 = chlo.digamma %520 : tensor<2xf32> -> tensor<2xf32>
      %522 = stablehlo.subtract %518, %521 : tensor<2xf32>
      %523 = stablehlo.broadcast_in_dim %iterArg_121, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %524 = stablehlo.subtract %522, %523 : tensor<2xf32>
      %525 = stablehlo.multiply %iterArg_126, %524 : tensor<2xf32>
      %526 = stablehlo.add %iterArg_130, %525 : tensor<2xf32>
      %527 = stablehlo.add %iterArg, %iterArg_129 : tensor<2xf32>
      %528 = stablehlo.add %527, %iterArg_123 : tensor<2xf32>
      %529 = stablehlo.broadcast_in_dim %iterArg_125, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %530 = stablehlo.multiply %529, %528 : tensor<2xf32>
      %cst_133 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %531 = stablehlo.broadcast_in_dim %cst_133, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %532 = stablehlo.add %iterArg_129, %531 : tensor<2xf32>
      %533 = stablehlo.divide %530, %532 : tensor<2xf32>
      %534 = stablehlo.multiply %iterArg_126, %533 : tensor<2xf32>
      %535 = stablehlo.add %iterArg_122, %iterArg_129 : tensor<2xf32>
      %536 = stablehlo.add %535, %iterArg_123 : tensor<2xf32>
      %cst_134 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %537 = stablehlo.broadcast_in_dim %cst_134, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %538 = stablehlo.add %iterArg_129, %537 : tensor<2xf32>
      %539 = stablehlo.add %538, %iterArg_124 : tensor<2xf32>
      %540 = stablehlo.divide %536, %539 : tensor<2xf32>
      %541 = stablehlo.multiply %534, %540 : tensor<2xf32>
      %cst_135 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %542 = stablehlo.broadcast_in_dim %cst_135, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %543 = stablehlo.add %iterArg_129, %542 : tensor<2xf32>
      %cst_136 = stablehlo.constant dense<2.500000e+02> : tensor<f32>
      %544 = stablehlo.broadcast_in_dim %cst_136, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %545 = stablehlo.compare LT, %iterArg_129, %544, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %546 = stablehlo.abs %iterArg_127 : tensor<2xf32>
      %547 = stablehlo.abs %iterArg_130 : tensor<2xf32>
      %cst_137 = stablehlo.constant dense<1.1920929E-7> : tensor<f32>
      %548 = stablehlo.broadcast_in_dim %cst_137, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %549 = stablehlo.multiply %548, %547 : tensor<2xf32>
      %550 = stablehlo.compare GE, %546, %549, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %551 = stablehlo.and %545, %550 : tensor<2xi1>
      %552 = stablehlo.broadcast_in_dim %551, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %553 = stablehlo.select %552, %541, %iterArg_126 : tensor<2xi1>, tensor<2xf32>
      %554 = stablehlo.broadcast_in_dim %551, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %555 = stablehlo.select %554, %525, %iterArg_127 : tensor<2xi1>, tensor<2xf32>
      %556 = stablehlo.broadcast_in_dim %551, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %557 = stablehlo.select %556, %524, %iterArg_128 : tensor<2xi1>, tensor<2xf32>
      %558 = stablehlo.broadcast_in_dim %551, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %559 = stablehlo.select %558, %543, %iterArg_129 : tensor<2xi1>, tensor<2xf32>
      %560 = stablehlo.broadcast_in_dim %551, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %561 = stablehlo.select %560, %526, %iterArg_130 : tensor<2xi1>, tensor<2xf32>
      stablehlo.return %iterArg, %iterArg_121, %iterArg_122, %iterArg_123, %iterArg_124, %iterArg_125, %553, %555, %557, %559, %561 : tensor<2xf32>, tensor<f32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<f32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
    }
    %cst_95 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %381 = stablehlo.broadcast_in_dim %cst_95, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %382 = stablehlo.compare EQ, %327, %381, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %383 = call @gammasgn(%2) : (tensor<2xf32>) -> tensor<2xf32>
    %384 = chlo.lgamma %2 : tensor<2xf32> -> tensor<2xf32>
    %385 = stablehlo.exponential %384 : tensor<2xf32>
    %386 = stablehlo.multiply %383, %385 : tensor<2xf32>
    %387 = stablehlo.multiply %380#10, %386 : tensor<2xf32>
    %388 = call @gammasgn(%0) : (tensor<2xf32>) -> tensor<2xf32>
    %389 = chlo.lgamma %0 : tensor<2xf32> -> tensor<2xf32>
    %390 = stablehlo.exponential %389 : tensor<2xf32>
    %391 = stablehlo.multiply %388, %390 : tensor<2xf32>
    %392 = call @gammasgn(%1) : (tensor<2xf32>) -> tensor<2xf32>
    %393 = chlo.lgamma %1 : tensor<2xf32> -> tensor<2xf32>
    %394 = stablehlo.exponential %393 : tensor<2xf32>
    %395 = stablehlo.multiply %392, %394 : tensor<2xf32>
    %396 = stablehlo.multiply %391, %395 : tensor<2xf32>
    %397 = stablehlo.divide %387, %396 : tensor<2xf32>
    %c_96 = stablehlo.constant dense<1> : tensor<i32>
    %398 = stablehlo.broadcast_in_dim %c_96, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %cst_97 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %399 = stablehlo.broadcast_in_dim %cst_97, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %cst_98 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %400 = stablehlo.broadcast_in_dim %cst_98, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %cst_99 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %401 = stablehlo.broadcast_in_dim %cst_99, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %402:10 = stablehlo.while(%iterArg = %0, %iterArg_121 = %1, %iterArg_122 = %337, %iterArg_123 = %331, %iterArg_124 = %326, %iterArg_125 = %398, %iterArg_126 = %342, %iterArg_127 = %399, %iterArg_128 = %400, %iterArg_129 = %401) : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<f32>, tensor<2xi32>, tensor<2xi32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
    cond {
      %507 = stablehlo.compare LT, %iterArg_125, %iterArg_126, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
      %c_130 = stablehlo.constant dense<false> : tensor<i1>
      %508 = stablehlo.reduce(%507 init: %c_130) applies stablehlo.or across dimensions = [0] : (tensor<2xi1>, tensor<i1>) -> tensor<i1>
      stablehlo.return %508 : tensor<i1>
    } do {
      %c_130 = stablehlo.constant dense<1> : tensor<i32>
      %507 = stablehlo.broadcast_in_dim %c_130, dims = [] : (tensor<i32>) -> tensor<2xi32>
      %508 = stablehlo.add %iterArg_125, %507 : tensor<2xi32>
      %cst_131 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %509 = stablehlo.broadcast_in_dim %cst_131, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %510 = stablehlo.subtract %509, %iterArg_123 : tensor<2xf32>
      %511 = stablehlo.add %510, %iterArg_128 : tensor<2xf32>
      %512 = stablehlo.add %iterArg, %iterArg_128 : tensor<2xf32>
      %513 = stablehlo.add %512, %iterArg_122 : tensor<2xf32>
      %514 = stablehlo.broadcast_in_dim %iterArg_124, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %515 = stablehlo.multiply %514, %513 : tensor<2xf32>
      %516 = stablehlo.add %iterArg_121, %iterArg_128 : tensor<2xf32>
      %517 = stablehlo.add %516, %iterArg_122 : tensor<2xf32>
      %518 = stablehlo.multiply %515, %517 : tensor<2xf32>
      %519 = stablehlo.divide %518, %511 : tensor<2xf32>
      %520 = stablehlo.multiply %iterArg_127, %519 : tensor<2xf32>
      %cst_132 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %521 = stablehlo.broadcast_in_dim %cst_132, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %522 = stablehlo.add %iterArg_128, %521 : tensor<2xf32>
      %523 = stablehlo.divide %520, %522 : tensor<2xf32>
      %524 = stablehlo.add %iterArg_129, %523 : tensor<2xf32>
      %525 = stablehlo.compare LT, %iterArg_125, %iterArg_126, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
      %526 = stablehlo.broadcast_in_dim %525, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %527 = stablehlo.select %526, %508, %iterArg_125 : tensor<2xi1>, tensor<2xi32>
      %528 = stablehlo.broadcast_in_dim %525, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %529 = stablehlo.select %528, %iterArg_126, %iterArg_126 : tensor<2xi1>, tensor<2xi32>
      %530 = stablehlo.broadcast_in_dim %525, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %531 = stablehlo.select %530, %523, %iterArg_127 : tensor<2xi1>, tensor<2xf32>
      %532 = stablehlo.broadcast_in_dim %525, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %533 = stablehlo.select %532, %522, %iterArg_128 : tensor<2xi1>, tensor<2xf32>
      %534 = stablehlo.broadcast_in_dim %525, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %535 = stablehlo.select %534, %524, %iterArg_129 : tensor<2xi1>, tensor<2xf32>
      stablehlo.return %iterArg, %iterArg_121, %iterArg_122, %iterArg_123, %iterArg_124, %527, %529, %531, %533, %535 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<f32>, tensor<2xi32>, tensor<2xi32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
    }
    %403 = call @gammasgn(%2) : (tensor<2xf32>) -> tensor<2xf32>
    %404 = chlo.lgamma %2 : tensor<2xf32> -> tensor<2xf32>
    %405 = stablehlo.exponential %404 : tensor<2xf32>
    %406 = stablehlo.multiply %403, %405 : tensor<2xf32>
    %407 = call @gammasgn(%331) : (tensor<2xf32>) -> tensor<2xf32>
    %408 = chlo.lgamma %331 : tensor<2xf32> -> tensor<2xf32>
    %409 = stablehlo.exponential %408 : tensor<2xf32>
    %410 = stablehlo.multiply %407, %409 : tensor<2xf32>
    %411 = stablehlo.multiply %410, %406 : tensor<2xf32>
    %412 = stablehlo.add %0, %334 : tensor<2xf32>
    %413 = call @gammasgn(%412) : (tensor<2xf32>) -> tensor<2xf32>
    %414 = chlo.lgamma %412 : tensor<2xf32> -> tensor<2xf32>
    %415 = stablehlo.exponential %414 : tensor<2xf32>
    %416 = stablehlo.multiply %413, %415 : tensor<2xf32>
    %417 = stablehlo.add %1, %334 : tensor<2xf32>
    %418 = call @gammasgn(%417) : (tensor<2xf32>) -> tensor<2xf32>
    %419 = chlo.lgamma %417 : tensor<2xf32> -> tensor<2xf32>
    %420 = stablehlo.exponential %419 : tensor<2xf32>
    %421 = stablehlo.multiply %418, %420 : tensor<2xf32>
    %422 = stablehlo.multiply %416, %421 : tensor<2xf32>
    %423 = stablehlo.divide %411, %422 : tensor<2xf32>
    %424 = stablehlo.multiply %402#9, %423 : tensor<2xf32>
    %425 = stablehlo.add %0, %337 : tensor<2xf32>
    %426 = call @gammasgn(%425) : (tensor<2xf32>) -> tensor<2xf32>
    %427 = chlo.lgamma %425 : tensor<2xf32> -> tensor<2xf32>
    %428 = stablehlo.exponential %427 : tensor<2xf32>
    %429 = stablehlo.multiply %426, %428 : tensor<2xf32>
    %430 = stablehlo.add %1, %337 : tensor<2xf32>
    %431 = call @gammasgn(%430) : (tensor<2xf32>) -> tensor<2xf32>
    %432 = chlo.lgamma %430 : tensor<2xf32> -> tensor<2xf32>
    %433 = stablehlo.exponential %432 : tensor<2xf32>
    %434 = stablehlo.multiply %431, %433 : tensor<2xf32>
    %435 = stablehlo.multiply %429, %434 : tensor<2xf32>
    %436 = stablehlo.divide %406, %435 : tensor<2xf32>
    %437 = stablehlo.multiply %380#10, %436 : tensor<2xf32>
    %c_100 = stablehlo.constant dense<1> : tensor<i32>
    %438 = stablehlo.broadcast_in_dim %c_100, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %439 = stablehlo.and %342, %438 : tensor<2xi32>
    %c_101 = stablehlo.constant dense<0> : tensor<i32>
    %440 = stablehlo.broadcast_in_dim %c_101, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %441 = stablehlo.compare NE, %439, %440, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
    %442 = stablehlo.negate %437 : tensor<2xf32>
    %443 = call @_where_3(%441, %442, %437) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %444 = stablehlo.broadcast_in_dim %326, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %445 = stablehlo.power %444, %327 : tensor<2xf32>
    %cst_102 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %446 = stablehlo.broadcast_in_dim %cst_102, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %447 = stablehlo.compare GT, %327, %446, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %448 = stablehlo.multiply %443, %445 : tensor<2xf32>
    %449 = stablehlo.add %448, %424 : tensor<2xf32>
    %450 = stablehlo.multiply %424, %445 : tensor<2xf32>
    %451 = stablehlo.add %443, %450 : tensor<2xf32>
    %452 = call @_where_3(%447, %449, %451) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %453 = call @_where_3(%382, %397, %452) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %454 = call @round(%1) : (tensor<2xf32>) -> tensor<2xf32>
    %455 = stablehlo.compare LT, %1, %0, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %456 = stablehlo.subtract %1, %454 : tensor<2xf32>
    %457 = stablehlo.abs %456 : tensor<2xf32>
    %cst_103 = stablehlo.constant dense<5.96046448E-6> : tensor<f32>
    %458 = stablehlo.broadcast_in_dim %cst_103, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %459 = stablehlo.compare LT, %457, %458, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %c_104 = stablehlo.constant dense<1> : tensor<i32>
    %460 = call @remainder(%2, %c_104) : (tensor<2xf32>, tensor<i32>) -> tensor<2xf32>
    %cst_105 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %461 = stablehlo.broadcast_in_dim %cst_105, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %462 = stablehlo.compare EQ, %460, %461, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %cst_106 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %463 = stablehlo.broadcast_in_dim %cst_106, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %464 = stablehlo.compare LE, %2, %463, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %465 = stablehlo.compare GT, %2, %1, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    %466 = stablehlo.and %464, %465 : tensor<2xi1>
    %467 = stablehlo.and %462, %466 : tensor<2xi1>
    %468 = stablehlo.not %467 : tensor<2xi1>
    %469 = stablehlo.and %459, %468 : tensor<2xi1>
    %470 = stablehlo.and %455, %469 : tensor<2xi1>
    %471 = call @_where_3(%470, %1, %0) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %472 = call @_where_3(%470, %0, %1) : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %473 = stablehlo.abs %471 : tensor<2xf32>
    %cst_107 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %474 = stablehlo.broadcast_in_dim %cst_107, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %475 = stablehlo.add %473, %474 : tensor<2xf32>
    %cst_108 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %476 = stablehlo.broadcast_in_dim %cst_108, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %cst_109 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %477 = stablehlo.broadcast_in_dim %cst_109, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %cst_110 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %478 = stablehlo.broadcast_in_dim %cst_110, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %479:8 = stablehlo.while(%iterArg = %473, %iterArg_121 = %2, %iterArg_122 = %472, %iterArg_123 = %3, %iterArg_124 = %476, %iterArg_125 = %475, %iterArg_126 = %477, %iterArg_127 = %478) : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<f32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
    cond {
      %507 = stablehlo.compare LT, %iterArg_124, %iterArg_125, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %c_128 = stablehlo.constant dense<false> : tensor<i1>
      %508 = stablehlo.reduce(%507 init: %c_128) applies stablehlo.or across dimensions = [0] : (tensor<2xi1>, tensor<i1>) -> tensor<i1>
      stablehlo.return %508 : tensor<i1>
    } do {
      %cst_128 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %507 = stablehlo.broadcast_in_dim %cst_128, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %508 = stablehlo.add %iterArg_124, %507 : tensor<2xf32>
      %509 = stablehlo.subtract %iterArg, %iterArg_124 : tensor<2xf32>
      %cst_129 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %510 = stablehlo.broadcast_in_dim %cst_129, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %511 = stablehlo.add %509, %510 : tensor<2xf32>
      %512 = stablehlo.negate %511 : tensor<2xf32>
      %513 = stablehlo.add %iterArg_121, %iterArg_124 : tensor<2xf32>
      %cst_130 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %514 = stablehlo.broadcast_in_dim %cst_130, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %515 = stablehlo.subtract %513, %514 : tensor<2xf32>
      %516 = stablehlo.divide %512, %515 : tensor<2xf32>
      %517 = stablehlo.add %iterArg_122, %iterArg_124 : tensor<2xf32>
      %cst_131 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %518 = stablehlo.broadcast_in_dim %cst_131, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %519 = stablehlo.subtract %517, %518 : tensor<2xf32>
      %520 = stablehlo.multiply %516, %519 : tensor<2xf32>
      %521 = stablehlo.divide %520, %iterArg_124 : tensor<2xf32>
      %522 = stablehlo.broadcast_in_dim %iterArg_123, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %523 = stablehlo.multiply %521, %522 : tensor<2xf32>
      %524 = stablehlo.multiply %iterArg_127, %523 : tensor<2xf32>
      %525 = stablehlo.add %iterArg_126, %524 : tensor<2xf32>
      %526 = stablehlo.compare LT, %iterArg_124, %iterArg_125, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
      %527 = stablehlo.broadcast_in_dim %526, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %528 = stablehlo.select %527, %508, %iterArg_124 : tensor<2xi1>, tensor<2xf32>
      %529 = stablehlo.broadcast_in_dim %526, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %530 = stablehlo.select %529, %iterArg_125, %iterArg_125 : tensor<2xi1>, tensor<2xf32>
      %531 = stablehlo.broadcast_in_dim %526, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %532 = stablehlo.select %531, %525, %iterArg_126 : tensor<2xi1>, tensor<2xf32>
      %533 = stablehlo.broadcast_in_dim %526, dims = [0] : (tensor<2xi1>) -> tensor<2xi1>
      %534 = stablehlo.select %533, %524, %iterArg_127 : tensor<2xi1>, tensor<2xf32>
      stablehlo.return %iterArg, %iterArg_121, %iterArg_122, %iterArg_123, %528, %530, %532, %534 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<f32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>
    }
    %c_111 = stablehlo.constant dense<1> : tensor<i32>
    %480 = stablehlo.broadcast_in_dim %c_111, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %481 = stablehlo.compare LT, %319, %480, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
    %c_112 = stablehlo.constant dense<2> : tensor<i32>
    %482 = stablehlo.broadcast_in_dim %c_112, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %483 = stablehlo.compare LT, %319, %482, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
    %484 = stablehlo.select %483, %453, %479#6 : tensor<2xi1>, tensor<2xf32>
    %485 = stablehlo.select %481, %323#4, %484 : tensor<2xi1>, tensor<2xf32>
    %cst_113 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %486 = stablehlo.broadcast_in_dim %cst_113, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %cst_114 = stablehlo.constant dense<0x7F800000> : tensor<f32>
    %487 = stablehlo.broadcast_in_dim %cst_114, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %c_115 = stablehlo.constant dense<3> : tensor<i32>
    %488 = stablehlo.broadcast_in_dim %c_115, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %489 = stablehlo.compare LT, %63, %488, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
    %c_116 = stablehlo.constant dense<1> : tensor<i32>
    %490 = stablehlo.broadcast_in_dim %c_116, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %491 = stablehlo.compare LT, %63, %490, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
    %c_117 = stablehlo.constant dense<2> : tensor<i32>
    %492 = stablehlo.broadcast_in_dim %c_117, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %493 = stablehlo.compare LT, %63, %492, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
    %494 = stablehlo.select %493, %487, %263 : tensor<2xi1>, tensor<2xf32>
    %495 = stablehlo.select %491, %486, %494 : tensor<2xi1>, tensor<2xf32>
    %c_118 = stablehlo.constant dense<5> : tensor<i32>
    %496 = stablehlo.broadcast_in_dim %c_118, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %497 = stablehlo.compare LT, %63, %496, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
    %c_119 = stablehlo.constant dense<4> : tensor<i32>
    %498 = stablehlo.broadcast_in_dim %c_119, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %499 = stablehlo.compare LT, %63, %498, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
    %500 = stablehlo.select %499, %266, %269 : tensor<2xi1>, tensor<2xf32>
    %c_120 = stablehlo.constant dense<6> : tensor<i32>
    %501 = stablehlo.broadcast_in_dim %c_120, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %502 = stablehlo.compare LT, %63, %501, SIGNED : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
    %503 = stablehlo.select %502, %288, %485 : tensor<2xi1>, tensor<2xf32>
    %504 = stablehlo.select %497, %500, %503 : tensor<2xi1>, tensor<2xf32>
    %505 = stablehlo.select %489, %495, %504 : tensor<2xi1>, tensor<2xf32>
    %506 = stablehlo.broadcast_in_dim %505, dims = [1] : (tensor<2xf32>) -> tensor<1x2xf32>
    return %506 : tensor<1x2xf32>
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
  func.func private @_where(%arg0: tensor<i1>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<i32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<i1>, tensor<i32>
    return %0 : tensor<i32>
  }
  func.func private @_where_0(%arg0: tensor<2xi1>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<2xi32> {
    %0 = stablehlo.broadcast_in_dim %arg2, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %1 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %2 = stablehlo.select %arg0, %1, %0 : tensor<2xi1>, tensor<2xi32>
    return %2 : tensor<2xi32>
  }
  func.func private @_where_1(%arg0: tensor<2xi1>, %arg1: tensor<i32>, %arg2: tensor<2xi32>) -> tensor<2xi32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<i32>) -> tensor<2xi32>
    %1 = stablehlo.select %arg0, %0, %arg2 : tensor<2xi1>, tensor<2xi32>
    return %1 : tensor<2xi32>
  }
  func.func private @_where_2(%arg0: tensor<2xi1>, %arg1: tensor<2xi32>, %arg2: tensor<2xi32>) -> tensor<2xi32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<2xi1>, tensor<2xi32>
    return %0 : tensor<2xi32>
  }
  func.func private @_where_3(%arg0: tensor<2xi1>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>) -> tensor<2xf32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<2xi1>, tensor<2xf32>
    return %0 : tensor<2xf32>
  }
  func.func private @_where_4(%arg0: tensor<2xi1>, %arg1: tensor<2xf32>, %arg2: tensor<f32>) -> tensor<2xf32> {
    %0 = stablehlo.broadcast_in_dim %arg2, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %1 = stablehlo.select %arg0, %arg1, %0 : tensor<2xi1>, tensor<2xf32>
    return %1 : tensor<2xf32>
  }
  func.func private @_where_5(%arg0: tensor<2xi1>, %arg1: tensor<f32>, %arg2: tensor<2xf32>) -> tensor<2xf32> {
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
    %7 = call @remainder_6(%0, %c) : (tensor<2xf32>, tensor<i32>) -> tensor<2xf32>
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
  func.func private @remainder_6(%arg0: tensor<2xf32>, %arg1: tensor<i32>) -> tensor<2xf32> {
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
        call("iree-run-module", *['--module=module.vmfb', '--device=local-task', '--function=main', '--input=1x2xf32=@input0.bin', '--input=1x2xf32=@input1.bin', '--input=1x2xf32=@input2.bin', '--input=1x1xf32=@input3.bin', '--output=@output0.bin'])
        read = lambda i, dtype, shape: np.fromfile(f"{folder}/output{i}.bin", dtype).reshape(shape)
        return [read(index, *kind) for index, kind in enumerate((('float32', (1, 2)),))]

inputs = [
    np.array([300.0, 1.0], 'float32').reshape(1, 2),  # a
    np.array([1.0, 1.0], 'float32').reshape(1, 2),  # b
    np.array([2.0, 1.0], 'float32').reshape(1, 2),  # c
    np.array([0.2], 'float32').reshape(1, 1),  # x
]
outputs = run(*inputs)
got = float(outputs[0][0, 0])
expected = 1.5826803e+27  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if np.isfinite(got) else 1)
