# Finding: bessel_jn float32 jit: wrong NaN for 0 < |x| <= 3.4 or x = 0
# Seen with interpreter 1.17.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu.
import sys
import numpy as np
import ml_dtypes

# The module is JAX's lowering of:
# def kernel(x):
#     v = 0
#     return jax.scipy.special.bessel_jn(x, v=v)[v]
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<f32>) -> (tensor<f32> {jax.result_info = "result[0]"}) {
    %0 = call @bessel_jn(%arg0) : (tensor<f32>) -> tensor<1xf32>
    %1 = stablehlo.reshape %0 : (tensor<1xf32>) -> tensor<f32>
    return %1 : tensor<f32>
  }
  func.func private @bessel_jn(%arg0: tensor<f32>) -> tensor<1xf32> {
    %0 = stablehlo.iota dim = 0 : tensor<51xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %cst_0 = stablehlo.constant dense<1.000000e-16> : tensor<f32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<51xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %2:7 = stablehlo.while(%iterArg = %0, %iterArg_3 = %arg0, %iterArg_4 = %c, %iterArg_5 = %cst, %iterArg_6 = %cst_0, %iterArg_7 = %cst_1, %iterArg_8 = %1) : tensor<51xf32>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<51xf32>
    cond {
      %c_9 = stablehlo.constant dense<51> : tensor<i32>
      %9 = stablehlo.compare LT, %iterArg_4, %c_9, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %9 : tensor<i1>
    } do {
      %c_9 = stablehlo.constant dense<51> : tensor<i32>
      %9 = stablehlo.subtract %c_9, %iterArg_4 : tensor<i32>
      %c_10 = stablehlo.constant dense<1> : tensor<i32>
      %10 = stablehlo.subtract %9, %c_10 : tensor<i32>
      %11 = func.call @dynamic_index_in_dim(%iterArg, %10) : (tensor<51xf32>, tensor<i32>) -> tensor<f32>
      %12:4 = func.call @closed_call(%iterArg_3, %iterArg_5, %iterArg_6, %iterArg_7, %11) : (tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) -> (tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>)
      %13 = func.call @dynamic_update_index_in_dim(%iterArg_8, %12#3, %10) : (tensor<51xf32>, tensor<f32>, tensor<i32>) -> tensor<51xf32>
      %c_11 = stablehlo.constant dense<1> : tensor<i32>
      %14 = stablehlo.add %iterArg_4, %c_11 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_3, %14, %12#0, %12#1, %12#2, %13 : tensor<51xf32>, tensor<f32>, tensor<i32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<51xf32>
    }
    %3 = stablehlo.slice %2#6 [0:1] : (tensor<51xf32>) -> tensor<1xf32>
    %4 = stablehlo.reshape %3 : (tensor<1xf32>) -> tensor<f32>
    %5 = stablehlo.slice %2#6 [0:1] : (tensor<51xf32>) -> tensor<1xf32>
    %6 = stablehlo.subtract %2#5, %4 : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %6, dims = [] : (tensor<f32>) -> tensor<1xf32>
    %8 = stablehlo.divide %5, %7 : tensor<1xf32>
    return %8 : tensor<1xf32>
  }
  func.func private @dynamic_index_in_dim(%arg0: tensor<51xf32>, %arg1: tensor<i32>) -> tensor<f32> {
    %0 = stablehlo.dynamic_slice %arg0, %arg1, sizes = [1] : (tensor<51xf32>, tensor<i32>) -> tensor<1xf32>
    %1 = stablehlo.reshape %0 : (tensor<1xf32>) -> tensor<f32>
    return %1 : tensor<f32>
  }
  func.func private @closed_call(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<f32>) -> (tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) {
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %0 = stablehlo.add %arg4, %cst : tensor<f32>
    %cst_0 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %1 = stablehlo.multiply %cst_0, %0 : tensor<f32>
    %2 = stablehlo.multiply %1, %arg2 : tensor<f32>
    %3 = stablehlo.divide %2, %arg0 : tensor<f32>
    %4 = stablehlo.subtract %3, %arg1 : tensor<f32>
    %c = stablehlo.constant dense<2> : tensor<i32>
    %5 = call @remainder(%arg4, %c) : (tensor<f32>, tensor<i32>) -> tensor<f32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %6 = stablehlo.compare EQ, %5, %cst_1, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %7 = stablehlo.convert %6 : (tensor<i1>) -> tensor<i32>
    %8 = "stablehlo.case"(%7) ({
      stablehlo.return %arg3 : tensor<f32>
    }, {
      %cst_2 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
      %9 = stablehlo.multiply %cst_2, %4 : tensor<f32>
      %10 = stablehlo.add %arg3, %9 : tensor<f32>
      stablehlo.return %10 : tensor<f32>
    }) : (tensor<i32>) -> tensor<f32>
    return %arg2, %4, %8, %4 : tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>
  }
  func.func private @remainder(%arg0: tensor<f32>, %arg1: tensor<i32>) -> tensor<f32> {
    %0 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<f32>
    %1 = stablehlo.remainder %arg0, %0 : tensor<f32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.compare NE, %1, %cst, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %3 = stablehlo.compare LT, %1, %cst_0, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %4 = stablehlo.compare LT, %0, %cst_1, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %5 = stablehlo.compare NE, %3, %4, UNSIGNED : (tensor<i1>, tensor<i1>) -> tensor<i1>
    %6 = stablehlo.and %5, %2 : tensor<i1>
    %7 = stablehlo.add %1, %0 : tensor<f32>
    %8 = stablehlo.select %6, %7, %1 : tensor<i1>, tensor<f32>
    return %8 : tensor<f32>
  }
  func.func private @dynamic_update_index_in_dim(%arg0: tensor<51xf32>, %arg1: tensor<f32>, %arg2: tensor<i32>) -> tensor<51xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<f32>) -> tensor<1xf32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2 : (tensor<51xf32>, tensor<1xf32>, tensor<i32>) -> tensor<51xf32>
    return %1 : tensor<51xf32>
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
    np.array(0.0, 'float32'),  # x
]
outputs = run(*inputs)
got = float(outputs[0][()])
expected = 1.0  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if np.isfinite(got) else 1)
