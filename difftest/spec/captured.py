"""Tensors that were captured from a model, in an .npz file. Nothing in one is ever unpickled."""

import math
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import numpy as np

from difftest import dtypes, numbers
from difftest.dtypes import Array, DType, Shape

MAX_ELEMENTS = 2**24


@dataclass(frozen=True)
class Captured:
    """One array of an .npz file, which is read only when it is needed."""

    path: Path
    name: str
    shape: Shape
    dtype: DType
    """The dtype in the file. NumPy saves bfloat16 and float8 as untyped bytes."""

    @property
    def likely_dtype(self) -> str | None:
        return {"void16": "bfloat16", "void8": None}.get(self.dtype.name, self.dtype.name)

    def stored(self) -> Array:
        with _opened(self.path) as archive, archive.open(f"{self.name}.npy") as member:
            return np.lib.format.read_array(member, allow_pickle=False)

    def read(self, dtype: DType) -> Array:
        """Returns the array in `dtype`. Raises ValueError if it is unreadable or `dtype` can't hold it exactly."""
        stored = self.stored()
        if stored.dtype.kind == "V":
            if stored.itemsize == 1 and (dtype.itemsize > 1 or dtypes.native(dtype) == dtype):
                raise ValueError(f"{self.path} has it as single bytes, which only a float8 or 4-bit dtype can read.")
            stored = stored.view(dtype if stored.itemsize == 1 else np.dtype("bfloat16"))
        if stored.dtype == dtype:
            return stored
        values = numbers.cast(stored if dtypes.is_complex(dtype) else stored.real, dtype)
        if not numbers.identical(
            numbers.widened(values, dtypes.FLOAT64), numbers.widened(stored, dtypes.FLOAT64)
        ).all():
            raise ValueError(f"{self.path} has it as {stored.dtype}, with values that {dtype} can't hold.")
        return values


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(path) as archive:
            yield archive
    except OSError as error:
        raise ValueError(f"can't read {path}: {error.strerror or error}.") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, SyntaxError, ValueError) as error:
        raise ValueError(f"{path} is damaged, or is not an .npz file that np.savez wrote: {error}") from None


def _header(member: IO[bytes]) -> tuple[Shape, Any]:
    formats: Any = np.lib.format
    is_version_1 = formats.read_magic(member) == (1, 0)
    shape, _, dtype = (formats.read_array_header_1_0 if is_version_1 else formats.read_array_header_2_0)(member)
    return shape, dtype


def contents(path: Path, most_elements: float = MAX_ELEMENTS) -> dict[str, Captured]:
    """Returns the arrays of an .npz file by name, reading only their headers. Raises ValueError."""
    found = {}
    with _opened(path) as archive:
        for name in archive.namelist():
            with archive.open(name) as member:
                found[name.removesuffix(".npy")] = Captured(path, name.removesuffix(".npy"), *_header(member))
    for name, item in found.items():
        if item.dtype.hasobject:
            raise ValueError(f"{name!r} in {path} holds Python objects, which are never loaded.")
        is_raw = item.dtype.kind == "V" and item.dtype.itemsize <= 2 and not item.dtype.names
        if not (item.dtype.name in dtypes.NAMES or is_raw or (item.dtype.kind == "U" and item.dtype.itemsize < 1000)):
            raise ValueError(f"{name!r} in {path} has the dtype {item.dtype}, which specs can't use.")
        if math.prod(item.shape) > most_elements:
            raise ValueError(f"{name!r} in {path} is over the limit of {most_elements:,} elements.")
    return found
