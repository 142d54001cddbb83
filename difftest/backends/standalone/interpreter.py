"""The backend of the kind `interpreter`: StableHLO's reference interpreter, which comes with jaxlib."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from jax.interpreters import mlir
from jaxlib.mlir import ir, passmanager
from jaxlib.mlir.dialects import func, stablehlo


class InterpretedModule:
    def __init__(self, module: Any) -> None:
        self.dtypes = [tensor.dtype for tensor in module.outputs]
        stablehlo.register_stablehlo_passes()
        self.context = mlir.make_ir_context()
        with self.context, ir.Location.unknown():
            self.module = ir.Module.parse(module.text)
            legalize = passmanager.PassManager.parse("builtin.module(func.func(chlo-legalize-to-stablehlo))")
            legalize.run(self.module.operation)
            self.main: Any = ir.SymbolTable(self.module.operation)["main"]
            self._return_plain_numbers()

    def _return_plain_numbers(self) -> None:
        """The bindings can't hand complex, bfloat16 or float8 values back, so main returns their parts or bits."""
        *_, end = self.main.entry_block.operations
        with ir.InsertionPoint(end):
            plain = []
            for value, dtype in zip(end.operands, self.dtypes):  # noqa: B905
                if dtype.kind == "c":
                    plain += [stablehlo.real(value), stablehlo.imag(value)]
                else:
                    bits = ir.RankedTensorType.get(value.type.shape, ir.IntegerType.get_unsigned(8 * dtype.itemsize))
                    plain.append((stablehlo.convert if dtype.kind == "b" else stablehlo.bitcast_convert)(bits, value))
            func.ReturnOp(plain)
        end.erase()
        signature = ir.FunctionType.get(self.main.type.inputs, [value.type for value in plain])
        self.main.attributes["function_type"] = ir.TypeAttr.get(signature)
        self.main.attributes["res_attrs"] = ir.ArrayAttr.get([ir.DictAttr.get({})] * len(plain))

    def run(self, inputs: Sequence[Any]) -> list[Any]:
        with self.context, ir.Location.unknown():
            arguments = [
                ir.DenseElementsAttr.get(  # type: ignore[call-overload]
                    np.ascontiguousarray(array if array.dtype.isbuiltin == 1 else array.view(f"u{array.itemsize}")),
                    type=tensor.element_type,
                    shape=array.shape,
                )
                for array, tensor in zip(inputs, self.main.type.inputs)  # noqa: B905
            ]
            results = iter([np.array(result) for result in stablehlo.eval_module(self.module, arguments)])
        return [
            np.stack([next(results), next(results)], -1).view(dtype)[..., 0]
            if dtype.kind == "c"
            else next(results).view(dtype)
            for dtype in self.dtypes
        ]
