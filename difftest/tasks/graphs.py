"""What the workers do in a fuzzing run: draw graphs, try one, and turn its failure into a finding."""

import contextlib
import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from difftest.backends.protocol import Backend
from difftest.dtypes import Array
from difftest.expectations.baseline import witnesses
from difftest.expectations.baseline.model import Entry
from difftest.harness.checker import Checker
from difftest.harness.support import UnsupportedError
from difftest.ir.program import NotApplicableError
from difftest.records import GraphRecord, UnitDone
from difftest.sources import floats
from difftest.sources.graphs.builder import dtypes_within
from difftest.sources.graphs.cases import stream_for
from difftest.sources.graphs.editor import Sketch
from difftest.sources.graphs.graph import Graph
from difftest.sources.graphs.grower import Grower
from difftest.sources.graphs.op_order import Steering
from difftest.sources.graphs.ops import Ops
from difftest.sources.graphs.shape_fit import MisfitError
from difftest.sources.stream import Stream
from difftest.spec import scope
from difftest.spec.loader import unfiled_spec
from difftest.spec.model import FUZZ, OpSpec
from difftest.spec.timeouts import time_limit
from difftest.tasks.units import Unit, run_unit
from difftest.triage import graph_causes, graph_findings
from difftest.triage.findings import Filed
from difftest.triage.graph_causes import Cause
from difftest.triage.groups import witnessed_case
from difftest.triage.shrink.nodes import Failing, Prober, Shrinker
from difftest.triage.shrink.search import OutOfBudgetError

DRAWS = 6

_AUDITED_PROGRAMS = 2
_DRAWS_IF_LARGE = 2
_LARGE = 2**14


class Drawn(NamedTuple):
    number: int
    graph: Graph
    inputs: dict[str, Array]


@dataclass(frozen=True)
class _Task:
    stream: Stream
    """Its spec has only the imports and folders of all the ops."""
    ops: Ops

    def spec_of(self, op: str) -> OpSpec:
        return self.ops.spec(op, self.stream.spec.search_path)


@dataclass(frozen=True)
class Draft(_Task):
    turn: int
    numbers: range
    tried: Array
    """As `Steering` has it."""

    def __call__(self, backend: Backend) -> tuple[list[Drawn], Array]:
        """With what it adds to `tried`."""
        steering, drawn = Steering(self.ops.names, self.tried.copy()), []
        for number in self.numbers:
            with time_limit(self.stream.spec, backend.options.timeout):
                rng = self.stream.rng("graph", number)
                grown = Grower(self.spec_of, steering, self.stream.dtype, self.stream.limits, rng).grow()
            drawn += [Drawn(number, *grown)] if grown else []
        return drawn, steering.tried - self.tried


@dataclass(frozen=True)
class Audit(_Task):
    """Runs a user's op on its own, to find a mistake in its spec.

    Within a graph, an op whose reference raises is taken not to fit there, and is passed over.
    """

    op: str

    def __call__(self, backend: Backend) -> None:
        """Raises SpecError."""
        spec = self.spec_of(self.op)
        usable = [dtype for dtype in dtypes_within(self.stream.dtype) if dtype in spec.dtypes]
        for stream in (replace(self.stream, spec=spec, dtype=dtype) for dtype in usable[:1]):
            choices = max((len(attr.choice or attr.dtype or ()) for attr in spec.attrs.values()), default=0)
            for index in range(max(choices, _AUDITED_PROGRAMS)):
                with contextlib.suppress(NotApplicableError, UnsupportedError), scope.quietly():
                    program = stream.program(index)
                    # A graph has no empty array, so its ops need not take one.
                    if all(0 not in operand.shape for operand in program.operands.values()):
                        ordinary = -Stream.turn_of(index, 0) % len(floats.CLASSES)
                        Checker(program, backend.options.timeout).check(stream.case(program, index, ordinary), backend)


@dataclass
class TrialResult:
    done: UnitDone
    filed: list[tuple[Cause, Filed | None]] = field(default_factory=list)
    """None for a cause that has its finding already."""


@dataclass(frozen=True)
class Trial(_Task):
    drawn: Drawn
    draws: int | None
    causes: tuple[Cause, ...]
    """Those of the baseline and of the findings so far."""
    settled: frozenset[Cause]
    """Those that have a finding."""
    known: Mapping[int, Entry]
    """The baseline's entries for the graph's ops."""
    seconds: float
    """What the budget has left."""

    def __call__(self, backend: Backend) -> TrialResult:
        deadline, (number, graph, inputs) = time.monotonic() + self.seconds, self.drawn
        stream = stream_for(graph, inputs, self.stream)
        is_large = any(values.size > _LARGE for values in inputs.values())
        unit = Unit(stream, number, self.draws or (_DRAWS_IF_LARGE if is_large else DRAWS), needs_one_failure=True)
        done = run_unit(unit, backend, backend.options.timeout)
        record = GraphRecord(ops=graph.ops, pairs=tuple(dict.fromkeys(graph.pairs())))
        # A reference that can't take a graph's values is no fault of its spec, which never draws them.
        if done.problems and not any("the JAX side" in problem for problem in done.problems):
            done = done.model_copy(update={"problems": (), "stuck": False, "skipped": done.problems[0]})
        outcome = TrialResult(done.model_copy(update={"graph": record}))
        for failures in done.failures[:1]:
            case, evidence = witnessed_case(stream, failures.witness), failures.witness.evidence
            prober = Prober(self.stream, self.spec_of, backend, evidence, deadline)
            constants = {name: leaf.constant for name, leaf in graph.leaves.items() if leaf.constant is not None}
            sketch = Sketch.of(graph, constants)
            with contextlib.suppress(MisfitError):
                sketch = prober.with_inputs(sketch, case.inputs)
            outcome.filed = self._investigate(Failing(sketch, stream, case, evidence), prober)
        return outcome

    def _investigate(self, failing: Failing, prober: Prober) -> list[tuple[Cause, Filed | None]]:
        seen: list[tuple[Cause, Failing]] = []
        shrinker, is_minimal = Shrinker(prober, failing), False
        if failing.evidence.symptom.kind == "timeout":
            prober.backend.hanging_ops.add(failing.stream.spec.op)
        with contextlib.suppress(OutOfBudgetError):
            seen, left = graph_causes.sorted_out(failing, self.causes, prober)
            if left is None:
                return [self._filed(cause, part, prober) for cause, part in seen]
            shrinker.best = left
            # A defect in another dtype is likely to be in this one too.
            shrinker.start_from(cause.nodes_in(left.sketch) for cause in self.causes)
            shrinker.shrink_the_ops()
            if self._cause_of(shrinker.best, prober) not in self.causes:
                shrinker.shrink_the_shapes()
            is_minimal = True
        seen.append((self._cause_of(shrinker.best, prober), shrinker.best))
        return [self._filed(cause, part, prober, is_minimal=is_minimal) for cause, part in seen]

    def _cause_of(self, failing: Failing, prober: Prober) -> Cause:
        graph, evidence = failing.sketch.graph, failing.evidence
        same = (cause for cause in self.causes if cause.ops == graph.ops and cause.may_explain(graph.dtype, evidence))
        entry = graph_findings.entry_of_the_op(failing, self.spec_of, self.known, prober.backend)
        return next(same, Cause(graph.ops, graph.dtype, evidence.symptom.kind, evidence.cause, entry))

    def _filed(
        self, cause: Cause, failing: Failing, prober: Prober, *, is_minimal: bool = False
    ) -> tuple[Cause, Filed | None]:
        if cause in self.settled:
            return cause, None
        found = failing.stream, failing.case, failing.evidence
        return cause, graph_findings.file(cause, *found, prober.backend, prober.deadline, is_minimal=is_minimal)


@dataclass(frozen=True)
class Recheck(_Task):
    """Runs the witness of a baseline's entry for a graph."""

    cause: Cause
    entry: Entry

    def __call__(self, backend: Backend) -> TrialResult:
        assert self.cause.entry is not None and self.entry.witness and self.entry.witness.spec
        stream = replace(self.stream, spec=unfiled_spec(FUZZ, self.entry.witness.spec, self.stream.spec))
        unit = Unit(stream, self.cause.entry, None, of_entry=True, known={self.cause.entry: self.entry})
        outcome = TrialResult(run_unit(unit, backend, backend.options.timeout))
        for evidence in (failures.witness.evidence for failures in outcome.done.failures[:1]):
            is_known = self.cause.may_explain(stream.dtype, evidence)
            cause = (
                self.cause if is_known else Cause(self.cause.ops, stream.dtype, evidence.symptom.kind, evidence.cause)
            )
            case = witnesses.case_of(stream.spec, self.entry)
            outcome.filed.append(
                (cause, graph_findings.file(cause, stream, case, evidence, backend, 0, is_minimal=False))
            )
        return outcome
