module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<f16>) -> (tensor<f16> {jax.result_info = "result"}) {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f16>
    %0 = stablehlo.compare LT, %arg0, %cst, FLOAT : (tensor<f16>, tensor<f16>) -> tensor<i1>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f16>
    %1 = stablehlo.compare NE, %arg0, %cst_0, FLOAT : (tensor<f16>, tensor<f16>) -> tensor<i1>
    %2 = stablehlo.compare NE, %arg0, %arg0, FLOAT : (tensor<f16>, tensor<f16>) -> tensor<i1>
    %3 = stablehlo.or %1, %2 : tensor<i1>
    %4 = stablehlo.log %arg0 : tensor<f16>
    %5 = stablehlo.multiply %arg0, %4 : tensor<f16>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f16>
    %6 = call @_where(%3, %5, %cst_1) : (tensor<i1>, tensor<f16>, tensor<f16>) -> tensor<f16>
    %7 = stablehlo.negate %6 : tensor<f16>
    %cst_2 = stablehlo.constant dense<0xFC00> : tensor<f16>
    %8 = stablehlo.select %0, %cst_2, %7 : tensor<i1>, tensor<f16>
    return %8 : tensor<f16>
  }
  func.func private @_where(%arg0: tensor<i1>, %arg1: tensor<f16>, %arg2: tensor<f16>) -> tensor<f16> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<i1>, tensor<f16>
    return %0 : tensor<f16>
  }
}
