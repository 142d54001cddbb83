"""What the workers do in a fuzzing run: draw graphs, try one, and turn its failure into a finding."""

import contextlib
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from difftest.backends.protocol import Backend
from difftest.dtypes import Array
from difftest.expectations.baseline import witnesses
from difftest.expectations.baseline.model import Entry
from difftest.harness.checker import Checker
from difftest.harness.support import UnsupportedError
from difftest.ir.chooser import NotApplicableError
from difftest.ir.program import Case
from difftest.records import GraphRecord, UnitDone
from difftest.sources import floats
from difftest.sources.graphs.builder import dtypes_within
from difftest.sources.graphs.cases import GraphStream
from difftest.sources.graphs.grower import Grower
from difftest.sources.graphs.op_order import Steering
from difftest.sources.graphs.ops import Ops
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
from difftest.triage.shrink import nodes
from difftest.triage.shrink.passes import NODE_PASSES, PROGRAM_PASSES, Outcome, shrink
from difftest.triage.shrink.search import OutOfBudgetError, Search

DRAWS = 6

_AUDITED_PROGRAMS = 2
_DRAWS_IF_LARGE = 2
_LARGE = 2**14


class Drawn(NamedTuple):
    """A graph that has been drawn, with its number in the run."""

    number: int
    case: Case
    """The graph with its first inputs. It has no specs, since each worker has to find their modules for itself."""


@dataclass(frozen=True)
class _Task:
    stream: Stream
    """A stream whose spec holds only the imports and folders of all the ops."""
    ops: Ops

    def spec_of(self, op: str) -> OpSpec:
        return self.ops.spec(op, self.stream.spec)


@dataclass(frozen=True)
class Draft(_Task):
    """The task that draws one turn of graphs."""

    turn: int
    numbers: range
    tried: Array
    """How often each pair of ops has been tried, as `Steering` counts it."""

    def __call__(self, backend: Backend) -> tuple[list[Drawn], Array]:
        """Returns the graphs, and what drawing them adds to `tried`."""
        steering, drawn = Steering(self.ops.names, self.tried.copy()), []
        for number in self.numbers:
            with time_limit(self.stream.spec):
                rng = self.stream.rng("graph", number)
                grown = Grower(self.spec_of, steering, self.stream.dtype, self.stream.limits, rng).grow()
            drawn += [Drawn(number, replace(grown, program=replace(grown.program, specs={})))] if grown else []
        return drawn, steering.tried - self.tried


@dataclass(frozen=True)
class Audit(_Task):
    """Runs a user's op alone, to find a mistake in its spec.

    Within a graph, an op whose reference raises is taken not to fit there, and is passed over.
    """

    op: str

    def __call__(self, backend: Backend) -> None:
        """Raises SpecError if the spec has a mistake."""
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
                        Checker(program).check(stream.case(program, index, ordinary), backend)


@dataclass
class TrialResult:
    """The record of a graph that was run, and the causes of its failure."""

    done: UnitDone
    filed: list[tuple[Cause, Filed | None]] = field(default_factory=list)
    """Each cause with its new finding, or with None if the cause has a finding already."""


@dataclass(frozen=True)
class Trial(_Task):
    """The task that runs one graph, and shrinks it if it fails."""

    drawn: Drawn
    draws: int | None
    causes: tuple[Cause, ...]
    """The causes in the baseline and in the findings so far."""
    settled: frozenset[Cause]
    """The causes that have a finding."""
    known: Mapping[int, Entry]
    """The baseline's entries for the graph's ops."""
    seconds: float
    """The time that is left of the run's budget."""

    def __call__(self, backend: Backend) -> TrialResult:
        deadline, (number, first) = time.monotonic() + self.seconds, self.drawn
        graph = replace(first.program, specs={op: self.spec_of(op) for op in first.program.ops})
        stream = GraphStream(**vars(self.stream), first=replace(first, program=graph))
        draws = self.draws or (_DRAWS_IF_LARGE if graph.work > _LARGE else DRAWS)
        done = run_unit(Unit(stream, number, draws, needs_one_failure=True), backend)
        pairs = ((graph.nodes[source].op, graph.nodes[user].op) for source, user in graph.edges())
        record = GraphRecord(ops=graph.ops, pairs=tuple(dict.fromkeys(pairs)))
        # A reference that can't take a graph's values is no fault of its spec, which never draws them.
        if done.problems and not any("the JAX side" in problem for problem in done.problems):
            done = done.model_copy(update={"problems": (), "stuck": False, "skipped": done.problems[0]})
        outcome = TrialResult(done.model_copy(update={"graph": record}))
        for witness in (failures.witness for failures in done.failures[:1]):
            search = Search(witnessed_case(stream, witness), witness.evidence, backend)
            search.deadline = deadline
            outcome.filed = [
                (cause, None if cause in self.settled else graph_findings.file(cause, self.stream, part, shrinking))
                for cause, part, shrinking in self._causes_in(search)
            ]
        return outcome

    def _causes_in(self, search: Search) -> Iterator[tuple[Cause, Search, Outcome]]:
        """Yields each cause of a graph's failure, with the part of the graph that shows it."""
        if search.evidence.symptom.kind == "timeout":
            search.backend.hanging_ops.add(search.program.op)
        search.demand_a_clear_failure()
        with contextlib.suppress(OutOfBudgetError):
            seen, rest = graph_causes.sorted_out(search, self.causes)
            yield from ((cause, part, "not tried") for cause, part in seen)
            if rest is None:
                return
            # A defect in another dtype is likely to be in this one too.
            nodes.start_from(search := rest, [cause.nodes_in(rest.program) for cause in self.causes])
        outcome = shrink(search, NODE_PASSES)
        if outcome == "minimal" and self._cause_of(search) not in self.causes:
            outcome = shrink(search, PROGRAM_PASSES)
        yield self._cause_of(search), search, outcome

    def _cause_of(self, search: Search) -> Cause:
        ops, dtype, evidence = search.program.ops, search.program.dtype.name, search.evidence
        same = next((cause for cause in self.causes if cause.ops == ops and cause.may_explain(dtype, evidence)), None)
        kind, message = evidence.symptom.kind, evidence.cause
        return same or Cause(ops, dtype, kind, message, graph_findings.entry_of_the_op(search, self.known))


@dataclass(frozen=True)
class Recheck(_Task):
    """Runs the witness of a baseline's entry for a graph."""

    cause: Cause
    entry: Entry

    def __call__(self, backend: Backend) -> TrialResult:
        assert self.cause.entry is not None and self.entry.witness and self.entry.witness.spec
        stream = replace(self.stream, spec=unfiled_spec(FUZZ, self.entry.witness.spec, self.stream.spec))
        unit = Unit(stream, self.cause.entry, None, of_entry=True, known={self.cause.entry: self.entry})
        outcome = TrialResult(run_unit(unit, backend))
        for evidence in (failures.witness.evidence for failures in outcome.done.failures[:1]):
            is_known = self.cause.may_explain(stream.dtype, evidence)
            cause = (
                self.cause if is_known else Cause(self.cause.ops, stream.dtype, evidence.symptom.kind, evidence.cause)
            )
            search = Search(witnesses.case_of(stream.spec, self.entry), evidence, backend)
            search.deadline = 0
            outcome.filed.append((cause, graph_findings.file(cause, stream, search, "not tried")))
        return outcome
