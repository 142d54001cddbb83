# Finding: gcd int32 jit: crash
# Seen with interpreter 1.17.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu.
import sys
import numpy as np
import ml_dtypes

# The module is JAX's lowering of:
# def kernel(x, y):
#     return jnp.gcd(x, y)
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<1x1x2xi32>, %arg1: tensor<i32>) -> (tensor<1x1x2xi32> {jax.result_info = "result[0]"}) {
    %0 = call @gcd(%arg0, %arg1) : (tensor<1x1x2xi32>, tensor<i32>) -> tensor<1x1x2xi32>
    return %0 : tensor<1x1x2xi32>
  }
  func.func private @gcd(%arg0: tensor<1x1x2xi32>, %arg1: tensor<i32>) -> tensor<1x1x2xi32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<i32>) -> tensor<1x1x2xi32>
    %1 = stablehlo.abs %arg0 : tensor<1x1x2xi32>
    %2 = stablehlo.abs %0 : tensor<1x1x2xi32>
    %3:2 = stablehlo.while(%iterArg = %1, %iterArg_0 = %2) : tensor<1x1x2xi32>, tensor<1x1x2xi32>
    cond {
      %c = stablehlo.constant dense<0> : tensor<i32>
      %4 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<1x1x2xi32>
      %5 = stablehlo.compare NE, %iterArg_0, %4, SIGNED : (tensor<1x1x2xi32>, tensor<1x1x2xi32>) -> tensor<1x1x2xi1>
      %c_1 = stablehlo.constant dense<false> : tensor<i1>
      %6 = stablehlo.reduce(%5 init: %c_1) applies stablehlo.or across dimensions = [0, 1, 2] : (tensor<1x1x2xi1>, tensor<i1>) -> tensor<i1>
      stablehlo.return %6 : tensor<i1>
    } do {
      %c = stablehlo.constant dense<0> : tensor<i32>
      %4 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<1x1x2xi32>
      %5 = stablehlo.compare NE, %iterArg_0, %4, SIGNED : (tensor<1x1x2xi32>, tensor<1x1x2xi32>) -> tensor<1x1x2xi1>
      %6 = func.call @_where(%5, %iterArg_0, %iterArg) : (tensor<1x1x2xi1>, tensor<1x1x2xi32>, tensor<1x1x2xi32>) -> tensor<1x1x2xi32>
      %c_1 = stablehlo.constant dense<0> : tensor<i32>
      %7 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<i32>) -> tensor<1x1x2xi32>
      %8 = stablehlo.compare NE, %iterArg_0, %7, SIGNED : (tensor<1x1x2xi32>, tensor<1x1x2xi32>) -> tensor<1x1x2xi1>
      %9 = stablehlo.remainder %iterArg, %iterArg_0 : tensor<1x1x2xi32>
      %c_2 = stablehlo.constant dense<0> : tensor<i32>
      %10 = func.call @_where_0(%8, %9, %c_2) : (tensor<1x1x2xi1>, tensor<1x1x2xi32>, tensor<i32>) -> tensor<1x1x2xi32>
      %11 = stablehlo.compare LT, %6, %10, SIGNED : (tensor<1x1x2xi32>, tensor<1x1x2xi32>) -> tensor<1x1x2xi1>
      %12 = func.call @_where(%11, %10, %6) : (tensor<1x1x2xi1>, tensor<1x1x2xi32>, tensor<1x1x2xi32>) -> tensor<1x1x2xi32>
      %13 = stablehlo.compare LT, %6, %10, SIGNED : (tensor<1x1x2xi32>, tensor<1x1x2xi32>) -> tensor<1x1x2xi1>
      %14 = func.call @_where(%13, %6, %10) : (tensor<1x1x2xi1>, tensor<1x1x2xi32>, tensor<1x1x2xi32>) -> tensor<1x1x2xi32>
      stablehlo.return %12, %14 : tensor<1x1x2xi32>, tensor<1x1x2xi32>
    }
    return %3#0 : tensor<1x1x2xi32>
  }
  func.func private @_where(%arg0: tensor<1x1x2xi1>, %arg1: tensor<1x1x2xi32>, %arg2: tensor<1x1x2xi32>) -> tensor<1x1x2xi32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<1x1x2xi1>, tensor<1x1x2xi32>
    return %0 : tensor<1x1x2xi32>
  }
  func.func private @_where_0(%arg0: tensor<1x1x2xi1>, %arg1: tensor<1x1x2xi32>, %arg2: tensor<i32>) -> tensor<1x1x2xi32> {
    %0 = stablehlo.broadcast_in_dim %arg2, dims = [] : (tensor<i32>) -> tensor<1x1x2xi32>
    %1 = stablehlo.select %arg0, %arg1, %0 : tensor<1x1x2xi1>, tensor<1x1x2xi32>
    return %1 : tensor<1x1x2xi32>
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
module = SimpleNamespace(text=MODULE, inputs=tensors((('int32', (1, 1, 2)), ('int32', ()))), outputs=tensors((('int32', (1, 1, 2)),)))

def run(*inputs):
    return [np.asarray(output) for output in InterpretedModule(module).run([inputs[index] for index in (0, 1)])]

inputs = [
    np.array([0, 1], 'int32').reshape(1, 1, 2),  # x
    np.array(2, 'int32'),  # y
]
if "--here" not in sys.argv:  # so that the crash becomes exit code 1
    import subprocess
    code = subprocess.call([sys.executable, __file__, "--here"])
    sys.exit(f"crashed with code {code}" if code else 0)
outputs = run(*inputs)
print("It runs.")
