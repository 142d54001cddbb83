"""Turns options into a campaign that checks a gate file or records one."""

import fnmatch
import hashlib
import itertools
import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from difftest.commands.gate import cases as gate_cases
from difftest.commands.gate import file as gate_file
from difftest.commands.gate.director import GateCoordinator
from difftest.commands.gate.file import GateFile
from difftest.commands.gate.options import GateOptions
from difftest.commands.gate.records import Absent, GateStarted, Snapshot
from difftest.commands.gate.report import GateReport
from difftest.commands.gate.task import GateUnit
from difftest.engine.campaign import Campaign, named_dtypes, named_modes, started_of
from difftest.engine.plan import Plan
from difftest.engine.selection import baseline_at, is_excluded, selection_for
from difftest.errors import UsageError
from difftest.expectations.baseline.entry import Entry
from difftest.generate.stream import Stream
from difftest.records import Key, Symptom
from difftest.report.plurals import plural
from difftest.runs import journal
from difftest.spec import files
from difftest.spec.loader import Selection, select, select_valid
from difftest.spec.schema import OpSpec


class _Work(NamedTuple):
    selection: Selection
    keys: list[Key]
    absent: tuple[Absent, ...]
    of_other_shards: frozenset[str] = frozenset()
    """Further ops that have work in the run, where `keys` are those of one shard."""


def prepare(options: GateOptions) -> Campaign[GateReport]:
    if not options.gate:
        raise UsageError("name the gate file with --file.")
    gate = _load(options)
    if options.is_resumed and options.out:
        # The targets come from the journal, since an update changes the gate file. They are one shard's already.
        earlier = journal.started_in(options.out, GateStarted)
        selection = select([path or op for op, path in earlier.specs.items()]) if earlier.specs else _NOTHING
        keys = [target.key for target in earlier.targets]
        work = _Work(selection, keys, earlier.absent, frozenset(earlier.specs) - set(earlier.skipped))
        return _campaign(options.changed(shard=None), gate, work)
    return _campaign(options, gate, (_to_record if options.update else _to_check)(options, gate))


def record(report: GateReport) -> str:
    """Writes the finished targets of an update to its gate file, and returns a sentence on what changed there."""
    results = report.results
    started, path = results.started, Path(results.started.options.gate)
    snapshots = {key: result.snapshot for key, result in results.gate.results.items()}
    specs = {op: spec for op, spec in started.specs.items() if any(op == key[0] for key in snapshots)}
    recorded = GateFile(
        snapshots,
        {op: Path(spec) for op, spec in specs.items() if spec},
        Path(started.options.baseline) if started.options.baseline else None,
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


def _load(options: GateOptions) -> GateFile:
    path = Path(options.gate)
    gate = gate_file.load(path)
    if not gate.snapshots and not options.update:
        state = f"{path} records no target" if files.is_file(path) else f"there is no gate file {path}"
        raise UsageError(f"{state}. `difftest gate OP... --file FILE --update` records some.")
    return gate


def _select(words: Sequence[str], gate: GateFile, options: GateOptions) -> tuple[Selection, set[str]]:
    """Returns the specs that the words mean, and the recorded ops among them whose spec is gone.

    An op that the gate file records is found by its name, even if it is not in the catalog.
    """
    recorded = {op for op, _, _ in gate.snapshots}
    resolved, asked_for = [], set()
    for word in words:
        ops = [word] if word in recorded else [] if Path(word).exists() else fnmatch.filter(gate.specs, word)
        paths = [gate.specs.get(op) or files.catalog_by_stem().get(op) for op in ops]
        resolved += [str(path.absolute()) for path in paths if path and files.is_file(path)]
        if word not in recorded and (not ops or not select_valid([word])[1]):
            resolved.append(word)
        asked_for.update(ops)
    selection = select(resolved) if resolved or not words else _NOTHING
    specs = [spec for spec in selection.specs if not is_excluded(spec, options)]
    return Selection(specs, selection.named), asked_for - {spec.op for spec in selection.specs}


def _recorded_work(options: GateOptions, gate: GateFile) -> _Work:
    """Returns the recorded targets that the options select. Those that can no longer be run are absent."""
    selection, gone = _select(options.targets or sorted({op for op, _, _ in gate.snapshots}), gate, options)
    specs = {spec.op: spec for spec in selection.specs}
    keys, absent = [], []
    for op, dtype, mode in sorted(gate.snapshots):
        is_wanted = dtype in (options.dtypes or [dtype]) and mode in (options.modes or [mode])
        if not is_wanted or dtype in options.skip_dtypes:
            continue
        if op in specs and dtype in specs[op].dtypes:
            keys.append((op, dtype, mode))
        elif op in specs or op in gone:
            reason = "its spec no longer has that dtype" if op in specs else "its spec is gone"
            absent.append(Absent(op=op, dtype=dtype, mode=mode, reason=reason))
    return _Work(selection, keys, tuple(absent))


def _to_check(options: GateOptions, gate: GateFile) -> _Work:
    selection, keys, absent, _ = _recorded_work(options, gate)
    covered: defaultdict[str, list[Key]] = defaultdict(list)
    for key in [*keys, *(target.key for target in absent)]:
        covered[key[0]].append(key)
    unrecorded: set[Key] = set()
    for specs, dtypes, modes in _demands(options, selection):
        recorded = (key for spec in specs for key in covered[spec.op])
        if not any(dtype in (dtypes or [dtype]) and mode in (modes or [mode]) for _, dtype, mode in recorded):
            narrowed = options.changed(modes=modes)
            unrecorded.update(key for spec in specs for key in _keys_of(spec, dtypes or spec.dtypes, narrowed))
    absent += tuple(
        Absent(op=op, dtype=dtype, mode=mode, reason="it is not recorded", is_recorded=False)
        for op, dtype, mode in sorted(unrecorded)
    )
    return _Work(selection, keys, absent)


def _demands(options: GateOptions, selection: Selection) -> Iterator[tuple[list[OpSpec], Sequence[str], Sequence[str]]]:
    """Yields the specs, dtypes and modes of each part of a check that must have a record. No dtypes or modes mean any.

    Those are each dtype and mode that was named, and each op that was named in each of them.
    """
    each_dtype = list(named_dtypes(options.dtypes).values()) or [options.dtypes]
    each_mode: list[Sequence[str]] = [(mode,) for mode in named_modes(options.modes)] or [options.modes]
    yield from ((selection.specs, dtypes, options.modes) for dtypes in each_dtype)
    yield from ((selection.specs, options.dtypes, modes) for modes in each_mode)
    named = [[spec] for spec in selection.specs if options.targets and spec.op in selection.named]
    yield from itertools.product(named, each_dtype, each_mode)


def _to_record(options: GateOptions, gate: GateFile) -> _Work:
    # Shards must agree on their work, though each changes the file.
    is_of_the_file = bool(gate.snapshots) and not options.targets and not options.shard
    if not options.targets and not is_of_the_file:
        selection = selection_for(options)
        return _Work(selection, _all_keys(selection, options, {}), ())
    selection, keys, absent, _ = _recorded_work(options, gate)
    if not is_of_the_file:
        return _Work(selection, _all_keys(selection, options, {}), absent)
    if options.dtypes or options.modes:
        dtypes_by_op = defaultdict(list)
        for op, dtype, _ in gate.snapshots:
            dtypes_by_op[op].append(dtype)
        keys = _all_keys(selection, options, dtypes_by_op)
    return _Work(Selection(selection.specs, frozenset()), keys, absent)


def _all_keys(selection: Selection, options: GateOptions, usual_dtypes: dict[str, list[str]]) -> list[Key]:
    wanted = {spec.op: options.dtypes or usual_dtypes.get(spec.op, spec.dtypes) for spec in selection.specs}
    return sorted(key for spec in selection.specs for key in _keys_of(spec, wanted[spec.op], options))


def _keys_of(spec: OpSpec, wanted: Sequence[str], options: GateOptions) -> list[Key]:
    dtypes = [dtype for dtype in spec.dtypes if dtype in wanted and dtype not in options.skip_dtypes]
    return [(spec.op, dtype, mode) for dtype in dtypes for mode in options.modes or ["jit"]]


def _campaign(options: GateOptions, gate: GateFile, work: _Work) -> Campaign[GateReport]:
    selection, keys, absent, of_other_shards = work
    specs = {spec.op: spec for spec in selection.specs}
    number, shards = options.shard or (1, 1)
    streams = {
        position: gate_cases.stream_of(specs[op], dtype, mode, options.limits)
        for position, (op, dtype, mode) in enumerate(keys)
        if position % shards == number - 1
    }
    busy = {op for op, _, _ in keys} | {target.op for target in absent} | of_other_shards
    idle = [spec for spec in selection.specs if spec.op not in busy and options.targets]
    skipped = {spec.op: _why_idle(spec, options) for spec in idle}
    required = [spec for spec in selection.specs if spec.op in busy or (spec in idle and spec.op in selection.named)]
    plan = Plan(gate_cases.SEED, streams, required, skipped, selection.named)
    units = _units(list(streams.values()), options, gate)
    recorded = (
        [] if options.update else [[*key, gate_file.line_of(line)] for key, line in sorted(gate.snapshots.items())]
    )
    digest = hashlib.sha256(json.dumps([sorted(json.dumps(spec.data) for spec in required), recorded]).encode())
    return Campaign(
        started_of(GateStarted, plan, options, digest=digest.hexdigest(), units=len(units), absent=absent),
        plan,
        partial(GateCoordinator, plan, units, options.backend),
        GateReport,
        f"{'Recording' if options.update else 'Checking'} {plural(len(units), 'target')}",
        conclude=record if options.update else None,
    )


def _why_idle(spec: OpSpec, options: GateOptions) -> str:
    has_dtypes = _keys_of(spec, options.dtypes or spec.dtypes, options)
    return "it is not recorded" if has_dtypes else f"its dtypes are {', '.join(spec.dtypes)}"


def _units(streams: list[Stream], options: GateOptions, gate: GateFile) -> list[GateUnit]:
    # Without the baseline that the file names, the targets that have witnesses are stale and the others are not.
    is_there = gate.baseline and files.is_file(gate.baseline)
    baseline = baseline_at(options.baseline or (str(gate.baseline) if is_there else None))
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
            recorded=None if options.update else gate.snapshots.get(stream.key),
            is_known_to_hang=stream.spec.op in hanging,
            cache=None if options.no_cache else (options.cache or user_cache_path("difftest") / "verdicts").absolute(),
        )
        for stream in streams
    ]
