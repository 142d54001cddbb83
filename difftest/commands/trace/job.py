"""Turns options into the campaign of `difftest trace`."""

import hashlib
from collections.abc import Callable, Collection, Iterable
from functools import partial
from pathlib import Path

from difftest.backends.process import ProcessBackend
from difftest.backends.protocol import Backend
from difftest.backends.standalone import mapped_arrays
from difftest.commands.trace import expectations
from difftest.commands.trace.bench import Bench, entries_for, platform_of
from difftest.commands.trace.director import FolderDirector, ModelDirector, ModuleTask
from difftest.commands.trace.folder import modules_in
from difftest.commands.trace.model import records_of
from difftest.commands.trace.ops import steps_of
from difftest.commands.trace.options import TraceOptions, TraceStarted
from difftest.commands.trace.records import ModuleDone
from difftest.commands.trace.report import TraceReport
from difftest.commands.trace.steps import key_of
from difftest.dtypes import Array
from difftest.engine.campaign import Campaign, digest_of, started_of
from difftest.engine.plan import Plan
from difftest.engine.selection import baseline_at
from difftest.errors import UsageError, closest, printable
from difftest.expectations.baseline.reader import Baseline
from difftest.readers.assembler import Model
from difftest.records import Key, named
from difftest.report.plurals import plural

_NO_PLAN = Plan(0, {}, [], {}, frozenset())
_MOST_BYTES_HELD = 2**27
"""The weights of a larger model are moved to a file."""


def prepare(options: TraceOptions) -> Campaign[TraceReport]:
    baseline = baseline_at(options.baseline)  # A mistake in it should not have to wait for the model to load.
    if not options.targets:
        raise UsageError("name a model as MODEL.py:FUNCTION, a file of StableHLO or HLO, or a folder of such.")
    if (target := Path(options.targets[0])).is_dir():
        return _of_a_folder(target, baseline, options)
    # This import is late because it loads JAX, which no other command needs in this process.
    from difftest.readers import files

    def load(platform: Callable[[], str]) -> Model:
        model = files.load(options.targets[0], options.inputs, platform, options.seed)
        _move_to_a_file(model.case.inputs)
        return model

    return campaign_of(load, ProcessBackend(options.backend), options)


def _move_to_a_file(inputs: dict[str, Array]) -> None:
    large = [name for name, x in inputs.items() if x.nbytes >= mapped_arrays.LEAST_BYTES and all(x.strides)]
    if sum(inputs[name].nbytes for name in large) > _MOST_BYTES_HELD:
        inputs.update(mapped_arrays.in_a_file({name: inputs[name] for name in large}))
        mapped_arrays.give_back_what_is_free()


def campaign_of(
    capture: Callable[[Callable[[], str]], Model], backend: Backend, options: TraceOptions
) -> Campaign[TraceReport]:
    """Makes the campaign. `capture` is given a function that names the backend's platform, and returns the model."""
    try:
        return _of_a_model(capture(partial(platform_of, backend)), backend, options)
    except BaseException:
        backend.close()
        raise


def _started(
    options: TraceOptions, baseline: Baseline, work: Iterable[str], targets: Collection[Key], **fields: object
) -> TraceStarted:
    """`work` says what is traced, so that a trace is only resumed on the same."""
    relevant = {index for primitive, dtype, _ in targets for index in entries_for(baseline, primitive, dtype)}
    relevant |= {index for index, entry in baseline.entries.items() if entry.graph or not targets}
    return started_of(
        TraceStarted,
        _NO_PLAN,
        options,
        targets=list(map(named, targets)),
        digest=hashlib.sha256(printable(" ".join([digest_of([], baseline), *work])).encode()).hexdigest(),
        entries={index: summary for index, summary in baseline.summaries().items() if index in relevant},
        # The ops of a folder are not known yet.
        support=baseline.support(targets or {*(baseline.unsupported or ()), *baseline.works}),
        **fields,
    )


def _of_a_model(model: Model, backend: Backend, options: TraceOptions) -> Campaign[TraceReport]:
    baseline, steps = baseline_at(options.baseline), steps_of(model.case.program.nodes)
    if not (keys := [*map(key_of, steps), *expectations.keys_of(model)]):
        raise UsageError("the model computes nothing: it has no ops.")
    targets, bench = list(dict.fromkeys(keys)), Bench.of(backend, baseline, options.skip)
    samples = (
        array.flat[:: array.size // 64 | 1].tobytes().hex()
        for array in mapped_arrays.in_turn(model.case.inputs.values())
    )
    work = [
        *(f"{node.op} {node.operands} {node.results}" for node in steps),
        str(model.case.program.constants),
        *samples,
    ]
    started = _started(options, baseline, work, targets, units=len(keys))
    announcement = f"Tracing {plural(len(keys), 'op')} of {plural(len({op for op, *_ in targets}), 'primitive')}"
    names = {name for op, *_ in (*targets, *model.changes) for name in (op, op.partition(" (")[0])}
    names |= {"sharding"} if model.case.program.meshes or (model.written and model.written.partitions > 1) else set()
    # It is no error, since one command may serve many models, and an op that was meant still fails the run.
    for name in (name for name in options.skip if name not in names):
        near = closest(name, names)
        announcement += f". The model has no {name!r} to skip" + (f", but it has {near!r}" if near else "")
    records = partial(records_of, model, bench)
    return Campaign(
        started, _NO_PLAN, lambda _, *rest: ModelDirector(records, *rest), TraceReport, announcement, backend
    )


def _of_a_folder(folder: Path, baseline: Baseline, options: TraceOptions) -> Campaign[TraceReport]:
    if options.inputs:
        raise UsageError("--inputs is for one module. In a folder, NAME.npz has the inputs of NAME.mlir.")
    modules, tasks = modules_in(folder), []
    for module in modules:
        name, *copies = (printable(str(path.relative_to(folder))) for path in (module.path, *module.copies))
        record = ModuleDone(op=name, copies=tuple(copies), is_accepted=name in options.skip)
        tasks.append(ModuleTask(module.path, record, options.baseline, options.skip, options.seed))
    names, digests = [task.record.op for task in tasks], (module.digest for module in modules)
    started = _started(options, baseline, digests, (), units=len(tasks), modules_to_trace=names)
    files = sum(1 + len(module.copies) for module in modules)
    announcement = f"Tracing {plural(len(tasks), 'module')}" + f" from {files:,} files" * (files > len(tasks))
    return Campaign(started, _NO_PLAN, lambda _, *rest: FolderDirector(tasks, *rest), TraceReport, announcement)
