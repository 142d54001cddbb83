# Finding: sici float32 jit: inaccurate for 5e8 <= |x| <= 6.1e10
# Seen with IREE 3.14.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, llvm-cpu (local-task).
# iree-compile sici-float32-7673.mlir --iree-input-type=stablehlo --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu --iree-llvmcpu-target-cpu=host --iree-input-demote-f64-to-f32=false -o sici-float32-7673.vmfb
# iree-run-module --module=sici-float32-7673.vmfb --device=local-task --function=main --input=f32=500000000.0
import sys
import numpy as np
import ml_dtypes

# The module is JAX's lowering of:
# def kernel(x):
#     return jax.scipy.special.sici(x)
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<f32>) -> (tensor<f32> {jax.result_info = "result[0]"}, tensor<f32> {jax.result_info = "result[1]"}) {
    %0:2 = call @sici(%arg0) : (tensor<f32>) -> (tensor<f32>, tensor<f32>)
    return %0#0, %0#1 : tensor<f32>, tensor<f32>
  }
  func.func private @sici(%arg0: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
    %cst = stablehlo.constant dense<[-8.39167832E-11, 4.62591707E-8, -9.75759303E-6, 9.76945389E-4, -0.0413470306, 1.000000e+00]> : tensor<6xf32>
    %cst_0 = stablehlo.constant dense<[2.03269259E-12, 1.2799789E-9, 4.41827837E-7, 9.96412127E-5, 0.0142085236, 1.000000e+00]> : tensor<6xf32>
    %cst_1 = stablehlo.constant dense<[2.025240e-11, -1.352495E-8, 3.59325054E-6, -4.74007218E-4, 0.0289159659, -1.000000e+00]> : tensor<6xf32>
    %cst_2 = stablehlo.constant dense<[4.07746059E-12, 3.067810e-09, 1.2321035E-6, 3.17442027E-4, 0.0510028042, 4.000000e+00]> : tensor<6xf32>
    %cst_3 = stablehlo.constant dense<[4.23612881, 5.45937729, 1.62083292, 0.167006612, 0.00681020133, 1.08936583E-4, 5.48900232E-7]> : tensor<7xf32>
    %cst_4 = stablehlo.constant dense<[1.000000e+00, 8.16496658, 7.3082881, 1.86792254, 0.178792059, 0.00701710675, 1.10034358E-4, 5.48900232E-7]> : tensor<8xf32>
    %cst_5 = stablehlo.constant dense<[0.0871001705, 0.611379086, 0.397180289, 0.0748527721, 0.0053886869, 1.61999793E-4, 1.97963868E-6, 7.82579068E-9]> : tensor<8xf32>
    %cst_6 = stablehlo.constant dense<[1.000000e+00, 1.64402199, 0.666296721, 0.0988771766, 0.00622396357, 1.7322108E-4, 2.0265918E-6, 7.82579245E-9]> : tensor<8xf32>
    %cst_7 = stablehlo.constant dense<[0.45588088, 0.713715255, 0.160300165, 0.0116064232, 3.49556445E-4, 4.86215413E-6, 3.20092788E-8, 9.4177957E-11, 9.70507108E-14]> : tensor<9xf32>
    %cst_8 = stablehlo.constant dense<[1.000000e+00, 0.9174636, 0.178685546, 0.0122253597, 3.58696474E-4, 4.92435083E-6, 3.21956932E-8, 9.43720587E-11, 9.70507108E-14]> : tensor<9xf32>
    %cst_9 = stablehlo.constant dense<[0.697359979, 3.304110e-01, 0.0384878777, 0.00171718234, 3.48941176E-5, 3.47131163E-7, 1.70404457E-9, 3.85945919E-12, 3.14040091E-15]> : tensor<9xf32>
    %cst_10 = stablehlo.constant dense<[1.000000e+00, 1.68548894, 0.487852246, 0.0467913188, 0.00190284429, 3.68475521E-5, 3.57043234E-7, 1.72693748E-9, 3.87830176E-12, 3.14040091E-15]> : tensor<10xf32>
    %0 = stablehlo.abs %arg0 : tensor<f32>
    %cst_11 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.compare EQ, %0, %cst_11, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %2 = stablehlo.multiply %0, %0 : tensor<f32>
    %3 = call @polyval(%cst, %2) : (tensor<6xf32>, tensor<f32>) -> tensor<f32>
    %4 = stablehlo.multiply %0, %3 : tensor<f32>
    %5 = call @polyval(%cst_0, %2) : (tensor<6xf32>, tensor<f32>) -> tensor<f32>
    %6 = stablehlo.divide %4, %5 : tensor<f32>
    %cst_12 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = call @_where(%1, %cst_12, %6) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %cst_13 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %8 = stablehlo.compare EQ, %0, %cst_13, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %9 = stablehlo.multiply %0, %0 : tensor<f32>
    %10 = stablehlo.log %0 : tensor<f32>
    %cst_14 = stablehlo.constant dense<0.577215672> : tensor<f32>
    %11 = stablehlo.add %cst_14, %10 : tensor<f32>
    %12 = call @polyval(%cst_1, %9) : (tensor<6xf32>, tensor<f32>) -> tensor<f32>
    %13 = stablehlo.multiply %9, %12 : tensor<f32>
    %14 = call @polyval(%cst_2, %9) : (tensor<6xf32>, tensor<f32>) -> tensor<f32>
    %15 = stablehlo.divide %13, %14 : tensor<f32>
    %16 = stablehlo.add %11, %15 : tensor<f32>
    %cst_15 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %17 = call @_where(%8, %cst_15, %16) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %18 = stablehlo.sine %0 : tensor<f32>
    %19 = stablehlo.cosine %0 : tensor<f32>
    %20 = stablehlo.multiply %0, %0 : tensor<f32>
    %cst_16 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %21 = stablehlo.divide %cst_16, %20 : tensor<f32>
    %22 = call @polyval_0(%cst_3, %21) : (tensor<7xf32>, tensor<f32>) -> tensor<f32>
    %23 = call @polyval_2(%cst_4, %21) : (tensor<8xf32>, tensor<f32>) -> tensor<f32>
    %24 = stablehlo.multiply %0, %23 : tensor<f32>
    %25 = stablehlo.divide %22, %24 : tensor<f32>
    %26 = call @polyval_2(%cst_5, %21) : (tensor<8xf32>, tensor<f32>) -> tensor<f32>
    %27 = stablehlo.multiply %21, %26 : tensor<f32>
    %28 = call @polyval_2(%cst_6, %21) : (tensor<8xf32>, tensor<f32>) -> tensor<f32>
    %29 = stablehlo.divide %27, %28 : tensor<f32>
    %30 = call @polyval_4(%cst_7, %21) : (tensor<9xf32>, tensor<f32>) -> tensor<f32>
    %31 = call @polyval_4(%cst_8, %21) : (tensor<9xf32>, tensor<f32>) -> tensor<f32>
    %32 = stablehlo.multiply %0, %31 : tensor<f32>
    %33 = stablehlo.divide %30, %32 : tensor<f32>
    %34 = call @polyval_4(%cst_9, %21) : (tensor<9xf32>, tensor<f32>) -> tensor<f32>
    %35 = stablehlo.multiply %21, %34 : tensor<f32>
    %36 = call @polyval_6(%cst_10, %21) : (tensor<10xf32>, tensor<f32>) -> tensor<f32>
    %37 = stablehlo.divide %35, %36 : tensor<f32>
    %cst_17 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
    %38 = stablehlo.compare LT, %0, %cst_17, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %39 = call @_where_8(%38, %25, %33) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %40 = call @_where_8(%38, %29, %37) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %41 = stablehlo.multiply %39, %19 : tensor<f32>
    %cst_18 = stablehlo.constant dense<1.57079637> : tensor<f32>
    %42 = stablehlo.subtract %cst_18, %41 : tensor<f32>
    %43 = stablehlo.multiply %40, %18 : tensor<f32>
    %44 = stablehlo.subtract %42, %43 : tensor<f32>
    %45 = stablehlo.multiply %39, %18 : tensor<f32>
    %46 = stablehlo.multiply %40, %19 : tensor<f32>
    %47 = stablehlo.subtract %45, %46 : tensor<f32>
    %48 = stablehlo.cosine %0 : tensor<f32>
    %49 = stablehlo.divide %48, %0 : tensor<f32>
    %cst_19 = stablehlo.constant dense<1.57079637> : tensor<f32>
    %50 = stablehlo.subtract %cst_19, %49 : tensor<f32>
    %51 = stablehlo.sine %0 : tensor<f32>
    %52 = stablehlo.divide %51, %0 : tensor<f32>
    %cst_20 = stablehlo.constant dense<0x7F800000> : tensor<f32>
    %53 = stablehlo.compare EQ, %0, %cst_20, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_21 = stablehlo.constant dense<1.57079637> : tensor<f32>
    %54 = call @_where(%53, %cst_21, %50) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %cst_22 = stablehlo.constant dense<0x7F800000> : tensor<f32>
    %55 = stablehlo.compare EQ, %0, %cst_22, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_23 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %56 = call @_where(%55, %cst_23, %52) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %cst_24 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
    %57 = stablehlo.compare LE, %0, %cst_24, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_25 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
    %58 = stablehlo.compare GT, %0, %cst_25, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_26 = stablehlo.constant dense<1.000000e+09> : tensor<f32>
    %59 = stablehlo.compare LE, %0, %cst_26, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %60 = stablehlo.and %58, %59 : tensor<i1>
    %c = stablehlo.constant dense<false> : tensor<i1>
    %61 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i1>) -> tensor<1xi1>
    %62 = stablehlo.broadcast_in_dim %57, dims = [] : (tensor<i1>) -> tensor<1xi1>
    %63 = stablehlo.broadcast_in_dim %60, dims = [] : (tensor<i1>) -> tensor<1xi1>
    %64 = stablehlo.concatenate %61, %62, %63, dim = 0 : (tensor<1xi1>, tensor<1xi1>, tensor<1xi1>) -> tensor<3xi1>
    %65 = call @argmax(%64) : (tensor<3xi1>) -> tensor<i32>
    %c_27 = stablehlo.constant dense<1> : tensor<i32>
    %66 = stablehlo.broadcast_in_dim %c_27, dims = [] : (tensor<i32>) -> tensor<i32>
    %67 = stablehlo.compare LT, %65, %66, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_28 = stablehlo.constant dense<2> : tensor<i32>
    %68 = stablehlo.broadcast_in_dim %c_28, dims = [] : (tensor<i32>) -> tensor<i32>
    %69 = stablehlo.compare LT, %65, %68, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %70 = stablehlo.select %69, %7, %44 : tensor<i1>, tensor<f32>
    %71 = stablehlo.select %67, %54, %70 : tensor<i1>, tensor<f32>
    %c_29 = stablehlo.constant dense<false> : tensor<i1>
    %72 = stablehlo.broadcast_in_dim %c_29, dims = [] : (tensor<i1>) -> tensor<1xi1>
    %73 = stablehlo.broadcast_in_dim %57, dims = [] : (tensor<i1>) -> tensor<1xi1>
    %74 = stablehlo.broadcast_in_dim %60, dims = [] : (tensor<i1>) -> tensor<1xi1>
    %75 = stablehlo.concatenate %72, %73, %74, dim = 0 : (tensor<1xi1>, tensor<1xi1>, tensor<1xi1>) -> tensor<3xi1>
    %76 = call @argmax(%75) : (tensor<3xi1>) -> tensor<i32>
    %c_30 = stablehlo.constant dense<1> : tensor<i32>
    %77 = stablehlo.broadcast_in_dim %c_30, dims = [] : (tensor<i32>) -> tensor<i32>
    %78 = stablehlo.compare LT, %76, %77, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_31 = stablehlo.constant dense<2> : tensor<i32>
    %79 = stablehlo.broadcast_in_dim %c_31, dims = [] : (tensor<i32>) -> tensor<i32>
    %80 = stablehlo.compare LT, %76, %79, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %81 = stablehlo.select %80, %17, %47 : tensor<i1>, tensor<f32>
    %82 = stablehlo.select %78, %56, %81 : tensor<i1>, tensor<f32>
    %83 = stablehlo.sign %arg0 : tensor<f32>
    %84 = stablehlo.multiply %83, %71 : tensor<f32>
    %cst_32 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %85 = stablehlo.compare EQ, %arg0, %cst_32, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_33 = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %86 = call @_where(%85, %cst_33, %82) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
    return %84, %86 : tensor<f32>, tensor<f32>
  }
  func.func private @polyval(%arg0: tensor<6xf32>, %arg1: tensor<f32>) -> tensor<f32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.slice %arg0 [0:0] : (tensor<6xf32>) -> tensor<0xf32>
    %1 = stablehlo.slice %arg0 [0:6] : (tensor<6xf32>) -> tensor<6xf32>
    %2 = stablehlo.slice %1 [0:1] : (tensor<6xf32>) -> tensor<1xf32>
    %3 = stablehlo.reshape %2 : (tensor<1xf32>) -> tensor<f32>
    %4 = call @closed_call(%arg1, %cst, %3) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %5 = stablehlo.slice %1 [1:2] : (tensor<6xf32>) -> tensor<1xf32>
    %6 = stablehlo.reshape %5 : (tensor<1xf32>) -> tensor<f32>
    %7 = call @closed_call(%arg1, %4, %6) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %8 = stablehlo.slice %1 [2:3] : (tensor<6xf32>) -> tensor<1xf32>
    %9 = stablehlo.reshape %8 : (tensor<1xf32>) -> tensor<f32>
    %10 = call @closed_call(%arg1, %7, %9) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %11 = stablehlo.slice %1 [3:4] : (tensor<6xf32>) -> tensor<1xf32>
    %12 = stablehlo.reshape %11 : (tensor<1xf32>) -> tensor<f32>
    %13 = call @closed_call(%arg1, %10, %12) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %14 = stablehlo.slice %1 [4:5] : (tensor<6xf32>) -> tensor<1xf32>
    %15 = stablehlo.reshape %14 : (tensor<1xf32>) -> tensor<f32>
    %16 = call @closed_call(%arg1, %13, %15) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %17 = stablehlo.slice %1 [5:6] : (tensor<6xf32>) -> tensor<1xf32>
    %18 = stablehlo.reshape %17 : (tensor<1xf32>) -> tensor<f32>
    %19 = call @closed_call(%arg1, %16, %18) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    return %19 : tensor<f32>
  }
  func.func private @closed_call(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<f32> {
    %0 = stablehlo.multiply %arg1, %arg0 : tensor<f32>
    %1 = stablehlo.add %0, %arg2 : tensor<f32>
    return %1 : tensor<f32>
  }
  func.func private @_where(%arg0: tensor<i1>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<f32> {
    %0 = stablehlo.convert %arg1 : tensor<f32>
    %1 = stablehlo.select %arg0, %0, %arg2 : tensor<i1>, tensor<f32>
    return %1 : tensor<f32>
  }
  func.func private @polyval_0(%arg0: tensor<7xf32>, %arg1: tensor<f32>) -> tensor<f32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.slice %arg0 [0:0] : (tensor<7xf32>) -> tensor<0xf32>
    %1 = stablehlo.slice %arg0 [0:7] : (tensor<7xf32>) -> tensor<7xf32>
    %2 = stablehlo.slice %1 [0:1] : (tensor<7xf32>) -> tensor<1xf32>
    %3 = stablehlo.reshape %2 : (tensor<1xf32>) -> tensor<f32>
    %4 = call @closed_call_1(%arg1, %cst, %3) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %5 = stablehlo.slice %1 [1:2] : (tensor<7xf32>) -> tensor<1xf32>
    %6 = stablehlo.reshape %5 : (tensor<1xf32>) -> tensor<f32>
    %7 = call @closed_call_1(%arg1, %4, %6) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %8 = stablehlo.slice %1 [2:3] : (tensor<7xf32>) -> tensor<1xf32>
    %9 = stablehlo.reshape %8 : (tensor<1xf32>) -> tensor<f32>
    %10 = call @closed_call_1(%arg1, %7, %9) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %11 = stablehlo.slice %1 [3:4] : (tensor<7xf32>) -> tensor<1xf32>
    %12 = stablehlo.reshape %11 : (tensor<1xf32>) -> tensor<f32>
    %13 = call @closed_call_1(%arg1, %10, %12) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %14 = stablehlo.slice %1 [4:5] : (tensor<7xf32>) -> tensor<1xf32>
    %15 = stablehlo.reshape %14 : (tensor<1xf32>) -> tensor<f32>
    %16 = call @closed_call_1(%arg1, %13, %15) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %17 = stablehlo.slice %1 [5:6] : (tensor<7xf32>) -> tensor<1xf32>
    %18 = stablehlo.reshape %17 : (tensor<1xf32>) -> tensor<f32>
    %19 = call @closed_call_1(%arg1, %16, %18) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %20 = stablehlo.slice %1 [6:7] : (tensor<7xf32>) -> tensor<1xf32>
    %21 = stablehlo.reshape %20 : (tensor<1xf32>) -> tensor<f32>
    %22 = call @closed_call_1(%arg1, %19, %21) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    return %22 : tensor<f32>
  }
  func.func private @closed_call_1(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<f32> {
    %0 = stablehlo.multiply %arg1, %arg0 : tensor<f32>
    %1 = stablehlo.add %0, %arg2 : tensor<f32>
    return %1 : tensor<f32>
  }
  func.func private @polyval_2(%arg0: tensor<8xf32>, %arg1: tensor<f32>) -> tensor<f32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.slice %arg0 [0:0] : (tensor<8xf32>) -> tensor<0xf32>
    %1 = stablehlo.slice %arg0 [0:8] : (tensor<8xf32>) -> tensor<8xf32>
    %2 = stablehlo.slice %1 [0:1] : (tensor<8xf32>) -> tensor<1xf32>
    %3 = stablehlo.reshape %2 : (tensor<1xf32>) -> tensor<f32>
    %4 = call @closed_call_3(%arg1, %cst, %3) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %5 = stablehlo.slice %1 [1:2] : (tensor<8xf32>) -> tensor<1xf32>
    %6 = stablehlo.reshape %5 : (tensor<1xf32>) -> tensor<f32>
    %7 = call @closed_call_3(%arg1, %4, %6) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %8 = stablehlo.slice %1 [2:3] : (tensor<8xf32>) -> tensor<1xf32>
    %9 = stablehlo.reshape %8 : (tensor<1xf32>) -> tensor<f32>
    %10 = call @closed_call_3(%arg1, %7, %9) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %11 = stablehlo.slice %1 [3:4] : (tensor<8xf32>) -> tensor<1xf32>
    %12 = stablehlo.reshape %11 : (tensor<1xf32>) -> tensor<f32>
    %13 = call @closed_call_3(%arg1, %10, %12) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %14 = stablehlo.slice %1 [4:5] : (tensor<8xf32>) -> tensor<1xf32>
    %15 = stablehlo.reshape %14 : (tensor<1xf32>) -> tensor<f32>
    %16 = call @closed_call_3(%arg1, %13, %15) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %17 = stablehlo.slice %1 [5:6] : (tensor<8xf32>) -> tensor<1xf32>
    %18 = stablehlo.reshape %17 : (tensor<1xf32>) -> tensor<f32>
    %19 = call @closed_call_3(%arg1, %16, %18) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %20 = stablehlo.slice %1 [6:7] : (tensor<8xf32>) -> tensor<1xf32>
    %21 = stablehlo.reshape %20 : (tensor<1xf32>) -> tensor<f32>
    %22 = call @closed_call_3(%arg1, %19, %21) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %23 = stablehlo.slice %1 [7:8] : (tensor<8xf32>) -> tensor<1xf32>
    %24 = stablehlo.reshape %23 : (tensor<1xf32>) -> tensor<f32>
    %25 = call @closed_call_3(%arg1, %22, %24) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    return %25 : tensor<f32>
  }
  func.func private @closed_call_3(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<f32> {
    %0 = stablehlo.multiply %arg1, %arg0 : tensor<f32>
    %1 = stablehlo.add %0, %arg2 : tensor<f32>
    return %1 : tensor<f32>
  }
  func.func private @polyval_4(%arg0: tensor<9xf32>, %arg1: tensor<f32>) -> tensor<f32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.slice %arg0 [0:0] : (tensor<9xf32>) -> tensor<0xf32>
    %1 = stablehlo.slice %arg0 [0:9] : (tensor<9xf32>) -> tensor<9xf32>
    %2 = stablehlo.slice %1 [0:1] : (tensor<9xf32>) -> tensor<1xf32>
    %3 = stablehlo.reshape %2 : (tensor<1xf32>) -> tensor<f32>
    %4 = call @closed_call_5(%arg1, %cst, %3) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %5 = stablehlo.slice %1 [1:2] : (tensor<9xf32>) -> tensor<1xf32>
    %6 = stablehlo.reshape %5 : (tensor<1xf32>) -> tensor<f32>
    %7 = call @closed_call_5(%arg1, %4, %6) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %8 = stablehlo.slice %1 [2:3] : (tensor<9xf32>) -> tensor<1xf32>
    %9 = stablehlo.reshape %8 : (tensor<1xf32>) -> tensor<f32>
    %10 = call @closed_call_5(%arg1, %7, %9) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %11 = stablehlo.slice %1 [3:4] : (tensor<9xf32>) -> tensor<1xf32>
    %12 = stablehlo.reshape %11 : (tensor<1xf32>) -> tensor<f32>
    %13 = call @closed_call_5(%arg1, %10, %12) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %14 = stablehlo.slice %1 [4:5] : (tensor<9xf32>) -> tensor<1xf32>
    %15 = stablehlo.reshape %14 : (tensor<1xf32>) -> tensor<f32>
    %16 = call @closed_call_5(%arg1, %13, %15) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %17 = stablehlo.slice %1 [5:6] : (tensor<9xf32>) -> tensor<1xf32>
    %18 = stablehlo.reshape %17 : (tensor<1xf32>) -> tensor<f32>
    %19 = call @closed_call_5(%arg1, %16, %18) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %20 = stablehlo.slice %1 [6:7] : (tensor<9xf32>) -> tensor<1xf32>
    %21 = stablehlo.reshape %20 : (tensor<1xf32>) -> tensor<f32>
    %22 = call @closed_call_5(%arg1, %19, %21) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %23 = stablehlo.slice %1 [7:8] : (tensor<9xf32>) -> tensor<1xf32>
    %24 = stablehlo.reshape %23 : (tensor<1xf32>) -> tensor<f32>
    %25 = call @closed_call_5(%arg1, %22, %24) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %26 = stablehlo.slice %1 [8:9] : (tensor<9xf32>) -> tensor<1xf32>
    %27 = stablehlo.reshape %26 : (tensor<1xf32>) -> tensor<f32>
    %28 = call @closed_call_5(%arg1, %25, %27) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    return %28 : tensor<f32>
  }
  func.func private @closed_call_5(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<f32> {
    %0 = stablehlo.multiply %arg1, %arg0 : tensor<f32>
    %1 = stablehlo.add %0, %arg2 : tensor<f32>
    return %1 : tensor<f32>
  }
  func.func private @polyval_6(%arg0: tensor<10xf32>, %arg1: tensor<f32>) -> tensor<f32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.slice %arg0 [0:0] : (tensor<10xf32>) -> tensor<0xf32>
    %1 = stablehlo.slice %arg0 [0:10] : (tensor<10xf32>) -> tensor<10xf32>
    %2 = stablehlo.slice %1 [0:1] : (tensor<10xf32>) -> tensor<1xf32>
    %3 = stablehlo.reshape %2 : (tensor<1xf32>) -> tensor<f32>
    %4 = call @closed_call_7(%arg1, %cst, %3) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %5 = stablehlo.slice %1 [1:2] : (tensor<10xf32>) -> tensor<1xf32>
    %6 = stablehlo.reshape %5 : (tensor<1xf32>) -> tensor<f32>
    %7 = call @closed_call_7(%arg1, %4, %6) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %8 = stablehlo.slice %1 [2:3] : (tensor<10xf32>) -> tensor<1xf32>
    %9 = stablehlo.reshape %8 : (tensor<1xf32>) -> tensor<f32>
    %10 = call @closed_call_7(%arg1, %7, %9) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %11 = stablehlo.slice %1 [3:4] : (tensor<10xf32>) -> tensor<1xf32>
    %12 = stablehlo.reshape %11 : (tensor<1xf32>) -> tensor<f32>
    %13 = call @closed_call_7(%arg1, %10, %12) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %14 = stablehlo.slice %1 [4:5] : (tensor<10xf32>) -> tensor<1xf32>
    %15 = stablehlo.reshape %14 : (tensor<1xf32>) -> tensor<f32>
    %16 = call @closed_call_7(%arg1, %13, %15) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %17 = stablehlo.slice %1 [5:6] : (tensor<10xf32>) -> tensor<1xf32>
    %18 = stablehlo.reshape %17 : (tensor<1xf32>) -> tensor<f32>
    %19 = call @closed_call_7(%arg1, %16, %18) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %20 = stablehlo.slice %1 [6:7] : (tensor<10xf32>) -> tensor<1xf32>
    %21 = stablehlo.reshape %20 : (tensor<1xf32>) -> tensor<f32>
    %22 = call @closed_call_7(%arg1, %19, %21) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %23 = stablehlo.slice %1 [7:8] : (tensor<10xf32>) -> tensor<1xf32>
    %24 = stablehlo.reshape %23 : (tensor<1xf32>) -> tensor<f32>
    %25 = call @closed_call_7(%arg1, %22, %24) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %26 = stablehlo.slice %1 [8:9] : (tensor<10xf32>) -> tensor<1xf32>
    %27 = stablehlo.reshape %26 : (tensor<1xf32>) -> tensor<f32>
    %28 = call @closed_call_7(%arg1, %25, %27) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %29 = stablehlo.slice %1 [9:10] : (tensor<10xf32>) -> tensor<1xf32>
    %30 = stablehlo.reshape %29 : (tensor<1xf32>) -> tensor<f32>
    %31 = call @closed_call_7(%arg1, %28, %30) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    return %31 : tensor<f32>
  }
  func.func private @closed_call_7(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<f32> {
    %0 = stablehlo.multiply %arg1, %arg0 : tensor<f32>
    %1 = stablehlo.add %0, %arg2 : tensor<f32>
    return %1 : tensor<f32>
  }
  func.func private @_where_8(%arg0: tensor<i1>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<f32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<i1>, tensor<f32>
    return %0 : tensor<f32>
  }
  func.func private @argmax(%arg0: tensor<3xi1>) -> tensor<i32> {
    %0 = stablehlo.iota dim = 0 : tensor<3xi32>
    %c = stablehlo.constant dense<false> : tensor<i1>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %1:2 = stablehlo.reduce(%arg0 init: %c), (%0 init: %c_0) across dimensions = [0] : (tensor<3xi1>, tensor<3xi32>, tensor<i1>, tensor<i32>) -> (tensor<i1>, tensor<i32>)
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
    return %1#1 : tensor<i32>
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
        for index in (0,):
            inputs[index].tofile(f"{folder}/input{index}.bin")
        call("iree-run-module", *['--module=module.vmfb', '--device=local-task', '--function=main', '--input=f32=@input0.bin', '--output=@output0.bin', '--output=@output1.bin'])
        read = lambda i, dtype, shape: np.fromfile(f"{folder}/output{i}.bin", dtype).reshape(shape)
        return [read(index, *kind) for index, kind in enumerate((('float32', ()), ('float32', ())))]

inputs = [
    np.array(500000000.0, 'float32'),  # x
]
outputs = run(*inputs)
got = float(outputs[0][()])
expected = 1.5707963287121274  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if abs(got - expected) <= 1.95e-05 else 1)
