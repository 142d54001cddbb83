# Finding: total_order float32 jit: wrong value for |y| = 0 or y = nan
# Seen with interpreter 1.17.0, jax 0.10.2, jaxlib 0.10.2, Python 3.11.7, Linux x86_64, cpu.
import sys
import numpy as np
import ml_dtypes

# The module is JAX's lowering of:
# def kernel(x, y):
#     return (lax.lt_to_p.bind(x, y), lax.le_to_p.bind(x, y), lax.eq_to_p.bind(x, y))
# 
# run = jax.jit(kernel)
MODULE = r'''
module @jit_kernel attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<f32>, %arg1: tensor<f32>) -> (tensor<i1> {jax.result_info = "result[0]"}, tensor<i1> {jax.result_info = "result[1]"}, tensor<i1> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.compare LT, %arg0, %arg1, TOTALORDER : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %1 = stablehlo.compare LE, %arg0, %arg1, TOTALORDER : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %2 = stablehlo.compare EQ, %arg0, %arg1, TOTALORDER : (tensor<f32>, tensor<f32>) -> tensor<i1>
    return %0, %1, %2 : tensor<i1>, tensor<i1>, tensor<i1>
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
module = SimpleNamespace(text=MODULE, inputs=tensors((('float32', ()), ('float32', ()))), outputs=tensors((('bool', ()), ('bool', ()), ('bool', ()))))

def run(*inputs):
    return [np.asarray(output) for output in InterpretedModule(module).run([inputs[index] for index in (0, 1)])]

inputs = [
    np.array(-0.0, 'float32'),  # x
    np.array(0.0, 'float32'),  # y
]
outputs = run(*inputs)
got = outputs[0][()].item()
expected = True  # from the NumPy reference
print("expected", expected, "got", got)
sys.exit(0 if got == expected else 1)
