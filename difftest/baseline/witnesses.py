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
    for name, own in entry.witness.inputs.items():
        if isinstance(own, dict) and "file" in own:
            try:
                with np.load(folder / str(own["file"]), allow_pickle=False) as archive:
                    own = archive["values"]
            except (OSError, EOFError, KeyError, TypeError, zipfile.BadZipFile) as error:
                raise ValueError(f"can't read {own['file']}: {error}") from None
        to_array(own, np.dtype(complex))
        inputs[name] = own
    return entry.model_copy(update={"witness": entry.witness.model_copy(update={"inputs": inputs})})


def to_array(own: Any, dtype: DType) -> Array:
    """Raises ValueError."""
    if isinstance(own, np.ndarray):
        return numbers.cast(own, dtype)
    if not (isinstance(own, dict) and "fill" in own):
        return literals.to_array(own, dtype)
    try:
        if math.prod(own["shape"]) > shapes.MAX_ELEMENTS:
            raise ValueError(f"it is over the limit of {shapes.MAX_ELEMENTS:,} elements.")
        array = np.full(own["shape"], literals.to_array(own["fill"], dtype))
        array.reshape(-1)[own.get("at", [])] = literals.to_array(own.get("values", []), dtype)
    except (KeyError, TypeError, IndexError) as error:
        raise ValueError(f"write it as {{shape: [...], fill: 0, at: [...], values: [...]}} ({error}).") from None
    return array
