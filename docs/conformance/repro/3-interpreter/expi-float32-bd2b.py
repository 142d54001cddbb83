# Finding: expi float32 jit: wrong infinity for 88.9 <= x <= 90
# Seen with interpreter 1.17.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu.
import sys
import numpy as np
import ml_dtypes

# The module is JAX's lowering of:
# def kernel(x):
#     return jax.scipy.special.expi(x)
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<f32>) -> (tensor<f32> {jax.result_info = "result[0]"}) {
    %0 = call @expi(%arg0) : (tensor<f32>) -> tensor<f32>
    return %0 : tensor<f32>
  }
  func.func private @expi(%arg0: tensor<f32>) -> tensor<f32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.compare LT, %arg0, %cst, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<i1>) -> tensor<1xi1>
    %2 = call @_piecewise(%arg0, %1) : (tensor<f32>, tensor<1xi1>) -> tensor<f32>
    return %2 : tensor<f32>
  }
  func.func private @_piecewise(%arg0: tensor<f32>, %arg1: tensor<1xi1>) -> tensor<f32> {
    %c = stablehlo.constant dense<false> : tensor<i1>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i1>) -> tensor<1xi1>
    %1 = stablehlo.concatenate %0, %arg1, dim = 0 : (tensor<1xi1>, tensor<1xi1>) -> tensor<2xi1>
    %2 = call @cumsum(%1) : (tensor<2xi1>) -> tensor<2xi32>
    %3 = call @argmax(%2) : (tensor<2xi32>) -> tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<1> : tensor<i32>
    %4 = stablehlo.clamp %c_0, %3, %c_1 : tensor<i32>
    %5 = "stablehlo.case"(%4) ({
      %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
      %6 = stablehlo.compare GT, %arg0, %cst, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %cst_2 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
      %7 = stablehlo.compare LE, %arg0, %cst_2, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %8 = stablehlo.and %6, %7 : tensor<i1>
      %cst_3 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
      %9 = stablehlo.compare GT, %arg0, %cst_3, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %cst_4 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
      %10 = stablehlo.compare LE, %arg0, %cst_4, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %11 = stablehlo.and %9, %10 : tensor<i1>
      %cst_5 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
      %12 = stablehlo.compare GT, %arg0, %cst_5, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %cst_6 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
      %13 = stablehlo.compare LE, %arg0, %cst_6, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %14 = stablehlo.and %12, %13 : tensor<i1>
      %cst_7 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
      %15 = stablehlo.compare GT, %arg0, %cst_7, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %cst_8 = stablehlo.constant dense<1.600000e+01> : tensor<f32>
      %16 = stablehlo.compare LE, %arg0, %cst_8, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %17 = stablehlo.and %15, %16 : tensor<i1>
      %cst_9 = stablehlo.constant dense<1.600000e+01> : tensor<f32>
      %18 = stablehlo.compare GT, %arg0, %cst_9, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %cst_10 = stablehlo.constant dense<3.200000e+01> : tensor<f32>
      %19 = stablehlo.compare LE, %arg0, %cst_10, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %20 = stablehlo.and %18, %19 : tensor<i1>
      %cst_11 = stablehlo.constant dense<3.200000e+01> : tensor<f32>
      %21 = stablehlo.compare GT, %arg0, %cst_11, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %cst_12 = stablehlo.constant dense<6.400000e+01> : tensor<f32>
      %22 = stablehlo.compare LE, %arg0, %cst_12, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %23 = stablehlo.and %21, %22 : tensor<i1>
      %24 = stablehlo.broadcast_in_dim %8, dims = [] : (tensor<i1>) -> tensor<1xi1>
      %25 = stablehlo.broadcast_in_dim %11, dims = [] : (tensor<i1>) -> tensor<1xi1>
      %26 = stablehlo.broadcast_in_dim %14, dims = [] : (tensor<i1>) -> tensor<1xi1>
      %27 = stablehlo.broadcast_in_dim %17, dims = [] : (tensor<i1>) -> tensor<1xi1>
      %28 = stablehlo.broadcast_in_dim %20, dims = [] : (tensor<i1>) -> tensor<1xi1>
      %29 = stablehlo.broadcast_in_dim %23, dims = [] : (tensor<i1>) -> tensor<1xi1>
      %30 = stablehlo.concatenate %24, %25, %26, %27, %28, %29, dim = 0 : (tensor<1xi1>, tensor<1xi1>, tensor<1xi1>, tensor<1xi1>, tensor<1xi1>, tensor<1xi1>) -> tensor<6xi1>
      %31 = func.call @_piecewise_1(%arg0, %30) : (tensor<f32>, tensor<6xi1>) -> tensor<f32>
      stablehlo.return %31 : tensor<f32>
    }, {
      %6 = stablehlo.negate %arg0 : tensor<f32>
      %c_2 = stablehlo.constant dense<1> : tensor<i32>
      %7 = func.call @expn(%c_2, %6) : (tensor<i32>, tensor<f32>) -> tensor<f32>
      %8 = stablehlo.negate %7 : tensor<f32>
      stablehlo.return %8 : tensor<f32>
    }) : (tensor<i32>) -> tensor<f32>
    return %5 : tensor<f32>
  }
  func.func private @cumsum(%arg0: tensor<2xi1>) -> tensor<2xi32> {
    %0 = stablehlo.convert %arg0 : (tensor<2xi1>) -> tensor<2xi32>
    %1 = call @cumsum_0(%0) : (tensor<2xi32>) -> tensor<2xi32>
    return %1 : tensor<2xi32>
  }
  func.func private @cumsum_0(%arg0: tensor<2xi32>) -> tensor<2xi32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<i32>
    %1 = "stablehlo.reduce_window"(%arg0, %0) <{base_dilations = array<i64: 1>, padding = dense<[[1, 0]]> : tensor<1x2xi64>, window_dilations = array<i64: 1>, window_dimensions = array<i64: 2>, window_strides = array<i64: 1>}> ({
    ^bb0(%arg1: tensor<i32>, %arg2: tensor<i32>):
      %2 = stablehlo.add %arg1, %arg2 : tensor<i32>
      stablehlo.return %2 : tensor<i32>
    }) : (tensor<2xi32>, tensor<i32>) -> tensor<2xi32>
    return %1 : tensor<2xi32>
  }
  func.func private @argmax(%arg0: tensor<2xi32>) -> tensor<i32> {
    %0 = stablehlo.iota dim = 0 : tensor<2xi32>
    %c = stablehlo.constant dense<-2147483648> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %1:2 = stablehlo.reduce(%arg0 init: %c), (%0 init: %c_0) across dimensions = [0] : (tensor<2xi32>, tensor<2xi32>, tensor<i32>, tensor<i32>) -> (tensor<i32>, tensor<i32>)
     reducer(%arg1: tensor<i32>, %arg3: tensor<i32>) (%arg2: tensor<i32>, %arg4: tensor<i32>)  {
      %2 = stablehlo.compare GT, %arg1, %arg3, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %3 = stablehlo.compare NE, %arg1, %arg1, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %4 = stablehlo.or %2, %3 : tensor<i1>
      %5 = stablehlo.compare EQ, %arg1, %arg3, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %6 = stablehlo.compare LT, %arg2, %arg4, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %7 = stablehlo.and %5, %6 : tensor<i1>
      %8 = stablehlo.or %4, %7 : tensor<i1>
      %9 = stablehlo.select %4, %arg1, %arg3 : tensor<i1>, tensor<i32>
      %10 = stablehlo.select %8, %arg2, %arg4 : tensor<i1>, tensor<i32>
      stablehlo.return %9, %10 : tensor<i32>, tensor<i32>
    }
    return %1#1 : tensor<i32>
  }
  func.func private @_piecewise_1(%arg0: tensor<f32>, %arg1: tensor<6xi1>) -> tensor<f32> {
    %cst = stablehlo.constant dense<[-0.76578468, 0.688619256, -0.213259816, 0.0334610753, -0.00307654147, 1.74711939E-4, -6.10371171E-6, 1.21803282E-7, -1.08607612E-9]> : tensor<9xf32>
    %cst_0 = stablehlo.constant dense<[1.000000e+00, -1.88880289, 1.06669164, -0.275191605, 0.0393085256, -0.00341468467, 1.8668444E-4, -6.34514618E-6, 1.23975425E-7, -1.08607612E-9]> : tensor<10xf32>
    %cst_1 = stablehlo.constant dense<[-5.35044718, 218.504913, -4176.57227, 55411.7656, -331338.125, 1592627.13]> : tensor<6xf32>
    %cst_2 = stablehlo.constant dense<[1.000000e+00, -52.5054779, 1259.61621, -17565.4961, 149306.219, -729494.938, 1592627.13]> : tensor<7xf32>
    %cst_3 = stablehlo.constant dense<[0.0198180843, -1.27164567, -2.08816028, 2.75554442, -0.440950692, 0.0466562398, -0.00154504273, 7.059980e-05]> : tensor<8xf32>
    %cst_4 = stablehlo.constant dense<[1.000000e+00, 1.47649872, 0.562917709, 0.169901788, 0.0229164716, 0.0044501503, 1.72743967E-4, 3.95316711E-5]> : tensor<8xf32>
    %cst_5 = stablehlo.constant dense<[-1.37321532, -0.70845592, 1.58080685, -0.260150045, 0.0299467463, -0.00103808602, 4.37106428E-5, 2.14178363E-6]> : tensor<8xf32>
    %cst_6 = stablehlo.constant dense<[1.000000e+00, 0.85852313, 0.448328584, 0.0768793225, 0.0244986825, 8.8321662E-4, 4.5909523E-4, -4.72984857E-6, 2.66519555E-6]> : tensor<9xf32>
    %cst_7 = stablehlo.constant dense<[-2.10693455, 1.73273385, -0.242361918, 0.0232272409, 2.37288041E-4, -8.34321981E-5, 1.36340877E-5, -3.6554124E-7, 1.46494177E-8, 6.17640772E-10]> : tensor<10xf32>
    %cst_8 = stablehlo.constant dense<[1.000000e+00, -0.229806229, 0.110507704, -0.0156654306, 0.00276110694, -2.08914804E-4, 1.70852891E-5, -4.45931192E-7, 1.3946349E-8, 6.15086593E-10]> : tensor<10xf32>
    %cst_9 = stablehlo.constant dense<[-0.245811939, -0.148338228, 0.0724829212, -0.0134831565, 0.00134277507, -7.94246589E-5, 2.64417963E-6, -4.23947348E-8]> : tensor<8xf32>
    %cst_10 = stablehlo.constant dense<[1.000000e+00, -0.104422592, -0.267645299, 9.695000e-02, -0.0160174575, 0.00149641489, -8.46245238E-5, 2.7289384E-6, -4.23946247E-8]> : tensor<9xf32>
    %cst_11 = stablehlo.constant dense<[0.121256113, -0.582313299, 0.234888732, -0.0304003432, 0.00151008216, -2.52313712E-5]> : tensor<6xf32>
    %cst_12 = stablehlo.constant dense<[1.000000e+00, -1.0022521, 0.292870969, -0.0333700441, 0.00156054483, -2.52313712E-5]> : tensor<6xf32>
    %0 = stablehlo.slice %arg1 [0:1] : (tensor<6xi1>) -> tensor<1xi1>
    %c = stablehlo.constant dense<false> : tensor<i1>
    %1 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i1>) -> tensor<1xi1>
    %2 = stablehlo.concatenate %1, %arg1, dim = 0 : (tensor<1xi1>, tensor<6xi1>) -> tensor<7xi1>
    %3 = call @cumsum_2(%2) : (tensor<7xi1>) -> tensor<7xi32>
    %4 = call @argmax_4(%3) : (tensor<7xi32>) -> tensor<i32>
    %c_13 = stablehlo.constant dense<0> : tensor<i32>
    %c_14 = stablehlo.constant dense<6> : tensor<i32>
    %5 = stablehlo.clamp %c_13, %4, %c_14 : tensor<i32>
    %6 = "stablehlo.case"(%5) ({
      %cst_15 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %7 = stablehlo.divide %cst_15, %arg0 : tensor<f32>
      %8 = func.call @polyval(%cst, %7) : (tensor<9xf32>, tensor<f32>) -> tensor<f32>
      %9 = func.call @polyval_5(%cst_0, %7) : (tensor<10xf32>, tensor<f32>) -> tensor<f32>
      %10 = stablehlo.divide %8, %9 : tensor<f32>
      %11 = stablehlo.multiply %7, %10 : tensor<f32>
      %cst_16 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %12 = stablehlo.add %11, %cst_16 : tensor<f32>
      %13 = stablehlo.exponential %arg0 : tensor<f32>
      %14 = stablehlo.multiply %13, %7 : tensor<f32>
      %15 = stablehlo.multiply %14, %12 : tensor<f32>
      stablehlo.return %15 : tensor<f32>
    }, {
      %7 = func.call @polyval_7(%cst_1, %arg0) : (tensor<6xf32>, tensor<f32>) -> tensor<f32>
      %8 = func.call @polyval_9(%cst_2, %arg0) : (tensor<7xf32>, tensor<f32>) -> tensor<f32>
      %9 = stablehlo.divide %7, %8 : tensor<f32>
      %10 = stablehlo.multiply %arg0, %9 : tensor<f32>
      %cst_15 = stablehlo.constant dense<0.577215672> : tensor<f32>
      %11 = stablehlo.add %10, %cst_15 : tensor<f32>
      %12 = stablehlo.log %arg0 : tensor<f32>
      %13 = stablehlo.add %11, %12 : tensor<f32>
      stablehlo.return %13 : tensor<f32>
    }, {
      %cst_15 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %7 = stablehlo.divide %cst_15, %arg0 : tensor<f32>
      %8 = func.call @polyval_11(%cst_3, %7) : (tensor<8xf32>, tensor<f32>) -> tensor<f32>
      %9 = func.call @polyval_11(%cst_4, %7) : (tensor<8xf32>, tensor<f32>) -> tensor<f32>
      %10 = stablehlo.divide %8, %9 : tensor<f32>
      %11 = stablehlo.multiply %7, %10 : tensor<f32>
      %cst_16 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %12 = stablehlo.add %11, %cst_16 : tensor<f32>
      %13 = stablehlo.exponential %arg0 : tensor<f32>
      %14 = stablehlo.multiply %13, %7 : tensor<f32>
      %15 = stablehlo.multiply %14, %12 : tensor<f32>
      stablehlo.return %15 : tensor<f32>
    }, {
      %cst_15 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %7 = stablehlo.divide %cst_15, %arg0 : tensor<f32>
      %8 = func.call @polyval_11(%cst_5, %7) : (tensor<8xf32>, tensor<f32>) -> tensor<f32>
      %9 = func.call @polyval(%cst_6, %7) : (tensor<9xf32>, tensor<f32>) -> tensor<f32>
      %10 = stablehlo.divide %8, %9 : tensor<f32>
      %11 = stablehlo.multiply %7, %10 : tensor<f32>
      %cst_16 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %12 = stablehlo.add %11, %cst_16 : tensor<f32>
      %13 = stablehlo.exponential %arg0 : tensor<f32>
      %14 = stablehlo.multiply %13, %7 : tensor<f32>
      %15 = stablehlo.multiply %14, %12 : tensor<f32>
      stablehlo.return %15 : tensor<f32>
    }, {
      %cst_15 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %7 = stablehlo.divide %cst_15, %arg0 : tensor<f32>
      %8 = func.call @polyval_5(%cst_7, %7) : (tensor<10xf32>, tensor<f32>) -> tensor<f32>
      %9 = func.call @polyval_5(%cst_8, %7) : (tensor<10xf32>, tensor<f32>) -> tensor<f32>
      %10 = stablehlo.divide %8, %9 : tensor<f32>
      %11 = stablehlo.multiply %7, %10 : tensor<f32>
      %cst_16 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %12 = stablehlo.add %11, %cst_16 : tensor<f32>
      %13 = stablehlo.exponential %arg0 : tensor<f32>
      %14 = stablehlo.multiply %13, %7 : tensor<f32>
      %15 = stablehlo.multiply %14, %12 : tensor<f32>
      stablehlo.return %15 : tensor<f32>
    }, {
      %cst_15 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %7 = stablehlo.divide %cst_15, %arg0 : tensor<f32>
      %8 = func.call @polyval_11(%cst_9, %7) : (tensor<8xf32>, tensor<f32>) -> tensor<f32>
      %9 = func.call @polyval(%cst_10, %7) : (tensor<9xf32>, tensor<f32>) -> tensor<f32>
      %10 = stablehlo.divide %8, %9 : tensor<f32>
      %11 = stablehlo.multiply %7, %10 : tensor<f32>
      %cst_16 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %12 = stablehlo.add %11, %cst_16 : tensor<f32>
      %13 = stablehlo.exponential %arg0 : tensor<f32>
      %14 = stablehlo.multiply %13, %7 : tensor<f32>
      %15 = stablehlo.multiply %14, %12 : tensor<f32>
      stablehlo.return %15 : tensor<f32>
    }, {
      %cst_15 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %7 = stablehlo.divide %cst_15, %arg0 : tensor<f32>
      %8 = func.call @polyval_7(%cst_11, %7) : (tensor<6xf32>, tensor<f32>) -> tensor<f32>
      %9 = func.call @polyval_7(%cst_12, %7) : (tensor<6xf32>, tensor<f32>) -> tensor<f32>
      %10 = stablehlo.divide %8, %9 : tensor<f32>
      %11 = stablehlo.multiply %7, %10 : tensor<f32>
      %cst_16 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %12 = stablehlo.add %11, %cst_16 : tensor<f32>
      %13 = stablehlo.exponential %arg0 : tensor<f32>
      %14 = stablehlo.multiply %13, %7 : tensor<f32>
      %15 = stablehlo.multiply %14, %12 : tensor<f32>
      stablehlo.return %15 : tensor<f32>
    }) : (tensor<i32>) -> tensor<f32>
    return %6 : tensor<f32>
  }
  func.func private @cumsum_2(%arg0: tensor<7xi1>) -> tensor<7xi32> {
    %0 = stablehlo.convert %arg0 : (tensor<7xi1>) -> tensor<7xi32>
    %1 = call @cumsum_3(%0) : (tensor<7xi32>) -> tensor<7xi32>
    return %1 : tensor<7xi32>
  }
  func.func private @cumsum_3(%arg0: tensor<7xi32>) -> tensor<7xi32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<i32>
    %1 = "stablehlo.reduce_window"(%arg0, %0) <{base_dilations = array<i64: 1>, padding = dense<[[6, 0]]> : tensor<1x2xi64>, window_dilations = array<i64: 1>, window_dimensions = array<i64: 7>, window_strides = array<i64: 1>}> ({
    ^bb0(%arg1: tensor<i32>, %arg2: tensor<i32>):
      %2 = stablehlo.add %arg1, %arg2 : tensor<i32>
      stablehlo.return %2 : tensor<i32>
    }) : (tensor<7xi32>, tensor<i32>) -> tensor<7xi32>
    return %1 : tensor<7xi32>
  }
  func.func private @argmax_4(%arg0: tensor<7xi32>) -> tensor<i32> {
    %0 = stablehlo.iota dim = 0 : tensor<7xi32>
    %c = stablehlo.constant dense<-2147483648> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %1:2 = stablehlo.reduce(%arg0 init: %c), (%0 init: %c_0) across dimensions = [0] : (tensor<7xi32>, tensor<7xi32>, tensor<i32>, tensor<i32>) -> (tensor<i32>, tensor<i32>)
     reducer(%arg1: tensor<i32>, %arg3: tensor<i32>) (%arg2: tensor<i32>, %arg4: tensor<i32>)  {
      %2 = stablehlo.compare GT, %arg1, %arg3, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %3 = stablehlo.compare NE, %arg1, %arg1, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %4 = stablehlo.or %2, %3 : tensor<i1>
      %5 = stablehlo.compare EQ, %arg1, %arg3, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %6 = stablehlo.compare LT, %arg2, %arg4, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %7 = stablehlo.and %5, %6 : tensor<i1>
      %8 = stablehlo.or %4, %7 : tensor<i1>
      %9 = stablehlo.select %4, %arg1, %arg3 : tensor<i1>, tensor<i32>
      %10 = stablehlo.select %8, %arg2, %arg4 : tensor<i1>, tensor<i32>
      stablehlo.return %9, %10 : tensor<i32>, tensor<i32>
    }
    return %1#1 : tensor<i32>
  }
  func.func private @polyval(%arg0: tensor<9xf32>, %arg1: tensor<f32>) -> tensor<f32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.slice %arg0 [0:0] : (tensor<9xf32>) -> tensor<0xf32>
    %1 = stablehlo.slice %arg0 [0:9] : (tensor<9xf32>) -> tensor<9xf32>
    %2 = stablehlo.slice %1 [0:1] : (tensor<9xf32>) -> tensor<1xf32>
    %3 = stablehlo.reshape %2 : (tensor<1xf32>) -> tensor<f32>
    %4 = call @closed_call(%arg1, %cst, %3) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %5 = stablehlo.slice %1 [1:2] : (tensor<9xf32>) -> tensor<1xf32>
    %6 = stablehlo.reshape %5 : (tensor<1xf32>) -> tensor<f32>
    %7 = call @closed_call(%arg1, %4, %6) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %8 = stablehlo.slice %1 [2:3] : (tensor<9xf32>) -> tensor<1xf32>
    %9 = stablehlo.reshape %8 : (tensor<1xf32>) -> tensor<f32>
    %10 = call @closed_call(%arg1, %7, %9) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %11 = stablehlo.slice %1 [3:4] : (tensor<9xf32>) -> tensor<1xf32>
    %12 = stablehlo.reshape %11 : (tensor<1xf32>) -> tensor<f32>
    %13 = call @closed_call(%arg1, %10, %12) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %14 = stablehlo.slice %1 [4:5] : (tensor<9xf32>) -> tensor<1xf32>
    %15 = stablehlo.reshape %14 : (tensor<1xf32>) -> tensor<f32>
    %16 = call @closed_call(%arg1, %13, %15) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %17 = stablehlo.slice %1 [5:6] : (tensor<9xf32>) -> tensor<1xf32>
    %18 = stablehlo.reshape %17 : (tensor<1xf32>) -> tensor<f32>
    %19 = call @closed_call(%arg1, %16, %18) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %20 = stablehlo.slice %1 [6:7] : (tensor<9xf32>) -> tensor<1xf32>
    %21 = stablehlo.reshape %20 : (tensor<1xf32>) -> tensor<f32>
    %22 = call @closed_call(%arg1, %19, %21) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %23 = stablehlo.slice %1 [7:8] : (tensor<9xf32>) -> tensor<1xf32>
    %24 = stablehlo.reshape %23 : (tensor<1xf32>) -> tensor<f32>
    %25 = call @closed_call(%arg1, %22, %24) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %26 = stablehlo.slice %1 [8:9] : (tensor<9xf32>) -> tensor<1xf32>
    %27 = stablehlo.reshape %26 : (tensor<1xf32>) -> tensor<f32>
    %28 = call @closed_call(%arg1, %25, %27) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    return %28 : tensor<f32>
  }
  func.func private @closed_call(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<f32> {
    %0 = stablehlo.multiply %arg1, %arg0 : tensor<f32>
    %1 = stablehlo.add %0, %arg2 : tensor<f32>
    return %1 : tensor<f32>
  }
  func.func private @polyval_5(%arg0: tensor<10xf32>, %arg1: tensor<f32>) -> tensor<f32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.slice %arg0 [0:0] : (tensor<10xf32>) -> tensor<0xf32>
    %1 = stablehlo.slice %arg0 [0:10] : (tensor<10xf32>) -> tensor<10xf32>
    %2 = stablehlo.slice %1 [0:1] : (tensor<10xf32>) -> tensor<1xf32>
    %3 = stablehlo.reshape %2 : (tensor<1xf32>) -> tensor<f32>
    %4 = call @closed_call_6(%arg1, %cst, %3) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %5 = stablehlo.slice %1 [1:2] : (tensor<10xf32>) -> tensor<1xf32>
    %6 = stablehlo.reshape %5 : (tensor<1xf32>) -> tensor<f32>
    %7 = call @closed_call_6(%arg1, %4, %6) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %8 = stablehlo.slice %1 [2:3] : (tensor<10xf32>) -> tensor<1xf32>
    %9 = stablehlo.reshape %8 : (tensor<1xf32>) -> tensor<f32>
    %10 = call @closed_call_6(%arg1, %7, %9) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %11 = stablehlo.slice %1 [3:4] : (tensor<10xf32>) -> tensor<1xf32>
    %12 = stablehlo.reshape %11 : (tensor<1xf32>) -> tensor<f32>
    %13 = call @closed_call_6(%arg1, %10, %12) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %14 = stablehlo.slice %1 [4:5] : (tensor<10xf32>) -> tensor<1xf32>
    %15 = stablehlo.reshape %14 : (tensor<1xf32>) -> tensor<f32>
    %16 = call @closed_call_6(%arg1, %13, %15) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %17 = stablehlo.slice %1 [5:6] : (tensor<10xf32>) -> tensor<1xf32>
    %18 = stablehlo.reshape %17 : (tensor<1xf32>) -> tensor<f32>
    %19 = call @closed_call_6(%arg1, %16, %18) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %20 = stablehlo.slice %1 [6:7] : (tensor<10xf32>) -> tensor<1xf32>
    %21 = stablehlo.reshape %20 : (tensor<1xf32>) -> tensor<f32>
    %22 = call @closed_call_6(%arg1, %19, %21) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %23 = stablehlo.slice %1 [7:8] : (tensor<10xf32>) -> tensor<1xf32>
    %24 = stablehlo.reshape %23 : (tensor<1xf32>) -> tensor<f32>
    %25 = call @closed_call_6(%arg1, %22, %24) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %26 = stablehlo.slice %1 [8:9] : (tensor<10xf32>) -> tensor<1xf32>
    %27 = stablehlo.reshape %26 : (tensor<1xf32>) -> tensor<f32>
    %28 = call @closed_call_6(%arg1, %25, %27) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %29 = stablehlo.slice %1 [9:10] : (tensor<10xf32>) -> tensor<1xf32>
    %30 = stablehlo.reshape %29 : (tensor<1xf32>) -> tensor<f32>
    %31 = call @closed_call_6(%arg1, %28, %30) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    return %31 : tensor<f32>
  }
  func.func private @closed_call_6(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<f32> {
    %0 = stablehlo.multiply %arg1, %arg0 : tensor<f32>
    %1 = stablehlo.add %0, %arg2 : tensor<f32>
    return %1 : tensor<f32>
  }
  func.func private @polyval_7(%arg0: tensor<6xf32>, %arg1: tensor<f32>) -> tensor<f32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.slice %arg0 [0:0] : (tensor<6xf32>) -> tensor<0xf32>
    %1 = stablehlo.slice %arg0 [0:6] : (tensor<6xf32>) -> tensor<6xf32>
    %2 = stablehlo.slice %1 [0:1] : (tensor<6xf32>) -> tensor<1xf32>
    %3 = stablehlo.reshape %2 : (tensor<1xf32>) -> tensor<f32>
    %4 = call @closed_call_8(%arg1, %cst, %3) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %5 = stablehlo.slice %1 [1:2] : (tensor<6xf32>) -> tensor<1xf32>
    %6 = stablehlo.reshape %5 : (tensor<1xf32>) -> tensor<f32>
    %7 = call @closed_call_8(%arg1, %4, %6) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %8 = stablehlo.slice %1 [2:3] : (tensor<6xf32>) -> tensor<1xf32>
    %9 = stablehlo.reshape %8 : (tensor<1xf32>) -> tensor<f32>
    %10 = call @closed_call_8(%arg1, %7, %9) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %11 = stablehlo.slice %1 [3:4] : (tensor<6xf32>) -> tensor<1xf32>
    %12 = stablehlo.reshape %11 : (tensor<1xf32>) -> tensor<f32>
    %13 = call @closed_call_8(%arg1, %10, %12) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %14 = stablehlo.slice %1 [4:5] : (tensor<6xf32>) -> tensor<1xf32>
    %15 = stablehlo.reshape %14 : (tensor<1xf32>) -> tensor<f32>
    %16 = call @closed_call_8(%arg1, %13, %15) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %17 = stablehlo.slice %1 [5:6] : (tensor<6xf32>) -> tensor<1xf32>
    %18 = stablehlo.reshape %17 : (tensor<1xf32>) -> tensor<f32>
    %19 = call @closed_call_8(%arg1, %16, %18) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    return %19 : tensor<f32>
  }
  func.func private @closed_call_8(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<f32> {
    %0 = stablehlo.multiply %arg1, %arg0 : tensor<f32>
    %1 = stablehlo.add %0, %arg2 : tensor<f32>
    return %1 : tensor<f32>
  }
  func.func private @polyval_9(%arg0: tensor<7xf32>, %arg1: tensor<f32>) -> tensor<f32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.slice %arg0 [0:0] : (tensor<7xf32>) -> tensor<0xf32>
    %1 = stablehlo.slice %arg0 [0:7] : (tensor<7xf32>) -> tensor<7xf32>
    %2 = stablehlo.slice %1 [0:1] : (tensor<7xf32>) -> tensor<1xf32>
    %3 = stablehlo.reshape %2 : (tensor<1xf32>) -> tensor<f32>
    %4 = call @closed_call_10(%arg1, %cst, %3) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %5 = stablehlo.slice %1 [1:2] : (tensor<7xf32>) -> tensor<1xf32>
    %6 = stablehlo.reshape %5 : (tensor<1xf32>) -> tensor<f32>
    %7 = call @closed_call_10(%arg1, %4, %6) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %8 = stablehlo.slice %1 [2:3] : (tensor<7xf32>) -> tensor<1xf32>
    %9 = stablehlo.reshape %8 : (tensor<1xf32>) -> tensor<f32>
    %10 = call @closed_call_10(%arg1, %7, %9) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %11 = stablehlo.slice %1 [3:4] : (tensor<7xf32>) -> tensor<1xf32>
    %12 = stablehlo.reshape %11 : (tensor<1xf32>) -> tensor<f32>
    %13 = call @closed_call_10(%arg1, %10, %12) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %14 = stablehlo.slice %1 [4:5] : (tensor<7xf32>) -> tensor<1xf32>
    %15 = stablehlo.reshape %14 : (tensor<1xf32>) -> tensor<f32>
    %16 = call @closed_call_10(%arg1, %13, %15) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %17 = stablehlo.slice %1 [5:6] : (tensor<7xf32>) -> tensor<1xf32>
    %18 = stablehlo.reshape %17 : (tensor<1xf32>) -> tensor<f32>
    %19 = call @closed_call_10(%arg1, %16, %18) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %20 = stablehlo.slice %1 [6:7] : (tensor<7xf32>) -> tensor<1xf32>
    %21 = stablehlo.reshape %20 : (tensor<1xf32>) -> tensor<f32>
    %22 = call @closed_call_10(%arg1, %19, %21) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    return %22 : tensor<f32>
  }
  func.func private @closed_call_10(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<f32> {
    %0 = stablehlo.multiply %arg1, %arg0 : tensor<f32>
    %1 = stablehlo.add %0, %arg2 : tensor<f32>
    return %1 : tensor<f32>
  }
  func.func private @polyval_11(%arg0: tensor<8xf32>, %arg1: tensor<f32>) -> tensor<f32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.slice %arg0 [0:0] : (tensor<8xf32>) -> tensor<0xf32>
    %1 = stablehlo.slice %arg0 [0:8] : (tensor<8xf32>) -> tensor<8xf32>
    %2 = stablehlo.slice %1 [0:1] : (tensor<8xf32>) -> tensor<1xf32>
    %3 = stablehlo.reshape %2 : (tensor<1xf32>) -> tensor<f32>
    %4 = call @closed_call_12(%arg1, %cst, %3) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %5 = stablehlo.slice %1 [1:2] : (tensor<8xf32>) -> tensor<1xf32>
    %6 = stablehlo.reshape %5 : (tensor<1xf32>) -> tensor<f32>
    %7 = call @closed_call_12(%arg1, %4, %6) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %8 = stablehlo.slice %1 [2:3] : (tensor<8xf32>) -> tensor<1xf32>
    %9 = stablehlo.reshape %8 : (tensor<1xf32>) -> tensor<f32>
    %10 = call @closed_call_12(%arg1, %7, %9) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %11 = stablehlo.slice %1 [3:4] : (tensor<8xf32>) -> tensor<1xf32>
    %12 = stablehlo.reshape %11 : (tensor<1xf32>) -> tensor<f32>
    %13 = call @closed_call_12(%arg1, %10, %12) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %14 = stablehlo.slice %1 [4:5] : (tensor<8xf32>) -> tensor<1xf32>
    %15 = stablehlo.reshape %14 : (tensor<1xf32>) -> tensor<f32>
    %16 = call @closed_call_12(%arg1, %13, %15) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %17 = stablehlo.slice %1 [5:6] : (tensor<8xf32>) -> tensor<1xf32>
    %18 = stablehlo.reshape %17 : (tensor<1xf32>) -> tensor<f32>
    %19 = call @closed_call_12(%arg1, %16, %18) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %20 = stablehlo.slice %1 [6:7] : (tensor<8xf32>) -> tensor<1xf32>
    %21 = stablehlo.reshape %20 : (tensor<1xf32>) -> tensor<f32>
    %22 = call @closed_call_12(%arg1, %19, %21) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %23 = stablehlo.slice %1 [7:8] : (tensor<8xf32>) -> tensor<1xf32>
    %24 = stablehlo.reshape %23 : (tensor<1xf32>) -> tensor<f32>
    %25 = call @closed_call_12(%arg1, %22, %24) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    return %25 : tensor<f32>
  }
  func.func private @closed_call_12(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<f32> {
    %0 = stablehlo.multiply %arg1, %arg0 : tensor<f32>
    %1 = stablehlo.add %0, %arg2 : tensor<f32>
    return %1 : tensor<f32>
  }
  func.func private @expn(%arg0: tensor<i32>, %arg1: tensor<f32>) -> tensor<f32> {
    %0 = stablehlo.convert %arg0 : (tensor<i32>) -> tensor<f32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.compare LT, %0, %cst, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.compare LT, %arg1, %cst_0, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %3 = stablehlo.or %1, %2 : tensor<i1>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %4 = stablehlo.compare EQ, %arg1, %cst_1, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_2 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %5 = stablehlo.compare LT, %0, %cst_2, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %6 = stablehlo.and %4, %5 : tensor<i1>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.compare EQ, %arg1, %cst_3, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_4 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %8 = stablehlo.compare GE, %0, %cst_4, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %9 = stablehlo.and %7, %8 : tensor<i1>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %10 = stablehlo.compare EQ, %0, %cst_5, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %11 = stablehlo.compare GE, %arg1, %cst_6, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %12 = stablehlo.and %10, %11 : tensor<i1>
    %cst_7 = stablehlo.constant dense<5.000000e+03> : tensor<f32>
    %13 = stablehlo.compare GE, %0, %cst_7, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_8 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %14 = stablehlo.compare GT, %arg1, %cst_8, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_9 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %15 = stablehlo.compare EQ, %0, %cst_9, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %16 = stablehlo.add %0, %0 : tensor<f32>
    %17 = call @_where(%15, %16, %0) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %cst_10 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %18 = stablehlo.divide %cst_10, %17 : tensor<f32>
    %19 = stablehlo.negate %arg1 : tensor<f32>
    %20 = stablehlo.exponential %19 : tensor<f32>
    %21 = stablehlo.divide %20, %arg1 : tensor<f32>
    %22 = stablehlo.broadcast_in_dim %3, dims = [] : (tensor<i1>) -> tensor<1xi1>
    %23 = stablehlo.broadcast_in_dim %6, dims = [] : (tensor<i1>) -> tensor<1xi1>
    %24 = stablehlo.broadcast_in_dim %9, dims = [] : (tensor<i1>) -> tensor<1xi1>
    %25 = stablehlo.broadcast_in_dim %12, dims = [] : (tensor<i1>) -> tensor<1xi1>
    %26 = stablehlo.broadcast_in_dim %13, dims = [] : (tensor<i1>) -> tensor<1xi1>
    %27 = stablehlo.broadcast_in_dim %14, dims = [] : (tensor<i1>) -> tensor<1xi1>
    %28 = stablehlo.concatenate %22, %23, %24, %25, %26, %27, dim = 0 : (tensor<1xi1>, tensor<1xi1>, tensor<1xi1>, tensor<1xi1>, tensor<1xi1>, tensor<1xi1>) -> tensor<6xi1>
    %cst_11 = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %cst_12 = stablehlo.constant dense<0x7F800000> : tensor<f32>
    %29 = call @_piecewise_13(%arg1, %28, %cst_11, %cst_12, %18, %21, %0) : (tensor<f32>, tensor<6xi1>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    return %29 : tensor<f32>
  }
  func.func private @_where(%arg0: tensor<i1>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<f32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<i1>, tensor<f32>
    return %0 : tensor<f32>
  }
  func.func private @_piecewise_13(%arg0: tensor<f32>, %arg1: tensor<6xi1>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<f32>, %arg5: tensor<f32>, %arg6: tensor<f32>) -> tensor<f32> {
    %0 = stablehlo.slice %arg1 [0:1] : (tensor<6xi1>) -> tensor<1xi1>
    %c = stablehlo.constant dense<false> : tensor<i1>
    %1 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i1>) -> tensor<1xi1>
    %2 = stablehlo.concatenate %1, %arg1, dim = 0 : (tensor<1xi1>, tensor<6xi1>) -> tensor<7xi1>
    %3 = call @cumsum_2(%2) : (tensor<7xi1>) -> tensor<7xi32>
    %4 = call @argmax_4(%3) : (tensor<7xi32>) -> tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<6> : tensor<i32>
    %5 = stablehlo.clamp %c_0, %4, %c_1 : tensor<i32>
    %6 = "stablehlo.case"(%5) ({
      %7 = stablehlo.log %arg0 : tensor<f32>
      %cst = stablehlo.constant dense<-0.577215672> : tensor<f32>
      %8 = stablehlo.subtract %cst, %7 : tensor<f32>
      %cst_2 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %9:3 = stablehlo.while(%iterArg = %cst_2, %iterArg_14 = %arg6, %iterArg_15 = %8) : tensor<f32>, tensor<f32>, tensor<f32>
      cond {
        %26 = stablehlo.compare LT, %iterArg, %iterArg_14, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
        stablehlo.return %26 : tensor<i1>
      } do {
        %cst_16 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
        %26 = stablehlo.add %iterArg, %cst_16 : tensor<f32>
        %cst_17 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
        %27 = stablehlo.divide %cst_17, %iterArg : tensor<f32>
        %28 = stablehlo.add %iterArg_15, %27 : tensor<f32>
        stablehlo.return %26, %iterArg_14, %28 : tensor<f32>, tensor<f32>, tensor<f32>
      }
      %cst_3 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %10 = stablehlo.compare EQ, %arg6, %cst_3, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %cst_4 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
      %11 = func.call @_where(%10, %cst_4, %arg6) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
      %12 = stablehlo.negate %arg0 : tensor<f32>
      %cst_5 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %13 = stablehlo.subtract %cst_5, %arg6 : tensor<f32>
      %cst_6 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %14 = stablehlo.compare EQ, %arg6, %cst_6, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %cst_7 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %15 = stablehlo.subtract %cst_7, %11 : tensor<f32>
      %cst_8 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %16 = stablehlo.divide %cst_8, %15 : tensor<f32>
      %cst_9 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
      %17 = func.call @_where(%14, %cst_9, %16) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
      %cst_10 = stablehlo.constant dense<0x7F800000> : tensor<f32>
      %cst_11 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
      %cst_12 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %18:7 = stablehlo.while(%iterArg = %12, %iterArg_14 = %17, %iterArg_15 = %13, %iterArg_16 = %cst_10, %iterArg_17 = %arg0, %iterArg_18 = %cst_11, %iterArg_19 = %cst_12) : tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>
      cond {
        %cst_20 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
        %26 = stablehlo.compare GT, %iterArg_17, %cst_20, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
        %27 = stablehlo.convert %iterArg_16 : tensor<f32>
        %cst_21 = stablehlo.constant dense<1.1920929E-7> : tensor<f32>
        %28 = stablehlo.compare GT, %27, %cst_21, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
        %29 = stablehlo.and %26, %28 : tensor<i1>
        stablehlo.return %29 : tensor<i1>
      } do {
        %cst_20 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
        %26 = stablehlo.add %iterArg_18, %cst_20 : tensor<f32>
        %27 = stablehlo.divide %iterArg, %26 : tensor<f32>
        %28 = stablehlo.multiply %iterArg_19, %27 : tensor<f32>
        %cst_21 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
        %29 = stablehlo.add %iterArg_15, %cst_21 : tensor<f32>
        %cst_22 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
        %30 = stablehlo.compare NE, %29, %cst_22, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
        %31 = stablehlo.divide %28, %29 : tensor<f32>
        %cst_23 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
        %32 = func.call @_where(%30, %31, %cst_23) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
        %33 = stablehlo.add %iterArg_14, %32 : tensor<f32>
        %cst_24 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
        %34 = stablehlo.compare NE, %33, %cst_24, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
        %35 = stablehlo.divide %28, %33 : tensor<f32>
        %36 = stablehlo.abs %35 : tensor<f32>
        %cst_25 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
        %37 = func.call @_where(%34, %36, %cst_25) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
        stablehlo.return %iterArg, %33, %29, %37, %iterArg_17, %26, %28 : tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>
      }
      %cst_13 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %19 = stablehlo.subtract %arg6, %cst_13 : tensor<f32>
      %20 = stablehlo.power %12, %19 : tensor<f32>
      %21 = stablehlo.multiply %20, %9#2 : tensor<f32>
      %22 = chlo.lgamma %arg6 : tensor<f32> -> tensor<f32>
      %23 = stablehlo.exponential %22 : tensor<f32>
      %24 = stablehlo.divide %21, %23 : tensor<f32>
      %25 = stablehlo.subtract %24, %18#1 : tensor<f32>
      stablehlo.return %25 : tensor<f32>
    }, {
      %7 = stablehlo.convert %arg2 : tensor<f32>
      stablehlo.return %7 : tensor<f32>
    }, {
      %7 = stablehlo.convert %arg3 : tensor<f32>
      stablehlo.return %7 : tensor<f32>
    }, {
      stablehlo.return %arg4 : tensor<f32>
    }, {
      stablehlo.return %arg5 : tensor<f32>
    }, {
      %7 = stablehlo.add %arg0, %arg6 : tensor<f32>
      %8 = stablehlo.multiply %7, %7 : tensor<f32>
      %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %9 = stablehlo.divide %cst, %8 : tensor<f32>
      %10 = stablehlo.multiply %9, %arg6 : tensor<f32>
      %cst_2 = stablehlo.constant dense<6.000000e+00> : tensor<f32>
      %11 = stablehlo.multiply %cst_2, %arg0 : tensor<f32>
      %12 = stablehlo.multiply %11, %arg0 : tensor<f32>
      %cst_3 = stablehlo.constant dense<8.000000e+00> : tensor<f32>
      %13 = stablehlo.multiply %cst_3, %arg6 : tensor<f32>
      %14 = stablehlo.multiply %13, %arg0 : tensor<f32>
      %15 = stablehlo.subtract %12, %14 : tensor<f32>
      %16 = stablehlo.multiply %arg6, %arg6 : tensor<f32>
      %17 = stablehlo.add %15, %16 : tensor<f32>
      %18 = stablehlo.multiply %10, %17 : tensor<f32>
      %cst_4 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
      %19 = stablehlo.multiply %cst_4, %arg0 : tensor<f32>
      %20 = stablehlo.subtract %arg6, %19 : tensor<f32>
      %21 = stablehlo.multiply %arg6, %20 : tensor<f32>
      %22 = stablehlo.add %18, %21 : tensor<f32>
      %23 = stablehlo.multiply %9, %22 : tensor<f32>
      %24 = stablehlo.add %23, %arg6 : tensor<f32>
      %25 = stablehlo.multiply %9, %24 : tensor<f32>
      %cst_5 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %26 = stablehlo.add %25, %cst_5 : tensor<f32>
      %27 = stablehlo.negate %arg0 : tensor<f32>
      %28 = stablehlo.exponential %27 : tensor<f32>
      %29 = stablehlo.multiply %26, %28 : tensor<f32>
      %30 = stablehlo.divide %29, %7 : tensor<f32>
      stablehlo.return %30 : tensor<f32>
    }, {
      %7 = stablehlo.add %arg0, %arg6 : tensor<f32>
      %8 = stablehlo.add %arg0, %arg6 : tensor<f32>
      %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %9 = stablehlo.divide %cst, %8 : tensor<f32>
      %cst_2 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %cst_3 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %cst_4 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
      %cst_6 = stablehlo.constant dense<0x7F800000> : tensor<f32>
      %10:10 = stablehlo.while(%iterArg = %arg6, %iterArg_7 = %9, %iterArg_8 = %cst_2, %iterArg_9 = %cst_3, %iterArg_10 = %cst_4, %iterArg_11 = %7, %iterArg_12 = %arg0, %iterArg_13 = %cst_5, %iterArg_14 = %cst_6, %iterArg_15 = %arg0) : tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>
      cond {
        %cst_16 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
        %14 = stablehlo.compare GT, %iterArg_15, %cst_16, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
        %cst_17 = stablehlo.constant dense<1.1920929E-7> : tensor<f32>
        %15 = stablehlo.compare GT, %iterArg_14, %cst_17, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
        %16 = stablehlo.and %14, %15 : tensor<i1>
        stablehlo.return %16 : tensor<i1>
      } do {
        %cst_16 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
        %14 = stablehlo.add %iterArg_8, %cst_16 : tensor<f32>
        %cst_17 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
        %15 = func.call @remainder(%14, %cst_17) : (tensor<f32>, tensor<f32>) -> tensor<f32>
        %cst_18 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
        %16 = stablehlo.compare EQ, %15, %cst_18, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
        %cst_19 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
        %17 = func.call @_where(%16, %cst_19, %iterArg_15) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
        %cst_20 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
        %18 = stablehlo.subtract %14, %cst_20 : tensor<f32>
        %cst_21 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
        %19 = stablehlo.divide %18, %cst_21 : tensor<f32>
        %20 = stablehlo.add %iterArg, %19 : tensor<f32>
        %cst_22 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
        %21 = stablehlo.divide %14, %cst_22 : tensor<f32>
        %22 = func.call @_where(%16, %20, %21) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
        %23 = stablehlo.multiply %iterArg_9, %17 : tensor<f32>
        %24 = stablehlo.multiply %iterArg_10, %22 : tensor<f32>
        %25 = stablehlo.add %23, %24 : tensor<f32>
        %26 = stablehlo.multiply %iterArg_11, %17 : tensor<f32>
        %27 = stablehlo.multiply %iterArg_12, %22 : tensor<f32>
        %28 = stablehlo.add %26, %27 : tensor<f32>
        %cst_23 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
        %29 = stablehlo.compare NE, %28, %cst_23, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
        %30 = stablehlo.divide %25, %28 : tensor<f32>
        %31 = func.call @_where(%29, %30, %iterArg_13) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
        %32 = stablehlo.subtract %iterArg_7, %31 : tensor<f32>
        %33 = stablehlo.divide %32, %31 : tensor<f32>
        %34 = stablehlo.abs %33 : tensor<f32>
        %cst_24 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
        %35 = func.call @_where(%29, %34, %cst_24) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
        %36 = func.call @_where(%29, %31, %iterArg_7) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
        %37 = stablehlo.abs %25 : tensor<f32>
        %cst_25 = stablehlo.constant dense<1.44115188E+17> : tensor<f32>
        %38 = stablehlo.compare GT, %37, %cst_25, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
        %cst_26 = stablehlo.constant dense<1.44115188E+17> : tensor<f32>
        %39 = stablehlo.divide %25, %cst_26 : tensor<f32>
        %40 = func.call @_where(%38, %39, %25) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
        %cst_27 = stablehlo.constant dense<1.44115188E+17> : tensor<f32>
        %41 = stablehlo.divide %iterArg_9, %cst_27 : tensor<f32>
        %42 = func.call @_where(%38, %41, %iterArg_9) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
        %cst_28 = stablehlo.constant dense<1.44115188E+17> : tensor<f32>
        %43 = stablehlo.divide %28, %cst_28 : tensor<f32>
        %44 = func.call @_where(%38, %43, %28) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
        %cst_29 = stablehlo.constant dense<1.44115188E+17> : tensor<f32>
        %45 = stablehlo.divide %iterArg_11, %cst_29 : tensor<f32>
        %46 = func.call @_where(%38, %45, %iterArg_11) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
        stablehlo.return %iterArg, %36, %14, %40, %42, %44, %46, %31, %35, %iterArg_15 : tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>
      }
      %11 = stablehlo.negate %arg0 : tensor<f32>
      %12 = stablehlo.exponential %11 : tensor<f32>
      %13 = stablehlo.multiply %10#1, %12 : tensor<f32>
      stablehlo.return %13 : tensor<f32>
    }) : (tensor<i32>) -> tensor<f32>
    return %6 : tensor<f32>
  }
  func.func private @remainder(%arg0: tensor<f32>, %arg1: tensor<f32>) -> tensor<f32> {
    %0 = stablehlo.remainder %arg0, %arg1 : tensor<f32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.compare NE, %0, %cst, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.compare LT, %0, %cst_0, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %3 = stablehlo.compare LT, %arg1, %cst_1, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %4 = stablehlo.compare NE, %2, %3, UNSIGNED : (tensor<i1>, tensor<i1>) -> tensor<i1>
    %5 = stablehlo.and %4, %1 : tensor<i1>
    %6 = stablehlo.add %0, %arg1 : tensor<f32>
    %7 = stablehlo.select %5, %6, %0 : tensor<i1>, tensor<f32>
    return %7 : tensor<f32>
  }
}
'''
from collections.abc import Sequence
from typing import Any
import numpy as np
from jax.interpreters import mlir
from jaxlib.mlir import ir, passmanager
from jaxlib.mlir.dialects import func, stablehlo
class InterpretedModule:

    def __init__(self, module):
        self.dtypes = [tensor.dtype for tensor in module.outputs]
        stablehlo.register_stablehlo_passes()
        self.context = mlir.make_ir_context()
        with self.context, ir.Location.unknown():
            self.module = ir.Module.parse(module.text)
            legalize = passmanager.PassManager.parse('builtin.module(func.func(chlo-legalize-to-stablehlo))')
            legalize.run(self.module.operation)
            self.main: Any = ir.SymbolTable(self.module.operation)['main']
            self._return_plain_numbers()

    def _return_plain_numbers(self):
        *_, end = self.main.entry_block.operations
        with ir.InsertionPoint(end):
            plain = []
            for value, dtype in zip(end.operands, self.dtypes):
                if dtype.kind == 'c':
                    plain += [stablehlo.real(value), stablehlo.imag(value)]
                else:
                    bits = ir.RankedTensorType.get(value.type.shape, ir.IntegerType.get_unsigned(8 * dtype.itemsize))
                    plain.append((stablehlo.convert if dtype.kind == 'b' else stablehlo.bitcast_convert)(bits, value))
            func.ReturnOp(plain)
        end.erase()
        signature = ir.FunctionType.get(self.main.type.inputs, [value.type for value in plain])
        self.main.attributes['function_type'] = ir.TypeAttr.get(signature)
        self.main.attributes['res_attrs'] = ir.ArrayAttr.get([ir.DictAttr.get({})] * len(plain))

    def run(self, inputs):
        with self.context, ir.Location.unknown():
            arguments = [ir.DenseElementsAttr.get(np.ascontiguousarray(array if array.dtype.isbuiltin == 1 else array.view(f'u{array.itemsize}')), type=tensor.element_type, shape=array.shape) for array, tensor in zip(inputs, self.main.type.inputs)]
            results = iter([np.array(result) for result in stablehlo.eval_module(self.module, arguments)])
        return [np.stack([next(results), next(results)], -1).view(dtype)[..., 0] if dtype.kind == 'c' else next(results).view(dtype) for dtype in self.dtypes]
from types import SimpleNamespace
tensors = lambda pairs: [SimpleNamespace(dtype=np.dtype(dtype), shape=shape) for dtype, shape in pairs]
module = SimpleNamespace(text=MODULE, inputs=tensors((('float32', ()),)), outputs=tensors((('float32', ()),)))

def run(*inputs):
    return [np.asarray(output) for output in InterpretedModule(module).run([inputs[index] for index in (0,)])]

inputs = [
    np.array(90.0, 'float32'),  # x
]
outputs = run(*inputs)
got = float(outputs[0][()])
expected = 1.3714169e+37  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if np.isfinite(got) else 1)
