# Finding: pow int32 jit: wrong value for 64 <= y <= 2.2e9
# Seen with interpreter 1.17.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu.
import sys
import numpy as np
import ml_dtypes

# The module is JAX's lowering of:
# def kernel(x, y):
#     return jnp.power(x, y)
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<i32>, %arg1: tensor<i32>) -> (tensor<i32> {jax.result_info = "result[0]"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.compare EQ, %arg0, %c, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.compare NE, %arg1, %c_0, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %2 = stablehlo.and %0, %1 : tensor<i1>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<1> : tensor<i32>
    %3 = call @_where(%2, %c_1, %c_2) : (tensor<i1>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %c_3 = stablehlo.constant dense<1> : tensor<i32>
    %4 = stablehlo.and %arg1, %c_3 : tensor<i32>
    %5 = stablehlo.multiply %3, %arg0 : tensor<i32>
    %6 = call @_where_0(%4, %5, %3) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %7 = stablehlo.multiply %arg0, %arg0 : tensor<i32>
    %c_4 = stablehlo.constant dense<1> : tensor<i32>
    %8 = stablehlo.shift_right_logical %arg1, %c_4 : tensor<i32>
    %c_5 = stablehlo.constant dense<1> : tensor<i32>
    %9 = stablehlo.and %8, %c_5 : tensor<i32>
    %10 = stablehlo.multiply %6, %7 : tensor<i32>
    %11 = call @_where_0(%9, %10, %6) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %12 = stablehlo.multiply %7, %7 : tensor<i32>
    %c_6 = stablehlo.constant dense<1> : tensor<i32>
    %13 = stablehlo.shift_right_logical %8, %c_6 : tensor<i32>
    %c_7 = stablehlo.constant dense<1> : tensor<i32>
    %14 = stablehlo.and %13, %c_7 : tensor<i32>
    %15 = stablehlo.multiply %11, %12 : tensor<i32>
    %16 = call @_where_0(%14, %15, %11) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %17 = stablehlo.multiply %12, %12 : tensor<i32>
    %c_8 = stablehlo.constant dense<1> : tensor<i32>
    %18 = stablehlo.shift_right_logical %13, %c_8 : tensor<i32>
    %c_9 = stablehlo.constant dense<1> : tensor<i32>
    %19 = stablehlo.and %18, %c_9 : tensor<i32>
    %20 = stablehlo.multiply %16, %17 : tensor<i32>
    %21 = call @_where_0(%19, %20, %16) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %22 = stablehlo.multiply %17, %17 : tensor<i32>
    %c_10 = stablehlo.constant dense<1> : tensor<i32>
    %23 = stablehlo.shift_right_logical %18, %c_10 : tensor<i32>
    %c_11 = stablehlo.constant dense<1> : tensor<i32>
    %24 = stablehlo.and %23, %c_11 : tensor<i32>
    %25 = stablehlo.multiply %21, %22 : tensor<i32>
    %26 = call @_where_0(%24, %25, %21) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %27 = stablehlo.multiply %22, %22 : tensor<i32>
    %c_12 = stablehlo.constant dense<1> : tensor<i32>
    %28 = stablehlo.shift_right_logical %23, %c_12 : tensor<i32>
    %c_13 = stablehlo.constant dense<1> : tensor<i32>
    %29 = stablehlo.and %28, %c_13 : tensor<i32>
    %30 = stablehlo.multiply %26, %27 : tensor<i32>
    %31 = call @_where_0(%29, %30, %26) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<i32>
    %32 = stablehlo.multiply %27, %27 : tensor<i32>
    %c_14 = stablehlo.constant dense<1> : tensor<i32>
    %33 = stablehlo.shift_right_logical %28, %c_14 : tensor<i32>
    return %31 : tensor<i32>
  }
  func.func private @_where(%arg0: tensor<i1>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<i32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<i1>, tensor<i32>
    return %0 : tensor<i32>
  }
  func.func private @_where_0(%arg0: tensor<i32>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<i32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.compare NE, %arg0, %c, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %1 = stablehlo.select %0, %arg1, %arg2 : tensor<i1>, tensor<i32>
    return %1 : tensor<i32>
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
module = SimpleNamespace(text=MODULE, inputs=tensors((('int32', ()), ('int32', ()))), outputs=tensors((('int32', ()),)))

def run(*inputs):
    return [np.asarray(output) for output in InterpretedModule(module).run([inputs[index] for index in (0, 1)])]

inputs = [
    np.array(2, 'int32'),  # x
    np.array(200, 'int32'),  # y
]
outputs = run(*inputs)
got = outputs[0][()].item()
expected = 0  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if got == expected else 1)
