"""Reads and writes a gate file."""

import math
import os
import re
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from difftest import dtypes
from difftest.commands.gate.margins import NOT_RUN
from difftest.commands.gate.records import CaseOutcome, Snapshot
from difftest.errors import SpecError, UsageError, abbreviate, did_you_mean
from difftest.program.modes.stack import stack_of
from difftest.records import Key, Symptom
from difftest.runs import folder as run_folder
from difftest.spec import files, validation, yaml_editor, yaml_reader
from difftest.spec.schema import as_list
from difftest.spec.writer import one_line
from difftest.spec.yaml_reader import Document, plain_scalar

FORMAT = 2
MAX_BYTES = 32 * 2**20

_KEYS = ("format", "targets", "backend", "baseline", "specs")
_OUTCOMES = (*NOT_RUN, *(symptom.value for symptom in Symptom if symptom is not Symptom.WITHDRAWN))
_TARGET_KEYS = (
    "inputs",
    "imports",
    "witnesses",
    "cases",
    "elements",
    "backend",
    "machine",
    "ulps",
    "excused",
    *_OUTCOMES,
)
_HEADER = "# How the backend did on fixed inputs. `difftest gate --file FILE` checks it, and --update records it."


@dataclass
class GateFile:
    """The contents of a gate file. Paths are relative to the current folder, but on disk to the file's folder."""

    snapshots: dict[Key, Snapshot] = field(default_factory=dict)
    specs: dict[str, Path] = field(default_factory=dict)
    """The file of each op that is not the catalog's."""
    baseline: Path | None = None


def load(path: Path) -> GateFile:
    """Reads a gate file. An absent or blank file has no targets. Raises UsageError."""
    if files.is_folder(path):
        raise UsageError(f"--file: {path} is a folder.")
    if not files.is_file(path):
        return GateFile()
    document = yaml_reader.read_versioned(path, "gate file", _KEYS, FORMAT, MAX_BYTES)
    gate, lines = GateFile(), dict[Key, int]()
    try:
        backend = _backend(document.data.get("backend"))
    except ValueError as error:
        backend = ""
        document.report(("backend",), str(error))
    for name, written in _mapping(document, "targets").items():
        try:
            if (key := _key(name)) in gate.snapshots:
                raise ValueError(f"this target is recorded on line {lines[key]} already.")
            gate.snapshots[key], lines[key] = _snapshot(written, backend), document.marks["targets", name][1]
        except ValueError as error:
            document.report(("targets", name), str(error))
    gate.specs = {op: _seen_from_here(path, spec) for op, spec in _mapping(document, "specs").items()}
    gate.baseline = _seen_from_here(path, baseline) if (baseline := document.data.get("baseline")) else None
    if document.problems:
        raise SpecError(*sorted(document.problems)[: validation.MAX_PROBLEMS])
    return gate


def _mapping(document: Document, name: str) -> dict[str, Any]:
    written = document.data.get(name) or {}
    if not isinstance(written, dict):
        document.report((name,), f"{name} must be a mapping.")
    return written if isinstance(written, dict) else {}


def _seen_from_here(gate_path: Path, written: Any) -> Path:
    return Path(os.path.relpath(gate_path.resolve().parent / str(written)))


def _key(name: str) -> Key:
    words = name.rsplit(maxsplit=2)
    if len(words) < 3:
        raise ValueError(f"{abbreviate(name)!r} is not an op, a dtype and a mode, such as 'tanh float32 jit'.")
    return words[0], dtypes.named(words[1]).name, stack_of(words[2]).name


def _backend(written: Any) -> str:
    if written is not None and not (isinstance(written, str) and re.fullmatch(r".+ on \S*", written)):
        raise ValueError(f"{abbreviate(str(written))!r} is not a kind of backend and a platform, such as 'jax on cpu'.")
    return written or ""


def _snapshot(written: Any, backend: str) -> Snapshot:
    if not isinstance(written, dict) or not {"inputs", "cases"} <= set(written):
        raise ValueError("a target needs the keys inputs and cases. Remove it, and record it again with --update.")
    for name in set(written) - set(_TARGET_KEYS):
        raise ValueError(f"unknown key {abbreviate(name)!r}.{did_you_mean(name, _TARGET_KEYS)}")
    outcomes: defaultdict[str, tuple[CaseOutcome, ...]] = defaultdict(tuple)
    for symptom in _OUTCOMES:
        for text in map(str, as_list(written.get(symptom) or [])):
            case, *amounts = text.split() or [""]
            if len(amounts) > 2:
                raise ValueError(f"{abbreviate(text)!r} is not a case with its count of elements and its error.")
            elements, error = (*map(_amount, amounts), 0, 0)[:2]
            outcomes[case] += (CaseOutcome(symptom, int(elements), error),)
    ulps = tuple(map(_amount, as_list(written.get("ulps") or [])))
    if len(ulps) not in (0, 2):
        raise ValueError("ulps is the typical and the worst error, such as [0.5, 2].")
    excused = {}
    for text in map(str, as_list(written.get("excused") or [])):
        case, _, count = text.partition(" ")
        excused[case] = int(_amount(count))
    return Snapshot(
        inputs=str(written["inputs"]),
        imports=str(written.get("imports") or ""),
        witnesses=tuple(map(str, as_list(written.get("witnesses") or []))),
        cases=int(_amount(written["cases"])),
        elements=int(_amount(written["elements"])) if "elements" in written else None,
        backend=_backend(written.get("backend")) or backend,
        machine=str(written.get("machine") or ""),
        ulps=(ulps[0], ulps[1]) if ulps else None,
        outcomes=dict(outcomes),
        excused=excused,
    )


def _amount(written: Any) -> float:
    number = plain_scalar(str(written).strip())
    if type(number) not in (int, float) or not 0 <= number < 1e308:
        raise ValueError(f"{abbreviate(str(written))!r} is not a finite number, 0 or more.")
    return float(number)


def update(
    path: Path, recorded: GateFile, removed: Collection[Key], catalog_ops: Collection[str]
) -> dict[Key, Snapshot]:
    """Puts the targets of `recorded` into the file, whole or not at all. Returns the snapshots that it had before."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    with run_folder.locked(path.parent):
        gate = load(path)
        before = gate.snapshots
        gate.snapshots = {key: old for key, old in before.items() if key not in removed} | recorded.snapshots
        ops = {op for op, _, _ in gate.snapshots} - set(catalog_ops)
        gate.specs = {op: spec for op, spec in (gate.specs | recorded.specs).items() if op in ops}
        gate.baseline = recorded.baseline or gate.baseline
        text = yaml_editor.edited(path, _layout(gate, path.parent), _HEADER, {"targets": _usual_name})
        run_folder.write(path.parent, path.name, text.encode())
    return before


def _usual_name(name: str) -> str:
    return " ".join(_key(name))


def _layout(gate: GateFile, folder: Path) -> yaml_editor.Layout:
    def relative(path: Path) -> str:
        return one_line(Path(os.path.relpath(path.resolve(), folder)).as_posix())

    layout: dict[str, str | yaml_editor.Layout] = {"format": f"format: {FORMAT}"}
    # Targets of format 1 name no backend, and from now on have that of the file.
    backends = Counter(sorted(snapshot.backend for snapshot in gate.snapshots.values() if snapshot.backend))
    if usual := max(backends, key=backends.__getitem__, default=""):
        layout["backend"] = f"backend: {one_line(usual)}"
    if gate.baseline:
        layout["baseline"] = f"baseline: {relative(gate.baseline)}"
    if gate.specs:
        layout["specs"] = {op: f"{one_line(op)}: {relative(spec)}" for op, spec in sorted(gate.specs.items())}
    targets = {" ".join(key): snapshot for key, snapshot in sorted(gate.snapshots.items())}
    layout["targets"] = {name: f"{one_line(name)}: {line_of(snapshot, usual)}" for name, snapshot in targets.items()}
    return layout


def _number(amount: float) -> str:
    return f"{amount:.0f}" if 100 <= amount < 1e4 else f"{amount:.2g}".replace("e+0", "e").replace("e+", "e")


def line_of(snapshot: Snapshot, usual_backend: str = "") -> str:
    lists: dict[str, list[str]] = {name: [] for name in _OUTCOMES}
    for case, outcomes in sorted(snapshot.outcomes.items()):
        for symptom, elements, error in outcomes:
            size = f" {_number(error)}" if 0 < error < math.inf else ""
            lists[symptom].append(f"{case} {elements}{size}" if elements else case)
    lists = {"witnesses": list(snapshot.witnesses), "ulps": list(map(_number, snapshot.ulps or ()))} | lists
    lists["excused"] = [f"{case} {count}" for case, count in sorted(snapshot.excused.items())]
    words = {
        "inputs": snapshot.inputs,
        "imports": snapshot.imports,
        "cases": str(snapshot.cases),
        "elements": "" if snapshot.elements is None else str(snapshot.elements),
        "backend": "" if snapshot.backend in ("", usual_backend) else one_line(snapshot.backend),
        "machine": snapshot.machine,
    }
    words |= {name: f"[{', '.join(items)}]" for name, items in lists.items() if items}
    return "{" + ", ".join(f"{name}: {text}" for name, text in words.items() if text) + "}"
