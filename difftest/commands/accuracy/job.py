"""Turns options into the campaign of `difftest accuracy`."""

import hashlib
import itertools
import json
import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from difftest import dtypes
from difftest.commands.accuracy.director import MeasurementDirector
from difftest.commands.accuracy.options import AccuracyOptions
from difftest.commands.accuracy.records import AccuracyStarted, MeasuredTarget
from difftest.commands.accuracy.report import AccuracyReport
from difftest.commands.accuracy.task import Task, space_of
from difftest.commands.accuracy.truth import TrueValues
from difftest.commands.accuracy.values import exhaustive
from difftest.commands.accuracy.values.programs import programs_of
from difftest.engine.campaign import Campaign, started_of
from difftest.engine.plan import Plan
from difftest.engine.selection import is_excluded
from difftest.errors import SpecError, UsageError, did_you_mean
from difftest.generate.stream import Stream
from difftest.program.program import Program
from difftest.report.plurals import plural
from difftest.spec import scope
from difftest.spec.loader import select
from difftest.spec.schema import OpSpec
from difftest.spec.timeouts import default_limit, time_limit
from difftest.spec.yaml_reader import plain_scalar

_MOST_PROGRAMS = 32


class _UnfitError(Exception):
    """The op can't be measured in this dtype. The message says why."""


@dataclass
class MeasurementPlan:
    specs: list[OpSpec]
    shard: tuple[int, int]
    targets: list[MeasuredTarget] = field(default_factory=list)
    skipped: dict[str, str] = field(default_factory=dict)
    firsts: list[tuple[Task, int]] = field(default_factory=list)
    """The first task of each program, with the program's number of tasks."""

    def tasks(self) -> Iterator[Task]:
        """Yields this shard's tasks."""
        every = ((first, index) for first, count in self.firsts for index in range(count))
        for first, index in itertools.islice(every, self.shard[0] - 1, None, self.shard[1]):
            yield replace(first, index=index)

    def add(self, stream: Stream, programs: list[Program], options: AccuracyOptions, *, is_named: bool) -> None:
        is_small = all(
            not exhaustive.why_not(program) and 2 ** exhaustive.bits_of(program) <= options.samples
            for program in programs
        )
        samples = None if options.exhaustive or is_small else options.samples
        firsts = [
            (Task(stream, program.attrs, samples, number, 0), space_of(stream, program, samples).tasks)
            for number, program in enumerate(programs)
        ]
        self.firsts += firsts
        target = MeasuredTarget(
            op=stream.spec.op,
            dtype=stream.dtype,
            inputs=tuple(stream.spec.inputs),
            programs=len(programs),
            tasks=sum(count for _, count in firsts),
            tries_every_value=samples is None,
            is_named=is_named,
        )
        self.targets.append(target)


def prepare(options: AccuracyOptions) -> Campaign[AccuracyReport]:
    if not options.targets or not options.dtypes:
        raise UsageError("name an op and a dtype, as in `difftest accuracy exp --dtype float32`.")
    if options.exhaustive and options.gives("samples") and not options.is_resumed:
        raise UsageError("--exhaustive tries every value, so it takes no --samples.")
    with default_limit(options.backend.timeout):
        planned = plan(options)
    streams = {first.stream.key: first.stream for first, _ in planned.firsts}
    outline = Plan(options.seed, dict(enumerate(streams.values())), planned.specs, planned.skipped, frozenset())
    digest = hashlib.sha256(json.dumps([spec.data for spec in planned.specs]).encode()).hexdigest()
    started = started_of(
        AccuracyStarted,
        outline,
        options,
        digest=digest,
        units=sum(1 for _ in planned.tasks()),
        measured=planned.targets,
    )
    announcement = f"Measuring {plural(len({op for op, _, _ in streams}), 'op')} with seed {options.seed}"
    return Campaign(
        started, outline, lambda *state: MeasurementDirector(planned.tasks(), *state), AccuracyReport, announcement
    )


def plan(options: AccuracyOptions) -> MeasurementPlan:
    """Plans the tasks. An op that can't be measured is skipped, or raises UsageError if it was asked for by name."""
    selection = select(options.targets)
    planned = MeasurementPlan(selection.specs, options.shard or (1, 1))
    fixed = _attrs(options, selection.specs)
    for spec in selection.specs:
        is_named = spec.op in selection.named
        wanted = [dtype for dtype in options.dtypes if _has(spec, dtype)]
        reasons = {} if wanted else {spec.op: f"its dtypes are {', '.join(dtypes.abridged(spec.dtypes))}"}
        if is_excluded(spec, options):
            planned.skipped[spec.op] = "the profile excludes it"
            continue
        for dtype in wanted:
            if dtype in options.skip_dtypes:
                planned.skipped[f"{spec.op} {dtype}"] = "the profile skips that dtype"
                continue
            try:
                with scope.quietly():
                    programs = _programs(spec, dtype, fixed, options)
                    planned.add(Stream(spec, dtype, "jit", options.seed), programs, options, is_named=is_named)
            except _UnfitError as error:
                reasons[f"{spec.op} {dtype}"] = str(error)
            except SpecError:
                if dtype in spec.dtypes:
                    raise
                reasons[f"{spec.op} {dtype}"] = "the spec doesn't list that dtype, and its reference fails in it"
        if reasons and is_named:
            raise UsageError(_refusal(reasons))
        planned.skipped |= reasons
    if not planned.targets:
        raise UsageError(_refusal(planned.skipped))
    return planned


def _refusal(reasons: dict[str, str]) -> str:
    return "\n".join(f"can't measure {what}: {reason}." for what, reason in reasons.items())


def _has(spec: OpSpec, dtype: str) -> bool:
    """Says whether the op can be measured in the dtype. Any float32 op can be in float8, as no tolerance is needed."""
    return dtype in spec.dtypes or (dtype in dtypes.MINIFLOATS and "float32" in spec.dtypes)


def _attrs(options: AccuracyOptions, specs: list[OpSpec]) -> dict[str, Any]:
    known, fixed = {name for spec in specs for name in spec.attrs}, {}
    for text in options.attrs:
        name, equals, value = (part.strip() for part in text.partition("="))
        if not equals or not value:
            raise UsageError(f"--attr: {text!r} is not NAME=VALUE.")
        if name not in known:
            raise UsageError(f"--attr: none of these ops has an attr {name!r}.{did_you_mean(name, known)}")
        fixed[name] = plain_scalar(value)
    return fixed


def _programs(spec: OpSpec, dtype: str, fixed: dict[str, Any], options: AccuracyOptions) -> list[Program]:
    fixed_here = {name: value for name, value in fixed.items() if name in spec.attrs}
    try:
        with time_limit(spec):
            programs = list(itertools.islice(programs_of(spec, dtype, fixed_here), _MOST_PROGRAMS + 1))
    except (ValueError, TypeError) as error:
        if not fixed_here:
            raise
        raise UsageError(f"--attr: {spec.op} can't take {', '.join(options.attrs)}: {error}") from None
    for program in programs:
        sizes = {math.prod(operand.shape) for operand in program.operands.values()}
        if len(sizes) != 1 or 0 in sizes or not TrueValues(program).formula.is_elementwise:
            raise _UnfitError("it is not elementwise. `difftest run` checks such ops")
        if options.exhaustive and (reason := exhaustive.why_not(program)):
            raise _UnfitError(f"--exhaustive can't try every value: {reason}. Without it, each binade is sampled")
    if len(programs) > _MOST_PROGRAMS:
        raise _UnfitError(f"its attrs have over {_MOST_PROGRAMS} settings. Fix some with --attr NAME=VALUE")
    return programs
