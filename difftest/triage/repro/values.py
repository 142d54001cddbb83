"""Writes the inputs of a case as Python, or as a file where they are large."""

import io
import textwrap
import zipfile
from typing import Any

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array
from difftest.program.program import Case
from difftest.spec.substitution import literal

INLINE_ELEMENTS = 4096


_FEW_EXCEPTIONS = 6


def fits_inline(case: Case) -> bool:
    return all(array.size <= INLINE_ELEMENTS for array in case.inputs.values())


def archive(case: Case) -> bytes:
    """Returns an .npz file of the inputs."""
    buffer = io.BytesIO()
    # np.savez would take an input named "file" for its own argument.
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as bundle:
        for name, array in case.inputs.items():
            with bundle.open(f"{name}.npy", "w") as member:
                np.save(member, array.astype(dtypes.native(array.dtype)))
    return buffer.getvalue()


def number(value: Any) -> str:
    """Returns Python for a value in its JSON form."""
    if not isinstance(value, str):
        return repr(value)
    if value.endswith("j"):
        number = complex(value)
        return f"complex({literal(number.real)}, {literal(number.imag)})"
    return literal(float(value))


def _element(value: Any) -> str:
    return number(numbers.to_json(value))


def _commonest(array: Array) -> tuple[Any, Array] | None:
    return numbers.commonest(array, _FEW_EXCEPTIONS) if array.size > 16 else None


def array_source(name: str, array: Array) -> str:
    dtype = repr(array.dtype.name)
    if not array.size:
        return f"np.zeros({array.shape}, {dtype})"
    if common := _commonest(array):
        return f"np.full({array.shape}, {_element(common[0])}, {dtype})"
    if array.size > INLINE_ELEMENTS:
        return f'np.load(__file__[:-2] + "npz")[{name!r}].astype({dtype})'
    if not array.ndim:
        return f"np.array({_element(array)}, {dtype})"
    listed = textwrap.fill(", ".join(map(_element, array.flat)), 100, subsequent_indent=" " * 8, break_on_hyphens=False)
    return f"np.array([{listed}], {dtype})" + (f".reshape{array.shape}" if array.ndim > 1 else "")


def exceptions(case: Case) -> list[str]:
    """Returns the lines that set the few elements which differ from the fill of their input."""
    lines = []
    for position, array in enumerate(case.inputs.values()):
        if (common := _commonest(array)) and len(places := common[1].tolist()):
            lines.append(f"inputs[{position}].flat[{places}] = [{', '.join(map(_element, array.flat[places]))}]")
    return lines
