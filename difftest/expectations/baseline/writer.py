"""Adds entries to a baseline and takes some out. The others stay as they were typed, comments and all."""

import io
import math
from collections import defaultdict
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq

from difftest import dtypes
from difftest.dtypes import Array
from difftest.errors import JobError, SpecError
from difftest.expectations.baseline import reader, witnesses
from difftest.expectations.baseline.entry import FORMAT, Entry, StoredCase
from difftest.records import Key
from difftest.spec.yaml_reader import is_blank, plain_scalar

_HEADER = f"""\
# Findings that difftest is to accept. Give each a reason and a link.
format: {FORMAT}
entries:
"""


def _on_one_line(value: Any) -> Any:
    flow: Any
    if isinstance(value, dict):
        flow = CommentedMap({key: _on_one_line(item) for key, item in value.items()})
    elif isinstance(value, list | tuple):
        flow = CommentedSeq(map(_on_one_line, value))
    else:
        return value
    flow.fa.set_flow_style()
    return flow


def _bare(text: str) -> Any:
    """Returns the value of an integer, a boolean or null, so that it is written without quotes. Other text stays."""
    value = plain_scalar(text)
    return value if isinstance(value, int) or value is None else text


def _witness_as_yaml(stored: StoredCase, folder: str, files: dict[str, Array]) -> dict[str, Any]:
    witness: dict[str, Any] = stored.model_dump(exclude={"inputs"}, exclude_defaults=True) | {"inputs": {}}
    for name, array in stored.inputs.items():
        witness["inputs"][name], needed = witnesses.as_yaml(array, folder)
        files |= needed
    spec = {"spec": {key: _on_one_line(value) for key, value in stored.spec.items()}} if stored.spec else {}
    return {key: _on_one_line(value) for key, value in witness.items()} | spec


def _as_yaml(entry: Entry, folder: str, files: dict[str, Array]) -> dict[str, Any]:
    limit = entry.max_error
    keys = {
        "op": entry.op,
        "graph": _on_one_line(entry.graph) if entry.graph else None,
        "primitives": _on_one_line(entry.primitives) if entry.primitives else None,
        "dtype": entry.dtype,
        "modes": _on_one_line(entry.modes),
        "kind": entry.symptom.kind,
        "symptom": entry.symptom.value,
        "message": entry.message or None,
        "where": {name: _on_one_line([*map(_bare, condition.items())]) for name, condition in entry.where.items()}
        or None,
        "max_error": None if math.isinf(limit) else int(limit) if 10 <= limit < 1e6 else limit,
        "case_share": entry.case_share,
        "element_share": None if entry.graph else entry.element_share,
        "reason": entry.reason,
        "link": entry.link,
        "witness": entry.witness and _witness_as_yaml(entry.witness, folder, files),
    }
    return {key: 1 if value == 1 else value for key, value in keys.items() if value is not None}


def _by_op(works: Collection[Key]) -> dict[str, Any]:
    """Returns the YAML for some targets, by op. Modes that have the same dtypes share a key."""
    dtypes_of: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for op, dtype, mode in sorted(works):
        dtypes_of[op, mode].append(dtype)
    modes_of: defaultdict[str, defaultdict[tuple[str, ...], list[str]]] = defaultdict(lambda: defaultdict(list))
    for (op, mode), names in dtypes_of.items():
        modes_of[op][tuple(dtypes.abridged(tuple(names)))].append(mode)
    return {
        op: _on_one_line({" ".join(modes): names for names, modes in modes_by_dtypes.items()})
        for op, modes_by_dtypes in modes_of.items()
    }


def update(path: Path, added: Sequence[Entry], removed: Collection[int] = (), **support: Collection[Key]) -> None:
    """Writes the file whole or not at all. `support` replaces the keys `works` and `unsupported`."""
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 10_000
    yaml.indent(mapping=2, sequence=4, offset=2)
    typed = path.read_bytes() if path.exists() else b""
    document = yaml.load(typed if typed and not is_blank(path) else (typed + b"\n").lstrip() + _HEADER.encode())
    if not document.get("entries"):
        document["entries"] = CommentedSeq()
    for index in sorted(removed, reverse=True):
        del document["entries"][index]
    files: dict[str, Array] = {}
    document["entries"].extend(_as_yaml(entry, f"{path.stem}.witnesses", files) for entry in added)
    for name, targets in support.items():
        document[name] = _by_op(targets)
    path.parent.mkdir(parents=True, exist_ok=True)
    for name, array in files.items():
        (path.parent / name).parent.mkdir(exist_ok=True)
        np.savez_compressed(path.parent / name, values=array)
    text = io.StringIO()
    yaml.dump(document, text)
    partial = path.with_name(f".{path.name}.partial")
    try:
        partial.write_text(text.getvalue(), encoding="utf-8")
        reader.load(partial)
        partial.replace(path.resolve())
    except SpecError as error:
        raise JobError(
            f"{path} is left as it was, since it could not be read back: {error.problems[0].cause}"
        ) from None
    finally:
        partial.unlink(missing_ok=True)
