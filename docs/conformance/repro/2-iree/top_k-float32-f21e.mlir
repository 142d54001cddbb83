module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2xf32>) -> (tensor<1xf32> {jax.result_info = "result[0]"}, tensor<1xi32> {jax.result_info = "result[1]"}) {
    %values, %indices = chlo.top_k(%arg0, k = 1) : tensor<2xf32> -> (tensor<1xf32>, tensor<1xi32>)
    return %values, %indices : tensor<1xf32>, tensor<1xi32>
  }
}
