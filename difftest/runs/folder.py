"""Makes a run's folder, and writes and reads the files in it."""

import contextlib
import fcntl
import hashlib
import io
import itertools
import os
import zipfile
from collections.abc import Callable, Iterator
from datetime import datetime
from pathlib import Path
from typing import TypeAlias

import numpy as np

from difftest import numbers
from difftest.dtypes import Array
from difftest.errors import UsageError
from difftest.records import Finding
from difftest.runs import journal

Reader: TypeAlias = Callable[[str], bytes]
"""A function that returns a file's content, given its path within a run's folder."""

DEFAULT_PARENT = Path("reports")

_OUR_FILES = (journal.NAME, "results.json", "report.html", "summary.md", "junit.xml", "repro")


def create(wanted: Path | None) -> Path:
    """Returns a folder that holds no earlier run: `wanted`, or else a new one named after the time."""
    if wanted is not None:
        if taken := [name for name in _OUR_FILES if (wanted / name).exists()]:
            raise UsageError(f"{wanted} already holds {taken[0]}. Choose another --out, or remove it first.")
        try:
            wanted.mkdir(parents=True, exist_ok=True)
        except (FileExistsError, NotADirectoryError):
            raise UsageError(f"--out must be a folder, and a file is in the way of {wanted}.") from None
        return wanted
    return numbered(DEFAULT_PARENT, datetime.now().strftime("%Y%m%d-%H%M%S"))


def numbered(parent: Path, name: str) -> Path:
    """Makes a new folder. Its name gets a number if it is taken."""
    parent.mkdir(parents=True, exist_ok=True)
    for number in itertools.count(1):
        with contextlib.suppress(FileExistsError):
            (folder := parent / (name if number == 1 else f"{name}-{number}")).mkdir()
            break
    return folder


def write(folder: Path, name: str, content: bytes) -> None:
    """Writes a file atomically."""
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.partial")
    partial.write_bytes(content)
    partial.replace(path)


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Locks the folder against other processes, since shards may update a file in it at the same time."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        with contextlib.suppress(OSError):  # Some network file systems have no locks.
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


def spec_copy(op: str) -> str:
    """Returns the path of the run's copy of a user's spec, which `replay` uses where the original is missing."""
    return f"repro/.specs/{hashlib.sha256(op.encode()).hexdigest()[:16]}.yaml"


def reader(folder: Path) -> Reader:
    return lambda name: (folder / name).read_bytes()


def inputs_of(read: Reader, finding: Finding) -> dict[str, Array]:
    inputs = {}
    for name, record in finding.case.inputs.items():
        try:
            if record.values is not None:
                values = numbers.from_json(record.values, np.dtype(record.dtype))
            else:
                with np.load(io.BytesIO(read(record.file or "")), allow_pickle=False) as archive:
                    values = archive[name].astype(record.dtype)
            inputs[name] = values.reshape(record.shape)
        except (OSError, EOFError, KeyError, TypeError, ValueError, zipfile.BadZipFile) as error:
            raise UsageError(f"can't read the input {name!r} of {finding.id}: {error}") from None
    return inputs
