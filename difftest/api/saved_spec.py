"""Leaves a spec file in the folder of a `check`, so that `replay` and `baseline accept` can run its functions."""

import io
import re
import zipfile
from pathlib import Path, PurePath
from typing import Any

import numpy as np

from difftest import dtypes
from difftest.api.function_spec import FunctionSpec
from difftest.dtypes import Array
from difftest.runs import folder as run_folder
from difftest.spec import literals
from difftest.spec.writer import yaml_text
from difftest.triage.repro import objects

_WITHOUT_THEM = "Call difftest.check again instead, and copy a baseline's entry from the finding in report.html"


def path_in(folder: Path, op: str) -> Path:
    return folder.absolute() / run_folder.spec_copy(op)


def save(made: FunctionSpec, folder: Path) -> None:
    """Writes the spec, a module of its functions and its examples' arrays, in place of the run's copy of the spec."""
    name = PurePath(run_folder.spec_copy(made.spec.op))
    module, functions = f"check_{name.stem}", made.spec.functions
    files = {f"{module}.py": _module_source(functions).encode()}

    def written(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: written(item) for key, item in value.items()}
        if isinstance(value, list):
            return list(map(written, value))
        if isinstance(value, str):
            return re.sub(r"\w+", lambda word: f"{module}.{word[0]}" if word[0] in functions else word[0], value)
        return literals.written(value) if isinstance(value, np.ndarray) else value

    examples = list(made.data.get("examples", ()))
    archives: dict[tuple[int, ...], str] = {}
    for index, example in enumerate(examples):
        arrays = example["inputs"]
        if all(isinstance(value, np.ndarray) for value in arrays.values()):
            file = archives.setdefault(tuple(map(id, arrays.values())), f"{module}_{index}.npz")
            files[file] = files.get(file) or _archive(arrays)
            examples[index] = example | {"inputs": file}
    files[name.name] = yaml_text(written(made.data | {"imports": [module], "examples": examples})).encode()
    for file, content in files.items():
        run_folder.write(folder, str(name.with_name(file)), content)


def _module_source(functions: dict[str, Any]) -> str:
    try:
        helpers, lines = objects.definitions(functions)
    except objects.UnwritableError as error:
        message = f"the functions of this check can't be run in another process, since {error}. {_WITHOUT_THEM}"
        return f"raise ImportError({message!r})\n"
    return "\n".join(["import sys", "import jax", "import numpy as np", *helpers, *lines, ""])


def _archive(arrays: dict[str, Array]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as bundle:
        for name, array in arrays.items():
            with bundle.open(f"{name}.npy", "w") as member:
                np.save(member, array.astype(dtypes.native(array.dtype)))
    return buffer.getvalue()
