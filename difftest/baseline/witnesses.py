"""The inputs of a witness, in the shortest form that holds them."""

import hashlib
import math
import zipfile
from pathlib import Path
from typing import Any

import numpy as np

from difftest import dtypes, numbers
from difftest.baseline.model import Entry
from difftest.dtypes import Array, DType
from difftest.spec import literals, shapes

_MOST_LISTED = 48


def written(name: str, array: Array, folder: str) -> tuple[Any, dict[str, Array]]:
    """The YAML for an input, and the file that it needs, if any."""
    if not array.ndim:
        return numbers.to_json(array), {}
    shape = list(array.shape)
    if array.size <= _MOST_LISTED:
        values = [numbers.to_json(value) for value in array.flat]
        return values if array.ndim == 1 else {"shape": shape, "values": values}, {}
    if common := numbers.commonest(array, _MOST_LISTED // 2):
        fill, places = common
        others = {"at": places.tolist(), "values": [numbers.to_json(value) for value in array.flat[places]]}
        return {"shape": shape, "fill": numbers.to_json(fill)} | (others if len(places) else {}), {}
    file = f"{folder}/{hashlib.sha256(array.tobytes() + repr(shape).encode()).hexdigest()[:16]}.npz"
    return {"file": file}, {file: array.astype(np.float32) if dtypes.is_extended(array.dtype) else array}


def with_files_read(entry: Entry, folder: Path) -> Entry:
    """So that a worker needs no file. Raises ValueError for any input that is not valid."""
    if entry.witness is None:
        return entry
    inputs = {}
    for name, stored in entry.witness.inputs.items():
        if isinstance(stored, dict) and "file" in stored:
            try:
                with np.load(folder / str(stored["file"]), allow_pickle=False) as archive:
                    stored = archive["values"]
            except (OSError, EOFError, KeyError, TypeError, zipfile.BadZipFile) as error:
                raise ValueError(f"can't read {stored['file']}: {error}") from None
        to_array(stored, np.dtype(complex))
        inputs[name] = stored
    return entry.model_copy(update={"witness": entry.witness.model_copy(update={"inputs": inputs})})


def to_array(stored: Any, dtype: DType) -> Array:
    """Raises ValueError."""
    if isinstance(stored, np.ndarray):
        return numbers.cast(stored, dtype)
    if not (isinstance(stored, dict) and "fill" in stored):
        return literals.to_array(stored, dtype)
    try:
        if math.prod(stored["shape"]) > shapes.MAX_ELEMENTS:
            raise ValueError(f"it is over the limit of {shapes.MAX_ELEMENTS:,} elements.")
        array = np.full(stored["shape"], literals.to_array(stored["fill"], dtype))
        array.reshape(-1)[stored.get("at", [])] = literals.to_array(stored.get("values", []), dtype)
    except (KeyError, TypeError, IndexError) as error:
        raise ValueError(f"write it as {{shape: [...], fill: 0, at: [...], values: [...]}} ({error}).") from None
    return array
