"""Writes the inputs of a witness in the shortest form that holds them, and reads them back."""

import hashlib
import math
from pathlib import Path
from typing import Any

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array, DType
from difftest.errors import UsageError
from difftest.expectations.baseline.entry import Entry, StoredCase
from difftest.generate import stored
from difftest.program.chooser import NotApplicableError
from difftest.program.program import Case
from difftest.spec import captured, literals, shapes
from difftest.spec.schema import OpSpec

_MOST_LISTED = 48


def as_yaml(array: Array, folder: str) -> tuple[Any, dict[str, Array]]:
    """Returns the YAML for an input, and the file that the YAML refers to, if any."""
    if array.size <= _MOST_LISTED:
        return literals.written(array), {}
    shape = list(array.shape)
    if common := numbers.commonest(array, _MOST_LISTED // 2):
        fill, places = common
        others = {"at": places.tolist(), "values": [numbers.to_json(value) for value in array.flat[places]]}
        return {"shape": shape, "fill": numbers.to_json(fill)} | (others if len(places) else {}), {}
    file = f"{folder}/{hashlib.sha256(array.tobytes() + repr(shape).encode()).hexdigest()[:16]}.npz"
    return {"file": file}, {file: array.astype(dtypes.native(array.dtype))}


def with_files_read(entry: Entry, folder: Path) -> Entry:
    """Returns the entry with its witness's files read, so that a worker needs none. Raises ValueError for bad input."""
    if entry.witness is None:
        return entry
    inputs = {}
    for name, written in entry.witness.inputs.items():
        if isinstance(written, dict) and "file" in written:
            arrays = captured.contents(folder / str(written["file"]), math.inf)
            if "values" not in arrays:
                raise ValueError(f"{written['file']} has no array 'values'.")
            written = arrays["values"].stored()
        to_array(written, np.dtype(complex))
        inputs[name] = written
    return entry.model_copy(update={"witness": entry.witness.model_copy(update={"inputs": inputs})})


def to_array(written: Any, dtype: DType) -> Array:
    """Returns the array for a stored input. Raises ValueError if the input is not valid."""
    if isinstance(written, np.ndarray):
        return numbers.cast(written, dtype)
    if not (isinstance(written, dict) and "fill" in written):
        return literals.to_array(written, dtype)
    try:
        if math.prod(written["shape"]) > shapes.MAX_ELEMENTS:
            raise ValueError(f"it is over the limit of {shapes.MAX_ELEMENTS:,} elements.")
        array = np.full(written["shape"], literals.to_array(written["fill"], dtype))
        array.reshape(-1)[written.get("at", [])] = literals.to_array(written.get("values", []), dtype)
    except (KeyError, TypeError, IndexError) as error:
        raise ValueError(f"write it as {{shape: [...], fill: 0, at: [...], values: [...]}} ({error}).") from None
    return array


def case_of(spec: OpSpec, entry: Entry) -> Case:
    """Returns an entry's witness. Raises NotApplicableError if the spec has changed so that it doesn't fit."""
    witness = entry.witness
    assert witness
    try:
        return stored.rebuilt_case(
            spec, entry.dtype, entry.witness_mode, witness, lambda name, dtype: to_array(witness.inputs[name], dtype)
        )
    except (UsageError, ValueError) as error:
        raise NotApplicableError(f"the witness doesn't fit the spec: {error}") from None


def witness_of(case: Case) -> StoredCase:
    program = case.program
    attrs, settings = (stored.choices_to_json(choices, program.dtype) for choices in (program.attrs, program.settings))
    return StoredCase(
        mode=program.mode, dims=program.dims, attrs=attrs, settings=settings, inputs=case.inputs, example=case.example
    )
