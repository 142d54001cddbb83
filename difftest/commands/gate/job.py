"""Turns options into a job that checks a gate file or records one."""

import fnmatch
import hashlib
import itertools
import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from difftest.commands.gate import cases as gate_cases
from difftest.commands.gate import file as gate_file
from difftest.commands.gate.director import GateCoordinator
from difftest.commands.gate.file import GateFile
from difftest.commands.gate.task import GateUnit
from difftest.engine.plan import Plan
from difftest.errors import UsageError
from difftest.expectations.baseline.entry import Entry
from difftest.generate.stream import Stream
from difftest.jobs.job import Job, named_dtypes, named_modes, started_of
from difftest.jobs.options import Options
from difftest.jobs.selection import baseline_at, is_excluded, selection_for
from difftest.records import Absent, Key, Request, Snapshot, Symptom
from difftest.report.plurals import plural
from difftest.runs.results import Results
from difftest.spec import files
from difftest.spec.loader import Selection, select, select_valid
from difftest.spec.schema import OpSpec


class _Work(NamedTuple):
    selection: Selection
    keys: list[Key]
    absent: tuple[Absent, ...]


def prepare(options: Options) -> Job:
    if not options.request.gate:
        raise UsageError("name the gate file with --file.")
    options = options.with_defaults(modes=())
    gate = _load(options.request)
    if earlier := options.resumed:
        # The targets come from the journal, since an update changes the gate file. They are one shard's already.
        selection = select([path or op for op, path in earlier.specs.items()]) if earlier.specs else _NOTHING
        work = _Work(selection, [target.key for target in earlier.targets], earlier.absent)
        return _job(options.asking(shard=None), gate, work)
    return _job(options, gate, (_to_record if options.request.update else _to_check)(options.request, gate))


def record(results: Results) -> str:
    """Writes the finished targets of an update to its gate file, and returns a sentence on what changed there."""
    started, path = results.started, Path(results.started.request.gate or "")
    snapshots = {key: result.snapshot for key, result in results.gate.results.items()}
    specs = {op: spec for op, spec in started.specs.items() if any(op == key[0] for key in snapshots)}
    recorded = GateFile(
        snapshots,
        {op: Path(spec) for op, spec in specs.items() if spec},
        Path(started.request.baseline) if started.request.baseline else None,
    )
    removed = {target.key for target in started.absent}
    if results.compared_nothing or not (snapshots or removed):
        return f"{path} is left as it was."
    before = gate_file.update(path, recorded, removed, [op for op, spec in specs.items() if not spec])
    lines = {key: gate_file.line_of(snapshot) for key, snapshot in snapshots.items() if key in before}
    changed = sum(line != gate_file.line_of(before[key]) for key, line in lines.items())
    counts = f"{len(snapshots) - len(lines):,} added, {changed:,} changed, {len(removed & set(before)):,} removed"
    return " ".join([f"Wrote {path}: {counts}.", *_notes_on_an_update(before, snapshots)])


def _notes_on_an_update(before: Mapping[Key, Snapshot], now: Mapping[Key, Snapshot]) -> Iterator[str]:
    """Yields a sentence for each change to a gate file that makes it hold the backend to something else."""
    again = [key for key in now if key in before]
    backend = next((snapshot.backend for snapshot in now.values()), "")
    if backend and any(not snapshot.backend for snapshot in before.values()):
        yield f"It named no backend, and now names {backend} for all its targets."
    if moved := [key for key in again if before[key].backend not in ("", backend)]:
        yield f"The backend of {plural(len(moved), 'target')} was {before[moved[0]].backend}, and is now {backend}."
    if idle := [key for key in again if (before[key].elements or before[key].ulps) and not now[key].elements]:
        yield f"Nothing is compared any more in {plural(len(idle), 'target')}, such as {' '.join(idle[0])}."


_NOTHING = Selection([], frozenset())


def _load(request: Request) -> GateFile:
    path = Path(request.gate or "")
    gate = gate_file.load(path)
    if not gate.snapshots and not request.update:
        state = f"{path} records no target" if files.is_file(path) else f"there is no gate file {path}"
        raise UsageError(f"{state}. `difftest gate OP... --file FILE --update` records some.")
    return gate


def _select(words: Sequence[str], gate: GateFile, request: Request) -> tuple[Selection, set[str]]:
    """Returns the specs that the words mean, and the recorded ops among them whose spec is gone.

    An op that the gate file records is found by its name, even if it is not in the catalog.
    """
    recorded = {op for op, _, _ in gate.snapshots}
    resolved, asked_for = [], set()
    for word in words:
        ops = [word] if word in recorded else [] if Path(word).exists() else fnmatch.filter(gate.specs, word)
        paths = [gate.specs.get(op) or files.catalog_by_stem().get(op) for op in ops]
        resolved += [str(path.absolute()) for path in paths if path and files.is_file(path)]
        resolved += [word] * (word not in recorded and (not ops or not select_valid([word])[1]))
        asked_for.update(ops)
    selection = select(resolved) if resolved or not words else _NOTHING
    specs = [spec for spec in selection.specs if not is_excluded(spec, request)]
    return Selection(specs, selection.named), asked_for - {spec.op for spec in selection.specs}


def _recorded_work(request: Request, gate: GateFile) -> _Work:
    """Returns the recorded targets that the request selects. Those that can no longer be run are absent."""
    selection, gone = _select(request.targets or sorted({op for op, _, _ in gate.snapshots}), gate, request)
    specs = {spec.op: spec for spec in selection.specs}
    keys, absent = [], []
    for op, dtype, mode in sorted(gate.snapshots):
        is_wanted = dtype in (request.dtypes or [dtype]) and mode in (request.modes or [mode])
        if not is_wanted or dtype in request.limits.skip_dtypes:
            continue
        if op in specs and dtype in specs[op].dtypes:
            keys.append((op, dtype, mode))
        elif op in specs or op in gone:
            reason = "its spec no longer has that dtype" if op in specs else "its spec is gone"
            absent.append(Absent(op=op, dtype=dtype, mode=mode, reason=reason))
    return _Work(selection, keys, tuple(absent))


def _to_check(request: Request, gate: GateFile) -> _Work:
    selection, keys, absent = _recorded_work(request, gate)
    covered: defaultdict[str, list[Key]] = defaultdict(list)
    for key in [*keys, *(target.key for target in absent)]:
        covered[key[0]].append(key)
    unrecorded: set[Key] = set()
    for specs, dtypes, modes in _demands(request, selection):
        recorded = (key for spec in specs for key in covered[spec.op])
        if not any(dtype in (dtypes or [dtype]) and mode in (modes or [mode]) for _, dtype, mode in recorded):
            narrowed = request.model_copy(update={"modes": modes})
            unrecorded.update(key for spec in specs for key in _keys_of(spec, dtypes or spec.dtypes, narrowed))
    absent += tuple(
        Absent(op=op, dtype=dtype, mode=mode, reason="it is not recorded", is_recorded=False)
        for op, dtype, mode in sorted(unrecorded)
    )
    return _Work(selection, keys, absent)


def _demands(request: Request, selection: Selection) -> Iterator[tuple[list[OpSpec], Sequence[str], Sequence[str]]]:
    """Yields the specs, dtypes and modes of each part of a check that must have a record. No dtypes or modes mean any.

    Those are each dtype and mode that was named, and each op that was named in each of them.
    """
    each_dtype = list(named_dtypes(request.dtypes).values()) or [request.dtypes]
    each_mode: list[Sequence[str]] = [(mode,) for mode in named_modes(request.modes)] or [request.modes]
    yield from ((selection.specs, dtypes, request.modes) for dtypes in each_dtype)
    yield from ((selection.specs, request.dtypes, modes) for modes in each_mode)
    named = [[spec] for spec in selection.specs if request.targets and spec.op in selection.named]
    yield from itertools.product(named, each_dtype, each_mode)


def _to_record(request: Request, gate: GateFile) -> _Work:
    # Shards must agree on their work, though each changes the file.
    is_of_the_file = bool(gate.snapshots) and not request.targets and not request.shard
    if not request.targets and not is_of_the_file:
        selection = selection_for(request)
        return _Work(selection, _all_keys(selection, request, {}), ())
    selection, keys, absent = _recorded_work(request, gate)
    if not is_of_the_file:
        return _Work(selection, _all_keys(selection, request, {}), absent)
    if request.dtypes or request.modes:
        dtypes_by_op = defaultdict(list)
        for op, dtype, _ in gate.snapshots:
            dtypes_by_op[op].append(dtype)
        keys = _all_keys(selection, request, dtypes_by_op)
    return _Work(Selection(selection.specs, frozenset()), keys, absent)


def _all_keys(selection: Selection, request: Request, usual_dtypes: dict[str, list[str]]) -> list[Key]:
    wanted = {spec.op: request.dtypes or usual_dtypes.get(spec.op, spec.dtypes) for spec in selection.specs}
    return sorted(key for spec in selection.specs for key in _keys_of(spec, wanted[spec.op], request))


def _keys_of(spec: OpSpec, wanted: Sequence[str], request: Request) -> list[Key]:
    dtypes = [dtype for dtype in spec.dtypes if dtype in wanted and dtype not in request.limits.skip_dtypes]
    return [(spec.op, dtype, mode) for dtype in dtypes for mode in request.modes or ["jit"]]


def _job(options: Options, gate: GateFile, work: _Work) -> Job:
    request, (selection, keys, absent) = options.request, work
    specs = {spec.op: spec for spec in selection.specs}
    number, shards = request.shard or (1, 1)
    streams = {
        position: Stream(specs[op], dtype, mode, gate_cases.SEED, request.limits)
        for position, (op, dtype, mode) in enumerate(keys)
        if position % shards == number - 1
    }
    busy = {op for op, _, _ in keys} | {target.op for target in absent}
    idle = [spec for spec in selection.specs if spec.op not in busy and request.targets]
    skipped = {spec.op: _why_idle(spec, request) for spec in idle}
    required = [spec for spec in selection.specs if spec.op in busy or (spec in idle and spec.op in selection.named)]
    plan = Plan(gate_cases.SEED, streams, required, skipped, selection.named)
    units = _units(list(streams.values()), request, gate)
    recorded = (
        [] if request.update else [[*key, gate_file.line_of(line)] for key, line in sorted(gate.snapshots.items())]
    )
    digest = hashlib.sha256(json.dumps([sorted(json.dumps(spec.data) for spec in required), recorded]).encode())
    return Job(
        started_of(plan, options, digest=digest.hexdigest(), units=len(units), absent=absent),
        plan,
        partial(GateCoordinator, plan, units, options.backend),
        f"{'Recording' if request.update else 'Checking'} {plural(len(units), 'target')}",
    )


def _why_idle(spec: OpSpec, request: Request) -> str:
    has_dtypes = _keys_of(spec, request.dtypes or spec.dtypes, request)
    return "it is not recorded" if has_dtypes else f"its dtypes are {', '.join(spec.dtypes)}"


def _units(streams: list[Stream], request: Request, gate: GateFile) -> list[GateUnit]:
    # Without the baseline that the file names, the targets that have witnesses are stale and the others are not.
    is_there = gate.baseline and files.is_file(gate.baseline)
    baseline = baseline_at(request.baseline or (str(gate.baseline) if is_there else None))
    entries: defaultdict[Key, dict[int, Entry]] = defaultdict(dict)
    for index, entry in baseline.entries.items():
        entries[entry.op, entry.dtype, entry.witness_mode][index] = entry
    hanging = {entry.op for entry in baseline.entries.values() if entry.symptom is Symptom.TIMEOUT}
    for (op, _, _), snapshot in gate.snapshots.items():
        hanging |= {op} if any(each[0].symptom == Symptom.TIMEOUT for each in snapshot.outcomes.values()) else set()
    return [
        GateUnit(
            stream,
            index=0,
            draws=0,
            known=entries[stream.key],
            recorded=None if request.update else gate.snapshots.get(stream.key),
            is_known_to_hang=stream.spec.op in hanging,
        )
        for stream in streams
    ]
