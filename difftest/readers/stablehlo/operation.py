"""Reads the types, the attributes and the constants of a module's ops."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from jaxlib.mlir import ir

from difftest import dtypes
from difftest.dtypes import Array, DType
from difftest.errors import UsageError
from difftest.program.program import Program, TensorType

_DTYPES = {"i1": "bool", "bf16": "bfloat16", "complex<f32>": "complex64", "complex<f64>": "complex128"}
_KINDS = {"f": "float", "i": "int", "ui": "uint", "f8": "float8_", "f4": "float4_"}


def type_of(kind: Any) -> TensorType:
    """Returns the dtype and the shape of an MLIR type. Raises UsageError unless it is a tensor of a fixed shape."""
    if not (isinstance(kind, ir.RankedTensorType) and kind.has_static_shape):
        raise UsageError(f"the module has a value of the type {kind}. Only tensors of fixed shapes can be traced.")
    element = str(kind.element_type)
    name = _DTYPES.get(element) or re.sub(r"^(f[48](?=E)|u?i|f)", lambda start: _KINDS[start[0]], element).lower()
    if name not in dtypes.NAMES:
        raise UsageError(f"the module has a tensor of {element}, which difftest has no dtype for.")
    return TensorType(np.dtype(name), tuple(kind.shape))


def ops_in(region: Any) -> list[Any]:
    return [view.operation for view in region.blocks[0].operations]


def every_op(op: Any) -> Iterator[Any]:
    """Yields the ops within an op, at any depth."""
    for inner in (inner for region in op.regions if len(region.blocks) for inner in ops_in(region)):
        yield inner
        yield from every_op(inner)


def attributes_of(op: Any) -> dict[str, Any]:
    listed = (op.attributes[number] for number in range(len(op.attributes)))
    return {each.name: each.attr for each in listed}


def name_of(op: Any) -> str:
    """Returns an op's name without its dialect. A custom call or a composite of CHLO has that of what it does."""
    name = str(op.name)
    if name == "stablehlo.custom_call":
        name = op.attributes["call_target_name"].value
    elif name == "stablehlo.composite" and op.attributes["name"].value.startswith("chlo."):
        name = op.attributes["name"].value
    return re.sub(r"^(stablehlo|chlo|mhlo|func|sdy)\.", "", name)


@dataclass(frozen=True)
class Operation:
    """An op of a module."""

    op: Any
    inputs: tuple[TensorType, ...]
    outputs: tuple[TensorType, ...]
    function: Program | None = None
    """The op's regions as one program on scalars, with the operands and the results of each in turn."""

    def __getitem__(self, name: str) -> Any:
        """Returns an attribute, or None if it is absent. A custom call or a composite has its op's apart."""
        attributes = self.op.attributes
        for holder in (holder for holder in ("mhlo.attributes", "composite_attributes") if holder in attributes):
            attributes = attributes[holder]
        return attributes[name] if name in attributes else None  # noqa: SIM401

    def ints(self, name: str, count: int = 0) -> tuple[int, ...]:
        """Returns a list of integers, which are `count` ones if it is absent."""
        return (1,) * count if self[name] is None else tuple(map(int, self[name]))

    def flag(self, name: str) -> bool:
        return self[name] is not None and bool(self[name].value)

    def word(self, name: str) -> str:
        """Returns the value of an enumeration."""
        return next(iter(re.findall(r"(\w+)>", str(self[name]))), "")

    def padding(self, count: int) -> tuple[tuple[int, int], ...]:
        widths = np.zeros((count, 2), int) if self["padding"] is None or not count else np.array(self["padding"])
        return tuple((low, high) for low, high in np.broadcast_to(widths, (count, 2)).tolist())


def constant_text(op: Any) -> str:
    """Returns a constant's value as MLIR writes it. Python's bindings refuse to hand over one of complex numbers."""
    is_complex = "complex" in str(kind := op.results[0].type)
    text = op.get_asm(use_local_scope=True) if is_complex else str(op.attributes["value"])
    return f"{re.findall(r'dense(?:_resource)?<[^>]*>', text)[0]} : {kind}"


def array_of(op: Any, resource: Callable[[str], str]) -> Array:
    """Returns a constant. `resource` gives the bytes of one that is at the module's end, as PyTorch's weights are."""
    kind = type_of(op.results[0].type)
    if 0 in kind.shape:
        return np.zeros(kind.shape, kind.dtype)
    # Python's buffers have no format for the other dtypes.
    has_a_format = kind.dtype.kind in "fiu" and kind.dtype.itemsize > 1
    if has_a_format and isinstance(attribute := op.attributes["value"], ir.DenseElementsAttr):
        values = np.asarray(attribute).view(kind.dtype)
        values = np.array(values.flat[:1] if attribute.is_splat else values)
    else:
        (is_resource, text), *_ = re.findall(r"dense(_resource)?<([^>]*)>", constant_text(op))
        values = _from_text(f'"0x{resource(text)}"' if is_resource else text, kind)
    return np.broadcast_to(values.reshape(()), kind.shape) if values.size == 1 else values.reshape(kind.shape)


def _from_text(text: str, kind: TensorType) -> Array:
    """Returns the elements of a constant, or the one that they all equal, from hexadecimal bytes or a few numbers."""
    dtype, size = kind.dtype, int(np.prod(kind.shape))
    if text.startswith('"0x'):
        raw = np.frombuffer(bytes.fromhex(text[3:-1]), np.uint8)
        is_packed = dtype.kind == "b" and raw.size < size
        return np.unpackbits(raw, count=size, bitorder="little") != 0 if is_packed else raw.view(dtype)
    part = dtypes.real_of(dtype) if dtype.kind == "c" else dtype
    return np.array([_number(word, part) for word in re.findall(r"[^\s,()\[\]]+", text)], part).view(dtype)


def _number(word: str, dtype: DType) -> Any:
    if word.startswith("0x"):
        return np.array(int(word, 16), f"u{dtype.itemsize}").view(dtype)
    return word == "true" if dtype.kind == "b" else float(word) if dtypes.is_inexact(dtype) else int(word)
