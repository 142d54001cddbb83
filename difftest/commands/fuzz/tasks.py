"""What the workers do in a fuzzing run: draw graphs, try one, and turn its failure into a finding."""

import contextlib
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from difftest.backends.process import ProcessBackend
from difftest.backends.protocol import Backend
from difftest.backends.standalone.errors import KernelError
from difftest.commands.fuzz.features import features_of
from difftest.commands.fuzz.grower import Grower
from difftest.commands.fuzz.op_order import BASIC, PARTITIONED, Steering
from difftest.commands.fuzz.ops import Ops
from difftest.commands.fuzz.recipes import recipe_of
from difftest.commands.fuzz.records import GraphDone, GraphRecord, Recipe
from difftest.dtypes import Array
from difftest.engine.units import Unit, run_unit
from difftest.expectations.baseline import witnesses
from difftest.expectations.baseline.entry import Entry
from difftest.generate import floats
from difftest.generate.graphs.builder import dtypes_within
from difftest.generate.graphs.cases import GraphStream
from difftest.generate.graphs.editor import Sketch
from difftest.generate.stream import Stream
from difftest.harness.checker import Checker
from difftest.harness.support import UnsupportedError
from difftest.program import as_json
from difftest.program.chooser import NotApplicableError
from difftest.program.edges import edges
from difftest.program.modes.stack import stack_of
from difftest.program.program import Case, computing
from difftest.program.source import Source
from difftest.records import JAX
from difftest.spec import scope
from difftest.spec.loader import unfiled_spec
from difftest.spec.schema import FUZZ, OpSpec
from difftest.spec.timeouts import time_limit
from difftest.triage import graph_causes, graph_findings, primitives
from difftest.triage.findings import Filed
from difftest.triage.graph_causes import Cause
from difftest.triage.groups import witnessed_case
from difftest.triage.shrink import nodes
from difftest.triage.shrink.passes import NODE_PASSES, PROGRAM_PASSES, Outcome, shrink
from difftest.triage.shrink.search import OutOfBudgetError, Search

DRAWS = 8

_AUDITED_PROGRAMS = 2
_DRAWS_IF_LARGE = 2
_LARGE = 2**14


class Drawn(NamedTuple):
    """A graph that has been drawn, with its number in the run."""

    number: int
    dtype: str
    mode: str
    ops: tuple[str, ...]
    """The ops of its nodes, less control flow."""
    graph: str
    """The graph as JSON, since each worker has to find the ops' specs and modules for itself."""
    inputs: dict[str, Array]

    @classmethod
    def of(cls, number: int, case: Case) -> "Drawn":
        graph = case.program
        ops = tuple(node.op.name for node in computing(graph.nodes))
        return cls(number, graph.dtype.name, graph.mode, ops, as_json.dumps(graph), case.inputs)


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
    numbers: Sequence[int]
    tried: Array
    """How often each pair of ops has been tried, as `Steering` counts it."""
    is_steered: bool = True
    parents: Mapping[int, Recipe] | None = None
    """In a turn of mutants, the recipe to mutate for each number."""

    def __call__(self, backend: Backend) -> tuple[list[Drawn], Array]:
        """Returns the graphs, and what drawing them adds to `tried`."""
        basic = PARTITIONED if stack_of(self.stream.mode).runner.name == "sharded" else BASIC
        steering, drawn = Steering(self.ops.names, self.tried.copy(), basic, is_on=self.is_steered), []
        spec_of = cache(self.spec_of)
        for number in self.numbers:
            # Shards draw different mutants of a turn, so none may depend on another.
            steering.tried = self.tried.copy() if self.parents else steering.tried
            with time_limit(self.stream.spec):
                grower = Grower(spec_of, steering, self.stream, self.stream.rng("graph", number))
                grown = grower.grow(self.parents[number] if self.parents else ())
            drawn += [Drawn.of(number, grown)] if grown else []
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
        for stream in (replace(self.stream, spec=spec, dtype=dtype, mode="jit") for dtype in usable[:1]):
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

    done: GraphDone
    filed: list[tuple[Cause, Filed | None]] = field(default_factory=list)
    """Each cause with its new finding, or with None if the cause has a finding already."""


@dataclass(frozen=True)
class Trial(_Task):
    """The task that runs one graph, and shrinks it if it fails."""

    drawn: Drawn
    draws: int | None
    causes: tuple[Cause, ...]
    """The causes in the baseline and in the findings so far."""
    settled: frozenset[str]
    """The ids of the causes that have a finding."""
    known: Mapping[int, Entry]
    """The baseline's entries for the graph's ops."""
    seconds: float
    """The time that is left of the run's budget."""
    has_jit: bool
    """Whether the run has the mode jit in this dtype, so that a defect that needs no other mode can be filed there."""

    def __call__(self, backend: Backend) -> TrialResult:
        deadline, drawn = time.monotonic() + self.seconds, self.drawn
        graph = as_json.loads(drawn.graph, cache(self.spec_of))
        stream = GraphStream.of(Case(graph, drawn.inputs, drawn.inputs), self.stream.seed, self.stream.limits)
        draws = self.draws or (_DRAWS_IF_LARGE if graph.work > _LARGE or graph.meshes else DRAWS)
        sources: list[Source] = []
        unit = Unit(stream, drawn.number, draws, needs_one_failure=True)
        done = run_unit(unit, backend, lambda _, checker: sources.append(checker.source))
        pairs = ((edge.source.op.name, edge.user.op.name) for edge in edges(graph.nodes))
        features = _features(sources[0], stream.first, backend) if sources and not done.failures else []
        record = GraphRecord(
            ops=drawn.ops, pairs=tuple(dict.fromkeys(pairs)), features=tuple(features), recipe=recipe_of(graph)
        )
        # A reference that can't take a graph's values is no fault of its spec, which never draws them.
        if done.problems and not any("the JAX side" in problem for problem in done.problems):
            done = done.model_copy(update={"problems": (), "stuck": False, "skipped": done.problems[0]})
        outcome = TrialResult(done.extended(GraphDone, graph=record))
        for witness, error_map in ((failures.witness, failures.error_map) for failures in done.failures[:1]):
            search = Search(witnessed_case(stream, witness), witness.evidence, backend)
            search.deadline = deadline
            outcome.filed = [
                (
                    cause,
                    None
                    if cause.finding_id in self.settled
                    else graph_findings.file(cause, part, shrinking, error_map),
                )
                for cause, part, shrinking in self._causes_in(search)
            ]
        return outcome

    def _causes_in(self, search: Search) -> Iterator[tuple[Cause, Search, Outcome]]:
        """Yields each cause of a graph's failure, with the part of the graph that shows it."""
        if search.evidence.symptom.kind == "timeout":
            search.backend.hanging_ops.add(search.program.name)
        search.demand_a_clear_failure()
        with contextlib.suppress(OutOfBudgetError):
            search = next(filter(None, map(search.fork, self._in_simpler_modes(search))), search)
            seen, rest = graph_causes.sorted_out(search, self.causes)
            yield from ((cause, part, "not tried") for cause, part in seen)
            if rest is None:
                return
            # A defect in another dtype is likely to be in this one too.
            nodes.start_from(search := rest, [cause.nodes_in(rest.program) for cause in self.causes])
        outcome = shrink(search, NODE_PASSES)
        cause, ops = self._cause_of(search), search.program.ops
        if outcome == "minimal" and cause.entry is None and cause.finding_id not in self.settled:
            outcome = shrink(search, PROGRAM_PASSES)
            cause = cause if (search.program.ops, search.program.mode) == (ops, cause.mode) else self._cause_of(search)
        yield cause, search, outcome

    def _in_simpler_modes(self, search: Search) -> Iterator[Sketch]:
        """Yields the graph without its mesh or its derivative, or without both."""
        program, sketch = search.program, search.sketch()
        if not sketch or program.mode == "jit":
            return
        if self.has_jit or program.meshes:
            yield replace(sketch, mode="jit", shardings={})
        if program.meshes and program.mode != "sharded":
            yield replace(sketch, shardings={})
            yield replace(sketch, mode="jit")

    def _cause_of(self, search: Search) -> Cause:
        program, evidence = search.program, search.evidence
        alike = [cause for cause in self.causes if cause.may_explain(program, evidence)]
        if same := next((cause for cause in alike if cause.ops == program.ops), None):
            return same
        entry = graph_findings.entry_of_the_op(search, self.known)
        cause = Cause(program.ops, program.dtype.name, evidence.symptom.kind, evidence.cause, entry, program.mode)
        if entry is not None or not (needed := primitives.needed_by(search)):
            return cause
        # Other ops may be made of the same primitives.
        kin = next((other for other in alike if other.primitives == needed), cause)
        return kin._replace(ops=cause.ops, dtype=cause.dtype, primitives=needed)


def _features(source: Source, case: Case, backend: Backend) -> list[str]:
    """Returns what XLA did with a graph that has just run under jit. Other compilers don't tell."""
    if isinstance(backend, ProcessBackend) and backend.options.kind == JAX and case.program.mode == "jit":
        with contextlib.suppress(KernelError):
            return features_of(*backend.hlo(source, list(case.inputs.values())))
    return []


@dataclass(frozen=True)
class Recheck(_Task):
    """Runs the witness of a baseline's entry for a graph."""

    cause: Cause
    entry: Entry

    def __call__(self, backend: Backend) -> TrialResult:
        assert self.cause.entry is not None and self.entry.witness and self.entry.witness.spec
        stream = replace(self.stream, spec=unfiled_spec(FUZZ, self.entry.witness.spec, self.stream.spec))
        unit = Unit(stream, self.cause.entry, None, of_entry=True, known={self.cause.entry: self.entry})
        outcome = TrialResult(run_unit(unit, backend).extended(GraphDone))
        for evidence, error_map in ((each.witness.evidence, each.error_map) for each in outcome.done.failures[:1]):
            search, cause = Search(witnesses.case_of(stream.spec, self.entry), evidence, backend), self.cause
            if not cause.may_explain(search.program, evidence):
                cause = Cause(cause.ops, stream.dtype, evidence.symptom.kind, evidence.cause, mode=stream.mode)
            search.deadline = 0
            outcome.filed.append((cause, graph_findings.file(cause, search, "not tried", error_map)))
        return outcome
