"""Adds entries to a baseline and takes some out. The others stay as they were typed, comments and all."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from difftest import dtypes
from difftest.dtypes import Array
from difftest.errors import JobError, SpecError
from difftest.expectations.baseline import reader, witnesses
from difftest.expectations.baseline.entry import FORMAT, Entry, StoredCase
from difftest.records import Key
from difftest.spec import yaml_editor
from difftest.spec.writer import one_line
from difftest.spec.yaml_reader import plain_scalar

_HEADER = "# Findings that difftest is to accept. Give each a reason and a link."


def _lines(keys: dict[str, Any], indent: str = "") -> Iterator[str]:
    """Yields an entry as YAML: a line for each key, and for each key of `where`, the witness and its spec."""
    for key, value in keys.items():
        if value and key in ("where", "witness", "spec") and isinstance(value, dict):
            yield f"{indent}{key}:"
            yield from _lines(value, indent + "  ")
        else:
            yield f"{indent}{one_line(key)}: {one_line(value)}"


def _bare(text: str) -> Any:
    """Returns the value of an integer, a boolean or null, so that it is written without quotes. Other text stays."""
    value = plain_scalar(text)
    return value if isinstance(value, int) or value is None else text


def _witness_as_yaml(stored: StoredCase, folder: str, files: dict[str, Array]) -> dict[str, Any]:
    witness: dict[str, Any] = stored.model_dump(exclude={"inputs"}, exclude_defaults=True) | {"inputs": {}}
    for name, array in stored.inputs.items():
        witness["inputs"][name], needed = witnesses.as_yaml(array, folder)
        files |= needed
    return witness


def _as_yaml(entry: Entry, folder: str, files: dict[str, Array]) -> dict[str, Any]:
    limit = entry.max_error
    keys = {
        "op": entry.op,
        "graph": entry.graph or None,
        "primitives": entry.primitives or None,
        "dtype": entry.dtype,
        "modes": entry.modes,
        "kind": entry.symptom.kind,
        "symptom": entry.symptom.value,
        "message": entry.message or None,
        "where": {name: [*map(_bare, condition.items())] for name, condition in entry.where.items()} or None,
        "max_error": None if math.isinf(limit) else int(limit) if 10 <= limit < 1e6 else limit,
        "case_share": entry.case_share,
        "element_share": None if entry.graph else entry.element_share,
        "reason": entry.reason,
        "link": entry.link,
        "witness": entry.witness and _witness_as_yaml(entry.witness, folder, files),
    }
    return {key: 1 if value == 1 else value for key, value in keys.items() if value is not None}


def _by_op(works: Collection[Key]) -> dict[str, str]:
    """Returns a line of YAML for each op of some targets. Modes that have the same dtypes share a key."""
    dtypes_of: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for op, dtype, mode in sorted(works):
        dtypes_of[op, mode].append(dtype)
    modes_of: defaultdict[str, defaultdict[tuple[str, ...], list[str]]] = defaultdict(lambda: defaultdict(list))
    for (op, mode), names in dtypes_of.items():
        modes_of[op][tuple(dtypes.abridged(tuple(names)))].append(mode)
    return {
        op: f"{one_line(op)}: " + one_line({" ".join(modes): names for names, modes in modes_by_dtypes.items()})
        for op, modes_by_dtypes in modes_of.items()
    }


def update(path: Path, added: Sequence[Entry], removed: Collection[int] = (), **support: Collection[Key]) -> None:
    """Writes the file whole or not at all. `support` replaces the keys `works` and `unsupported`."""
    count = len(reader.load(path).entries) if path.exists() else 0
    files: dict[str, Array] = {}
    entries: dict[int, str | None] = {index: None for index in range(count) if index not in removed}
    for index, entry in enumerate(added, count):
        entries[index] = "\n".join(_lines(_as_yaml(entry, f"{path.stem}.witnesses", files)))
    layout = {"format": f"format: {FORMAT}", "entries": entries, "works": None, "unsupported": None}
    text = yaml_editor.edited(path, layout | {name: _by_op(targets) for name, targets in support.items()}, _HEADER)
    path.parent.mkdir(parents=True, exist_ok=True)
    for name, array in files.items():
        (path.parent / name).parent.mkdir(exist_ok=True)
        np.savez_compressed(path.parent / name, values=array)
    partial = path.with_name(f".{path.name}.partial")
    try:
        partial.write_text(text, encoding="utf-8")
        reader.load(partial)
        partial.replace(path.resolve())
    except SpecError as error:
        raise JobError(
            f"{path} is left as it was, since it could not be read back: {error.problems[0].cause}"
        ) from None
    finally:
        partial.unlink(missing_ok=True)
