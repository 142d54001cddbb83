"""The job of `baseline accept`: it probes the findings of some runs, and writes the entries that accept them."""

import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any

from difftest.commands.baseline.task import PROGRAMS, Acceptance, Probed
from difftest.commands.shared.folders import findings_in
from difftest.commands.shared.options import backend_again
from difftest.engine import loop
from difftest.engine.plan import applies, draws_of
from difftest.engine.pool import open_pool
from difftest.engine.selection import spec_as_it_is_now
from difftest.engine.units import Unit
from difftest.engine.worker import WorkerDiedError
from difftest.errors import JobError, UsageError
from difftest.expectations.baseline import reader, writer
from difftest.expectations.baseline.entry import Entry, StoredCase
from difftest.generate.stream import Stream
from difftest.oracle import elements
from difftest.program.modes.stack import stack_of
from difftest.program.program import BATCH
from difftest.records import BackendOptions, Event, Finding, Key, Symptom, UnitDone
from difftest.report.entries import keys_of
from difftest.report.plurals import plural
from difftest.runs import folder as run_folder
from difftest.runs.coverage import refusal_in
from difftest.runs.options import Options, whole_number
from difftest.runs.results import Results
from difftest.spec.loader import load
from difftest.spec.schema import FUZZ, OpSpec
from difftest.triage import groups, pictures

_FAILING_UNITS_AGAIN = 16
_PROGRAMS_TO_PROVE_SUPPORT = 16
_FEWEST_IN_A_SAMPLE = elements.BATCH // 2
_SECONDS_BETWEEN_WRITES = 60


class AcceptOptions(Options):
    run_dirs: tuple[Path, ...]
    reason: str = ""
    link: str = ""
    probes: Annotated[int, whole_number(0, 10_000)] = PROGRAMS
    prune: bool = False


class Acceptor:
    """Probes ops and writes their entries. The baseline is its only state, so it writes only finished ops."""

    def __init__(self, options: AcceptOptions, note: Callable[[str], None]) -> None:
        if not options.baseline:
            raise UsageError("name the file with --baseline, or a profile that has one with --backend.")
        self.options, self.note, self.file = options, note, Path(options.baseline)
        self.runs = {folder: findings_in(folder).results for folder in options.run_dirs}
        self.backend = _backend_of(self.runs, options.backend)
        before = self._load()
        self.outgrown = _outgrown(self.runs.values(), before.entries)
        entries = {index: entry for index, entry in before.entries.items() if index not in self.outgrown}
        number, shards = options.shard or (1, 1)
        has_graphs = any(not results.checks_single_ops for results in self.runs.values())
        every_op = sorted(
            {op for results in self.runs.values() for op, _, _ in results.by_target} | ({FUZZ} if has_graphs else set())
        )
        self.ops = set(every_op[number - 1 :: shards])
        if options.resume:
            self.ops -= _accepted_since(self.runs.values(), before) - {FUZZ}
        specs = {
            op: spec_as_it_is_now(folder, op, results.started.specs[op])
            for folder, results in self.runs.items()
            for op in _ops_to_probe(results, before, options.probes)
            if op in self.ops
        }
        self.tasks = [task for spec in specs.values() for task in _tasks(spec, self.runs, entries, options.probes)]
        self.probed: dict[int, Probed] = {}
        """The result of each task that is done, by the task's position."""
        self.graph_entries = list(_graph_entries(self.runs, entries)) if FUZZ in self.ops else []
        """The entries for the findings of fuzzing runs and of traces, which need no probes."""
        self.added: list[Entry] = []
        self.written_at = time.monotonic()

    def _load(self) -> reader.Baseline:
        return reader.load(self.file) if self.file.exists() else reader.EMPTY

    def accept(self) -> None:
        for entry in self.graph_entries:
            self.note(f"Accepted: {entry.headline}")
        try:
            if self.tasks or not self.graph_entries:
                self.note(f"Probing {plural(len({task.stream.spec.op for task in self.tasks}), 'op')}.")
                with open_pool(self.backend, self.options.jobs, self.options.scheduler) as pool:
                    loop.run(loop.TaskQueue(self.tasks, self._keep, _give_up), pool)
        finally:
            self._write()
            count = f"{len(self.added):,} {'entry' if len(self.added) == 1 else 'entries'}"
            advice = "" if all(entry.reason for entry in self.added) else " Give each a reason."
            self.note(f"Added {count} to {self.file}.{advice}")

    def _keep(self, task: Acceptance, probed: Probed) -> None:
        self.probed[next(position for position, each in enumerate(self.tasks) if each is task)] = probed
        for entry in probed.entries:
            self.note(f"Accepted: {entry.headline}")
        for finding, _ in task.findings:
            if not any(entry.symptom is finding.symptom for entry in probed.entries):
                self.note(f"Not added, as it is known already or no longer fails: {finding.headline}")
        if time.monotonic() - self.written_at > _SECONDS_BETWEEN_WRITES:
            self._write()

    def _write(self) -> None:
        """Writes the entries of the finished ops. It reads the file again, since other shards may have changed it."""
        ops = self.ops - {task.stream.spec.op for at, task in enumerate(self.tasks) if at not in self.probed}
        probed = [self.probed[at] for at in sorted(self.probed) if self.tasks[at].stream.spec.op in ops]
        added = [*(self.graph_entries if FUZZ in ops else []), *(entry for each in probed for entry in each.entries)]
        replaced = [old for old in self.outgrown.values() if any(_replaces(new, old) for new in added)]
        added = [_with_notes(entry, self.options, replaced) for entry in added]
        gone = {entry.digest for entry in replaced}
        gone |= {entry.digest for results in self.runs.values() for entry in results.fixed if self.options.prune}
        refused = {key for each in probed for key in each.unsupported}
        self.file.parent.mkdir(parents=True, exist_ok=True)
        with run_folder.locked(self.file.parent):
            before = self._load()
            removed = {at: entry for at, entry in before.entries.items() if entry.digest in gone and entry.op in ops}
            writer.update(self.file, added, removed, **_support(before, self.runs.values(), refused, ops))
        for entry in removed.values():
            self.note(f"Removed: {entry.headline}")
        self.ops, self.added, self.written_at = self.ops - ops, [*self.added, *added], time.monotonic()


def _accepted_since(runs: Collection[Results], baseline: reader.Baseline) -> set[str]:
    """Returns the ops that have an entry which the runs did not know."""
    known = {entry.digest for results in runs for entry in results.started.entries.values()}
    return {entry.op for entry in baseline.entries.values() if entry.digest not in known}


def _give_up(task: Acceptance, loss: loop.Loss) -> None:
    if isinstance(loss, WorkerDiedError):
        raise JobError(f"a worker died twice while it probed {task.stream.spec.op}.")
    raise loss


def _backend_of(runs: Mapping[Path, Results], given: BackendOptions) -> BackendOptions:
    for folder, results in runs.items():
        if results.accepted_by:
            noun = results.started.options.noun
            raise UsageError(f"{folder} holds a {noun}. To accept what it found, run `{results.accepted_by}`.")
    recorded = (results.started.options.backend.model_copy(update={"last_good": None}) for results in runs.values())
    options, *others = {backend_again(each, given) for each in recorded}
    incidental = {"timeout": options.timeout, "file": options.file}
    devices = {results.backend.identity for results in runs.values() if results.backend}
    if len(devices) > 1 or any(other.model_copy(update=incidental) != options for other in others):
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


def _with_notes(entry: Entry, notes: AcceptOptions, replaced: Collection[Entry]) -> Entry:
    old = next((old for old in replaced if _replaces(entry, old)), entry)
    return entry.model_copy(update={"reason": notes.reason or old.reason, "link": notes.link or old.link})


def _ops_to_probe(results: Results, before: reader.Baseline, probes: int) -> list[str]:
    """Returns the ops with new findings, and those that the baseline has never met, which may have a rare defect."""
    ops = [finding.op for finding in results.new if not finding.graph]
    if probes and results.checks_single_ops:
        met = {op for op, _, _ in before.works | (before.unsupported or frozenset())}
        ran = (op for op, tallies in results.by_op.items() if any(tally.cases for tally in tallies.values()))
        ops += [op for op in ran if op not in met and op in results.started.specs and op not in results.problems]
    return list(dict.fromkeys(ops))


def _graph_entries(runs: Mapping[Path, Results], known: Mapping[int, Entry]) -> Iterator[Entry]:
    """Yields an entry for each new finding in a graph, which its ops identify, or in one op of a model."""
    seen = {(entry.graph, entry.dtype, entry.symptom.kind, entry.message, entry.modes) for entry in known.values()}
    for folder, finding in (
        (folder, finding) for folder, results in runs.items() for finding in results.new if finding.spec
    ):
        if finding.source and not finding.together:
            yield Entry.model_validate(
                keys_of(finding, _failing_ranges(runs[folder].events_in(folder), finding), finding.excess)
            )
        elif (
            identity := (finding.graph, finding.dtype, finding.kind, finding.evidence.words, (finding.mode,))
        ) not in seen:
            seen.add(identity)
            data = load(folder / (finding.spec or "")).data
            spec = {key: value for key, value in data.items() if key not in ("op", "import_from", "examples")}
            inputs = run_folder.inputs_of(run_folder.reader(folder), finding)
            dims = {name: size for name, size in finding.case.dims.items() if "." not in name or name == BATCH}
            witness = StoredCase(inputs=inputs, spec=spec, dims=dims, settings=finding.case.settings)
            yield Entry.model_validate(keys_of(finding, {}, 0) | {"witness": witness})


def _failing_ranges(events: Iterable[Event], finding: Finding) -> dict[str, Any]:
    """Returns the ranges of the inputs in which an op of a model fails, or none if only a sample of them was seen."""
    units = (unit for unit in events if isinstance(unit, UnitDone) and unit.index in finding.positions)
    seen = [
        each for unit in units for each in unit.failures if each.entry is None and each.worst.symptom is finding.symptom
    ]
    counts = (sum(band.values for band in region.values()) for each in seen for region in each.bands.values())
    is_whole = seen and max(counts, default=0) < _FEWEST_IN_A_SAMPLE
    return pictures.ranges_of(groups.by_cause(seen)[0].bands) if is_whole else {}


def _support(
    before: reader.Baseline, runs: Collection[Results], refused: set[Key], ops: set[str]
) -> dict[str, frozenset[Key]]:
    """Returns the new values of the baseline's keys `works` and `unsupported`, for those that change.

    A target with any unsupported program is left out of `works`. Otherwise it would come and go with the seed.
    """
    tallies = [pair for results in runs for pair in results.by_target.items()]
    tallies = [(key, tally) for key, tally in tallies if key[0] in ops and key[0] != FUZZ]
    # That a model's few uses of an op run says too little about the op.
    traced = [tally for results in runs if not results.checks_single_ops for tally in results.by_target.values()]
    tallies = [(key, tally) for key, tally in tallies if refusal_in(tally) or not any(tally is each for each in traced)]
    withdrawn = {finding.key for results in runs for finding in results.new if finding.symptom is Symptom.WITHDRAWN}
    refused = (
        refused | {key for key in withdrawn if key[0] in ops} | {key for key, tally in tallies if refusal_in(tally)}
    )
    # A target that was unsupported before counts as working only after many programs, since a few may be lucky.
    unsupported = (before.unsupported or frozenset()) | refused
    proven = {key for key, tally in tallies if tally.drawn >= _PROGRAMS_TO_PROVE_SUPPORT and tally.elements} - refused
    works = (before.works | {key for key, tally in tallies if tally.elements}) - (unsupported - proven)
    now = {"works": works, "unsupported": unsupported - proven}
    return {name: targets for name, targets in now.items() if tallies and targets != getattr(before, name)}


def _tasks(
    spec: OpSpec, runs: Mapping[Path, Results], entries: Mapping[int, Entry], probes: int
) -> Iterator[Acceptance]:
    """Yields the tasks for each dtype that the op ran in: one for its values, and one for each order of derivative."""
    groups: defaultdict[tuple[str, str | None], dict[str, None]] = defaultdict(dict)
    for results in runs.values():
        for op, dtype, mode in results.by_target:
            if op == spec.op and dtype in spec.dtypes and applies(Stream(spec, dtype, mode, 0)):
                groups[dtype, stack_of(mode).derivative][mode] = None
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
        first = next(iter(runs.values())).started.options
        yield Acceptance(
            stream=Stream(spec, dtype, next(iter(modes)), first.seed, first.limits),
            modes=tuple(modes),
            findings=tuple(
                (finding, run_folder.inputs_of(run_folder.reader(folder), finding)) for folder, finding in findings
            ),
            failing=tuple(sorted(failing, key=lambda unit: unit.place)[: min(probes, _FAILING_UNITS_AGAIN)]),
            known=known,
            programs=probes,
        )


def _failing_units(
    results: Results, spec: OpSpec, dtype: str, modes: list[str], known: Mapping[int, Entry]
) -> Iterator[Unit]:
    options = results.started.options
    draws = draws_of(options)
    for mode in (mode for mode in modes if (spec.op, dtype, mode) in results.by_target):
        stream = Stream(spec, dtype, mode, options.seed, options.limits)
        for is_no_witness, is_drawn, index in results.by_target[spec.op, dtype, mode].failing:
            if is_no_witness and not options.inputs and (is_drawn or index < len(spec.examples)):
                yield Unit(stream, index, draws if is_drawn else None, thrifty=options.draws is None, known=known)
