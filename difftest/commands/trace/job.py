"""Turns options into the campaign of `difftest trace`."""

from collections.abc import Callable, Iterator
from functools import partial

from difftest.backends.process import ProcessBackend
from difftest.backends.protocol import Backend
from difftest.commands.trace.director import TraceDirector
from difftest.commands.trace.ops import ModelOps, steps_of
from difftest.commands.trace.options import TraceOptions, TraceStarted
from difftest.commands.trace.report import TraceReport
from difftest.commands.trace.steps import Allowance, StepCheck, key_of
from difftest.commands.trace.suspects import Suspects
from difftest.commands.trace.whole import WholeCheck
from difftest.engine.campaign import Campaign, started_of
from difftest.engine.plan import Plan
from difftest.engine.selection import baseline_at
from difftest.errors import UsageError, closest
from difftest.expectations.baseline.entry import Entry
from difftest.readers.assembler import Model
from difftest.records import JAX, Event, named
from difftest.report.plurals import plural
from difftest.spec.op_names import CATALOG_OPS
from difftest.triage.findings import Filed
from difftest.triage.graph_causes import Cause


def prepare(options: TraceOptions) -> Campaign[TraceReport]:
    # This import is late because it loads JAX, which no other command needs in this process.
    from difftest.readers import files

    baseline_at(options.baseline)  # A mistake in it should not have to wait for the model to load.
    load = partial(files.load, options.targets[0], options.inputs)
    return campaign_of(load, ProcessBackend(options.backend), options)


def campaign_of(
    capture: Callable[[Callable[[], str]], Model], backend: Backend, options: TraceOptions
) -> Campaign[TraceReport]:
    """Makes the campaign. `capture` is given a function that names the backend's platform, and returns the model."""
    try:
        return _campaign_of(capture(partial(_platform_of, backend)), backend, options)
    except BaseException:
        backend.close()
        raise


def _platform_of(backend: Backend) -> str:
    """Returns the name that `lax.platform_dependent` has for a backend. Only JAX's own have one."""
    if (info := backend.info()).kind != JAX:
        return info.kind
    platform = info.device_platform
    return ("rocm" if "AMD" in info.device else "cuda") if platform == "gpu" else platform


def _campaign_of(model: Model, backend: Backend, options: TraceOptions) -> Campaign[TraceReport]:
    baseline = baseline_at(options.baseline)
    if not (keys := [key_of(op) for op in steps_of(model.case.program.nodes)]):
        raise UsageError("the model computes nothing: it has no ops.")

    def known(primitive: str, dtype: str) -> dict[int, Entry]:
        """A sweep's entries for the catalog's op of the same meaning apply too."""
        names = primitive, CATALOG_OPS.get(primitive)
        return {index: entry for index, entry in baseline.entries.items() if entry.op in names and entry.dtype == dtype}

    def records() -> Iterator[Event | Filed]:
        causes = [Cause.of(entry, index) for index, entry in baseline.entries.items() if entry.graph]
        suspects = Suspects(ops := ModelOps(known), backend, causes)
        steps = StepCheck(model.case, ops, backend, suspects, allowance)
        yield from steps.records()
        yield from WholeCheck(ops, backend, suspects, allowance).records(model, steps.unsound)

    targets, plan = list(dict.fromkeys(keys)), Plan(0, {}, [], {}, frozenset())
    support = baseline.support(targets)
    allowance = Allowance(options.skip, support.unsupported)
    relevant = {index for primitive, dtype, _ in targets for index in known(primitive, dtype)}
    relevant |= {index for index, entry in baseline.entries.items() if entry.graph}
    started = started_of(
        TraceStarted,
        plan,
        options,
        targets=list(map(named, targets)),
        units=len(keys),
        entries={index: summary for index, summary in baseline.summaries().items() if index in relevant},
        support=support,
    )
    announcement = f"Tracing {plural(len(keys), 'op')} of {plural(len({op for op, *_ in targets}), 'primitive')}"
    names = {name for op, *_ in (*targets, *model.changes) for name in (op, op.partition(" (")[0])}
    names |= {"sharding"} if model.case.program.meshes else set()
    # It is no error, since one command may serve many models, and an op that was meant still fails the run.
    for name in (name for name in options.skip if name not in names):
        near = closest(name, names)
        announcement += f". The model has no {name!r} to skip" + (f", but it has {near!r}" if near else "")
    return Campaign(started, plan, lambda _, *rest: TraceDirector(records(), *rest), TraceReport, announcement, backend)
