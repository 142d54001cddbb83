"""The rows that show a finding's numbers in decimal, in hex and as bits."""

import math
from dataclasses import dataclass, replace

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import DType
from difftest.numbers import JsonNumber
from difftest.records import Element, Finding

_MOST_VALUES = 4


@dataclass(frozen=True)
class Value:
    label: str
    decimal: str
    hex: str = ""
    bits: str = ""
    dtype: str = ""
    role: str = "input"
    shared: int = 99
    """How many characters of `bits` are right."""


def _hex(value: float) -> str:
    digits, _, exponent = value.hex().partition("p")
    return f"{digits.rstrip('0').rstrip('.')}p{exponent}" if exponent else ""


def _rows(label: str, value: JsonNumber, dtype: DType | None, role: str = "input") -> list[Value]:
    """Returns a row for a real number, or a row for each part of a complex one."""
    if isinstance(value, bool):
        return [Value(label, str(value).lower(), dtype="bool", role=role)]
    # A reference may give a float where the backend gives an integer, or the reverse.
    dtype = dtype if dtype is not None and dtypes.is_inexact(dtype) != isinstance(value, int) else None
    if isinstance(value, int):
        bits = "" if dtype is None else f"0x{value % 2 ** dtypes.bits(dtype):0{2 * dtype.itemsize}x}"
        return [Value(label, str(value), hex(value), bits, "" if dtype is None else dtype.name, role)]
    real = dtypes.real_of(dtypes.FLOAT64 if dtype is None else dtype)
    rows = []
    for suffix, part in _parts(value).items():
        stored = numbers.cast(part, real)
        # The journal doesn't keep a NaN's payload.
        bits = "" if math.isnan(part) else f"0x{int(stored.view(f'u{real.itemsize}')):0{2 * real.itemsize}x}"
        rows.append(Value(label + suffix, str(part), _hex(float(stored)), bits, real.name, role))
    return rows


def _parts(value: JsonNumber) -> dict[str, float]:
    whole = complex(value)
    return {", real": whole.real, ", imaginary": whole.imag} if str(value).endswith("j") else {"": whole.real}


def _output_dtype(finding: Finding, element: Element, recorded: str | None) -> DType | None:
    """Returns the wrong output's dtype. If none was recorded, it is the first that holds both values exactly."""
    names = [name for name in (recorded, finding.dtype, "float32", "float64") if name in dtypes.NAMES]
    if isinstance(element.got, int):
        return np.dtype(names[0]) if recorded and dtypes.is_integer(np.dtype(names[0])) else None
    parts = [part for side in (element.expected, element.got) for part in _parts(side).values() if math.isfinite(part)]
    floats = (dtypes.real_of(dtype) for dtype in map(np.dtype, names) if dtypes.is_inexact(dtype))
    return next(
        dtype for dtype in floats if all(numbers.shortest(float(numbers.cast(x, dtype)), dtype) == x for x in parts)
    )


def _inputs(finding: Finding, element: Element) -> list[Value]:
    rows = []
    for name, record in finding.case.inputs.items():
        dtype, values = np.dtype(record.dtype), record.values or []
        if name in element.inputs:
            rows += _rows(name, element.inputs[name], dtype)
        elif len(values) <= _MOST_VALUES:
            for index, value in zip(np.ndindex(record.shape), values, strict=False):
                rows += _rows(f"{name}{list(index) or ''}", value, dtype)
    return rows


def table(finding: Finding, recorded_dtype: str | None) -> list[Value]:
    if (element := finding.element) is None:
        return []
    dtype = _output_dtype(finding, element, recorded_dtype)
    place = f" at {list(element.index)}" if element.index else ""
    labels = ("the other backend", "this backend") if element.truth_from == "against" else ("expected", "got")
    expected = _rows(labels[0] + place, element.expected, dtype, "expected")
    got = _rows(labels[1] + place, element.got, dtype, "got")
    for index, (right, output) in enumerate(zip(expected, got, strict=False)):
        if output.decimal != right.decimal:
            shared = next(
                (n for n in range(len(output.bits)) if output.bits[n] != right.bits[n : n + 1]), len(output.bits)
            )
            got[index] = replace(output, role="got" if element.nearer == "this" else "wrong", shared=shared)
    truth = [] if element.reference is None else _rows("the truth", element.reference, None, "truth")
    return [*_inputs(finding, element), *expected, *got, *truth]
