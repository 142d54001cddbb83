"""Ties `baseline accept` together: from runs' findings to probes, and from those to the file."""

import signal
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import click

from difftest.engine import loop
from difftest.engine.plan import BRIEF_DRAWS, DRAWS, applies
from difftest.errors import JobError, UsageError, printable
from difftest.expectations.baseline import reader, writer
from difftest.expectations.baseline.model import Entry, StoredCase
from difftest.jobs.preparation import spec_as_it_is_now
from difftest.records import BackendOptions, Evidence, Key, Symptom
from difftest.report.plurals import plural
from difftest.runs import folder as run_folder
from difftest.runs import journal
from difftest.runs.coverage import refusal_in
from difftest.runs.results import Results
from difftest.sources.stream import Stream
from difftest.spec.loader import load
from difftest.spec.model import OpSpec
from difftest.tasks import acceptance
from difftest.tasks.acceptance import Acceptance, Probed
from difftest.tasks.units import Unit
from difftest.workers.pool import Pool, open_pool
from difftest.workers.worker import WorkerDiedError

_FAILING_UNITS_AGAIN = 16
_PROGRAMS_TO_PROVE_SUPPORT = 16


def accept(
    folders: Sequence[Path],
    file: Path,
    notes: dict[str, str],
    backend: dict[str, Any],
    probes: int | None,
    jobs: int | None,
    scheduler: str | None,
    *,
    prune: bool,
) -> None:
    runs = {folder: Results(journal.read(folder)) for folder in folders}
    options = _backend_of(runs, backend)
    before = reader.load(file) if file.exists() else reader.EMPTY
    outgrown = _outgrown(runs.values(), before.entries)
    entries = {index: entry for index, entry in before.entries.items() if index not in outgrown}
    probes = acceptance.PROGRAMS if probes is None else probes
    specs = {
        op: spec_as_it_is_now(folder, op, results.started.specs[op])
        for folder, results in runs.items()
        for op in _ops_to_probe(results, before, probes)
    }
    tasks = [task for spec in specs.values() for task in _tasks(spec, runs, entries, options, probes)]
    fixed = {entry.digest for results in runs.values() for entry in results.fixed} if prune else set()
    found = {-1: Probed(list(_graph_entries(runs, entries)), set())}
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        if tasks or not found[-1].entries:
            with open_pool(options, jobs, scheduler) as pool:
                _probe(tasks, pool, found)
    finally:
        # Probing can take long, so what is done is kept even after Ctrl-C.
        added = [entry for index in sorted(found) for entry in found[index].entries]
        replaced = {index: old for index, old in outgrown.items() if any(_replaces(new, old) for new in added)}
        added = [_with_notes(entry, notes, replaced.values()) for entry in added]
        removed = replaced | {index: entry for index, entry in entries.items() if entry.digest in fixed}
        refused = {key for probed in found.values() for key in probed.unsupported}
        writer.update(file, added, removed, **_support(before, runs.values(), refused))
        for entry in removed.values():
            click.echo(printable(f"Removed: {entry.headline}"))
        count = f"{len(added):,} {'entry' if len(added) == 1 else 'entries'}"
        advice = "" if all(entry.reason for entry in added) else " Give each a reason."
        click.echo(printable(f"Added {count} to {file}.{advice}"))


def _backend_of(runs: Mapping[Path, Results], given: dict[str, Any]) -> BackendOptions:
    for folder, results in runs.items():
        if results.started.request.gate:
            raise UsageError(f"{folder} holds a gate. To accept what it found, run `difftest gate --update`.")
    recorded = (dict(results.started.options) | {"last_good": None} for results in runs.values())
    options, *others = {BackendOptions.model_validate(each | given) for each in recorded}
    if any(other.model_copy(update={"timeout": options.timeout}) != options for other in others):
        raise UsageError("the runs were on different backends. A baseline is for one.")
    return options


def _outgrown(runs: Collection[Results], entries: Mapping[int, Entry]) -> dict[int, Entry]:
    """Returns the entries whose defect has grown far commoner than they record. They are drafted again."""
    digests = {
        results.started.entries[finding.exceeded_entry].digest
        for results in runs
        for finding in results.new
        if finding.exceeded_entry is not None
    }
    return {index: entry for index, entry in entries.items() if entry.digest in digests}


def _replaces(new: Entry, old: Entry) -> bool:
    is_alike = (new.op, new.graph, new.dtype, new.symptom.kind) == (old.op, old.graph, old.dtype, old.symptom.kind)
    return is_alike and (bool(old.graph) or new.symptom is old.symptom) and not set(new.modes).isdisjoint(old.modes)


def _with_notes(entry: Entry, notes: dict[str, str], replaced: Collection[Entry]) -> Entry:
    old = next((old for old in replaced if _replaces(entry, old)), entry)
    return entry.model_copy(update={"reason": notes["reason"] or old.reason, "link": notes["link"] or old.link})


def _ops_to_probe(results: Results, before: reader.Baseline, probes: int) -> list[str]:
    """Returns the ops with new findings, and those that the baseline has never met, which may have a rare defect."""
    ops = [finding.op for finding in results.new if not finding.graph]
    if probes and not results.graphs.count:
        met = {op for op, _, _ in before.works | (before.unsupported or frozenset())}
        ran = (op for op, tallies in results.by_op.items() if any(tally.cases for tally in tallies.values()))
        ops += [op for op in ran if op not in met and op in results.started.specs and op not in results.problems]
    return list(dict.fromkeys(ops))


def _graph_entries(runs: Mapping[Path, Results], known: Mapping[int, Entry]) -> Iterator[Entry]:
    """A graph is known by its ops, so there is nothing to probe."""
    seen = {(entry.graph, entry.dtype, entry.symptom.kind, entry.message) for entry in known.values()}
    for folder, finding in (
        (folder, finding) for folder, results in runs.items() for finding in results.new if finding.spec
    ):
        message = " ".join(Evidence(symptom=finding.symptom, message=finding.message).cause.split())
        if (identity := (finding.graph, finding.dtype, finding.kind, message)) not in seen:
            seen.add(identity)
            data = load(folder / (finding.spec or "")).data
            spec = {key: value for key, value in data.items() if key not in ("op", "import_from", "examples")}
            witness = StoredCase(inputs=run_folder.inputs_of(folder, finding), spec=spec)
            about = {"graph": finding.graph, "dtype": finding.dtype, "symptom": finding.symptom, "message": message}
            click.echo(printable(f"Accepted: {finding.headline}"))
            share = finding.shares.cases if finding.shares else 1
            yield Entry.model_validate({"op": finding.op, "witness": witness, "case_share": share} | about)


def _support(before: reader.Baseline, runs: Collection[Results], refused: set[Key]) -> dict[str, frozenset[Key]]:
    """Returns those of the keys `works` and `unsupported` that change.

    A target of which even some programs are unsupported is not among those that work, or it would come and go.
    """
    tallies = [pair for results in runs if not results.graphs.count for pair in results.by_target.items()]
    withdrawn = {finding.key for results in runs for finding in results.new if finding.symptom is Symptom.WITHDRAWN}
    refused = refused | withdrawn | {key for key, tally in tallies if refusal_in(tally)}
    # One run's luck doesn't make a target work of which an earlier one met unsupported programs.
    unsupported = (before.unsupported or frozenset()) | refused
    proven = {key for key, tally in tallies if tally.drawn >= _PROGRAMS_TO_PROVE_SUPPORT and tally.elements} - refused
    works = (before.works | {key for key, tally in tallies if tally.elements}) - (unsupported - proven)
    now = {"works": works, "unsupported": unsupported - proven}
    return {name: targets for name, targets in now.items() if tallies and targets != getattr(before, name)}


def _probe(tasks: list[Acceptance], pool: Pool, found: dict[int, Probed]) -> None:
    """Adds each task's result to `found`, under the task's position."""
    positions = {id(task): position for position, task in enumerate(tasks)}

    def keep(task: Acceptance, probed: Probed) -> None:
        found[positions[id(task)]] = probed
        lines = [f"Accepted: {entry.headline}" for entry in probed.entries]
        lines += [
            f"Not added, as it is known already or no longer fails: {finding.headline}"
            for finding, _ in task.findings
            if not any(entry.symptom is finding.symptom for entry in probed.entries)
        ]
        for line in lines:
            click.echo(printable(line))

    def give_up(task: Acceptance, loss: loop.Loss) -> None:
        if isinstance(loss, WorkerDiedError):
            raise JobError(f"a worker died twice while it probed {task.stream.spec.op}.")
        raise loss

    click.echo(f"Probing {plural(len({task.stream.spec.op for task in tasks}), 'op')}.")
    loop.run(loop.TaskQueue(tasks, keep, give_up), pool)


def _tasks(
    spec: OpSpec, runs: Mapping[Path, Results], entries: Mapping[int, Entry], options: BackendOptions, probes: int
) -> Iterator[Acceptance]:
    """One for each dtype that the runs gave the op, for its values and again for its derivative."""
    groups: defaultdict[tuple[str, bool], dict[str, None]] = defaultdict(dict)
    for results in runs.values():
        for op, dtype, mode in results.by_target:
            if op == spec.op and dtype in spec.dtypes and applies(Stream(spec, dtype, mode, 0)):
                groups[dtype, "grad" in mode][mode] = None
    new = [(folder, finding) for folder, results in runs.items() for finding in results.new if finding.op == spec.op]
    new = [(folder, finding) for folder, finding in new if finding.symptom is not Symptom.WITHDRAWN]
    for (dtype, _), modes in groups.items():
        findings = [(folder, finding) for folder, finding in new if finding.dtype == dtype and finding.mode in modes]
        if not findings and not probes:
            continue
        known = {index: entry for index, entry in entries.items() if (entry.op, entry.dtype) == (spec.op, dtype)}
        failing = [
            unit for results in runs.values() for unit in _failing_units(results, spec, dtype, list(modes), known)
        ]
        first = next(iter(runs.values())).started
        yield Acceptance(
            stream=Stream(spec, dtype, next(iter(modes)), first.seed, first.request.limits),
            modes=tuple(modes),
            findings=tuple((finding, run_folder.inputs_of(folder, finding)) for folder, finding in findings),
            failing=tuple(sorted(failing, key=lambda unit: unit.place)[: min(probes, _FAILING_UNITS_AGAIN)]),
            known=known,
            options=options,
            programs=probes,
        )


def _failing_units(
    results: Results, spec: OpSpec, dtype: str, modes: list[str], known: Mapping[int, Entry]
) -> Iterator[Unit]:
    request = results.started.request
    draws = request.draws or (DRAWS if request.targets or request.is_sweep else BRIEF_DRAWS)
    for mode in (mode for mode in modes if (spec.op, dtype, mode) in results.by_target):
        stream = Stream(spec, dtype, mode, results.started.seed, request.limits)
        for is_no_witness, is_drawn, index in results.by_target[spec.op, dtype, mode].failing:
            if is_no_witness and not request.inputs and (is_drawn or index < len(spec.examples)):
                yield Unit(stream, index, draws if is_drawn else None, thrifty=request.draws is None, known=known)
