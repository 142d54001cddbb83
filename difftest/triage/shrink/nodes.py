"""Shrinks a failing graph: first its ops, then its shapes and attrs. Its values are then shrunk as any case's are."""

import contextlib
import math
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from difftest import numbers
from difftest.backends.protocol import Backend
from difftest.dtypes import Array
from difftest.errors import SpecError
from difftest.harness.checker import Checker
from difftest.harness.support import UnsupportedError
from difftest.ir.program import Case, NotApplicableError
from difftest.records import Evidence
from difftest.sources.graphs import editor
from difftest.sources.graphs.cases import GraphStream, stream_for
from difftest.sources.graphs.editor import Sketch
from difftest.sources.graphs.graph import PREDICATE
from difftest.sources.graphs.shape_fit import MisfitError
from difftest.sources.stream import Stream
from difftest.spec.model import OpSpec
from difftest.triage.shrink.search import OutOfBudgetError, clear_excess
from difftest.triage.shrink.shapes import LIKELY_SIZES, with_slot

_POINTS = 400
"""A compile costs one."""
_POINTS_FOR_A_DEATH = {"crash": 10, "timeout": 150}
_DRAWS = 6
"""Values that fitted one shape may miss the defect in another."""
_FEW_OPS = 3


@dataclass(frozen=True)
class Failing:
    sketch: Sketch
    stream: GraphStream
    case: Case
    evidence: Evidence


class Prober:
    """Runs edited graphs, and says whether they fail as the first did."""

    def __init__(
        self, like: Stream, spec_of: Callable[[str], OpSpec], backend: Backend, evidence: Evidence, deadline: float
    ) -> None:
        self.like = like
        self.spec_of = spec_of
        self.backend = backend
        self.evidence = evidence
        self.deadline = deadline
        self.points = _POINTS
        self._tried: set[str] = set()

    def with_inputs(self, sketch: Sketch, inputs: dict[str, Array]) -> Sketch:
        """Raises MisfitError."""
        return editor.built(replace(sketch, values={**sketch.values, **inputs}), self.spec_of)

    def failure_of(self, edited: Sketch, only_if: Callable[[Sketch], bool] = lambda _: True) -> Failing | None:
        """Raises OutOfBudgetError."""
        with contextlib.suppress(MisfitError, SpecError, UnsupportedError, NotApplicableError, ValueError):
            sketch = editor.built(edited, self.spec_of)
            leaves = sketch.graph.leaves.items()
            first = {name: numbers.cast(sketch.values[name], np.dtype(leaf.dtype)) for name, leaf in leaves}
            stream = stream_for(sketch.graph, first, self.like)
            if only_if(sketch) and (text := repr(stream.spec.data)) not in self._tried:
                self._tried.add(text)
                return self._run(sketch, stream)
        return None

    def _run(self, sketch: Sketch, stream: GraphStream) -> Failing | None:
        if self.points <= 0 or time.monotonic() > self.deadline:
            raise OutOfBudgetError
        self.points -= 1
        program = stream.program(0)
        checker = Checker(program, self.backend.options.timeout)
        least = clear_excess(self.evidence)
        for draw in range(_DRAWS if self.evidence.element else 1):
            case = stream.case(program, 0, draw)
            for evidence in (mismatch.evidence for mismatch in checker.check(case, self.backend).mismatches):
                self.points -= _POINTS_FOR_A_DEATH.get(evidence.symptom.kind, 0)
                is_clear = evidence.excess >= least or not evidence.excess
                if is_clear and is_alike(evidence, self.evidence):
                    return Failing(self.with_inputs(sketch, case.inputs) if draw else sketch, stream, case, evidence)
        return None


def is_alike(one: Evidence, other: Evidence) -> bool:
    """A wrong number is a wrong index further on, and a NaN further still. So only their kind has to be the same."""
    return (one.symptom.kind, one.cause, one.element is None) == (
        other.symptom.kind,
        other.cause,
        other.element is None,
    )


def _measure(sketch: Sketch) -> tuple[float, ...]:
    graph = sketch.graph
    steps = list(sketch.steps.values())
    constants = sum(leaf.constant is not None for leaf in graph.leaves.values())
    sizes = [values.size for values in sketch.values.values()]
    ranks = sum(values.ndim for values in sketch.values.values())
    amounts = [
        abs(item) for step in steps for value in step.choices.values() for item in _items(value) if type(item) is int
    ]
    intricacy = sum(bool(step.within) for step in steps) + constants + len(graph.outputs)
    return len(steps), intricacy, sum(sizes), ranks, sum(amounts)


def _items(value: Any) -> tuple[Any, ...]:
    return value if isinstance(value, tuple) else (value,)


def _fewer_ops(sketch: Sketch) -> Iterator[Sketch]:
    names = list(sketch.steps)
    if len(sketch.outputs) > 1:
        yield from (replace(sketch, outputs=(name,)) for name in sketch.outputs)
    for name in sketch.outputs:
        # It alone, and with each of those that it uses.
        yield sketch.only([name])
        yield from (
            sketch.only([argument, name])
            for argument in sketch.steps[name].arguments.values()
            if argument in sketch.steps
        )
    yield from (replace(sketch, outputs=(name,)) for name in names if (name,) != sketch.outputs)
    yield from (sketch.only(names[start:]) for start in range(len(names) - 1, 0, -1))
    for name in names:
        yield sketch.without(name)
        yield from (
            sketch.bypassing(name, argument) for argument in dict.fromkeys(sketch.steps[name].arguments.values())
        )


def _plainer(sketch: Sketch) -> Iterator[Sketch]:
    for name in sketch.outputs:
        yield replace(sketch, outputs=tuple(output for output in sketch.outputs if output != name))
    for name, step in sketch.steps.items():
        if step.within:
            arguments = {parameter: value for parameter, value in step.arguments.items() if parameter != PREDICATE}
            yield sketch.with_step(name, within="", arguments=arguments)
    for name, leaf in sketch.leaves.items():
        if leaf.constant is not None:
            yield replace(sketch, leaves={**sketch.leaves, name: replace(leaf, constant=None)})


def _changed(sketch: Sketch, change: Callable[[str, str, Any], Any]) -> Sketch:
    """`change` takes the name of a node, and the name and value of one of its dims or attrs."""
    steps = {
        name: replace(step, choices={key: change(name, key, value) for key, value in step.choices.items()})
        for name, step in sketch.steps.items()
    }
    return replace(sketch, steps=steps)


class Shrinker:
    def __init__(self, prober: Prober, failing: Failing) -> None:
        self.prober = prober
        self.best = failing

    def start_from(self, guesses: Iterable[list[str]]) -> None:
        """Tries these sets of nodes, and else the first node that is wrong. Each pass raises OutOfBudgetError."""
        whole = self.best.sketch
        if any(self._take(whole.only(names)) for names in guesses if names) or len(whole.steps) <= _FEW_OPS:
            return
        # With every node an output XLA has less to fuse, so this may well pass.
        for shown in (self.prober.failure_of(replace(whole, outputs=tuple(whole.steps))), self.best):
            element = shown and shown.evidence.element
            if shown and element and self._take(replace(shown.sketch, outputs=(shown.sketch.outputs[element.output],))):
                return

    def shrink_the_ops(self) -> None:
        while self._take_the_first(_fewer_ops) or self._take_the_first(_plainer):
            pass

    def shrink_the_shapes(self) -> None:
        before = None
        while before is not self.best:
            before = self.best
            self._shorter_axes()
            while self._take_the_first(self._lower_ranks) or self._take_the_first(self._simpler_attrs):
                pass
            self.shrink_the_ops()

    def _take(self, edited: Sketch) -> bool:
        measure = _measure(self.best.sketch)
        failing = self.prober.failure_of(edited, lambda sketch: _measure(sketch) < measure)
        self.best = failing or self.best
        return failing is not None

    def _take_the_first(self, edits: Callable[[Sketch], Iterator[Sketch]]) -> bool:
        return any(map(self._take, edits(self.best.sketch)))

    def _is_a_dim(self, name: str, key: str) -> bool:
        return key not in self.prober.spec_of(self.best.sketch.steps[name].op).attrs

    def _dims(self) -> list[tuple[str, str, int | None, int]]:
        """Each size, after its node, its dim and its place in that."""
        return [
            (name, key, slot if isinstance(value, tuple) else None, size)
            for name, step in self.best.sketch.steps.items()
            for key, value in step.choices.items()
            if self._is_a_dim(name, key)
            for slot, size in enumerate(_items(value))
        ]

    def _shorter_axes(self) -> None:
        """Equal sizes change together first, as they may have to match. Then each does on its own."""
        for size in sorted({size for *_, size in self._dims()}, reverse=True):
            self._shorten([place[:3] for place in self._dims() if place[3] == size], size)
        for number in range(len(self._dims())):
            for name, key, slot, size in self._dims()[number : number + 1]:
                self._shorten([(name, key, slot)], size)

    def _shorten(self, places: list[tuple[str, str, int | None]], failing: int) -> None:
        def resized(size: int) -> bool:
            def change(name: str, key: str, value: Any) -> Any:
                for slot in (slot for step_name, dim, slot in places if (step_name, dim) == (name, key)):
                    value = with_slot(value, slot, size)
                return value

            return self._take(_changed(self.best.sketch, change))

        passing = 0
        for size in [size for size in LIKELY_SIZES if 0 < size < failing]:
            if resized(size):
                failing = size
                break
            passing = size
        while failing - passing > 1:
            middle = (passing + failing) // 2
            passing, failing = (passing, middle) if resized(middle) else (middle, failing)

    def _lower_ranks(self, sketch: Sketch) -> Iterator[Sketch]:
        """One axis goes from every tuple that is as long as its variadic, and the attrs that count axes follow."""
        for rank, slot in dict.fromkeys(
            (len(sketch.steps[name].choices[key]), slot) for name, key, slot, _ in self._dims() if slot is not None
        ):

            def change(name: str, key: str, value: Any, rank: int = rank, slot: int = slot) -> Any:
                attr = self.prober.spec_of(sketch.steps[name].op).attrs.get(key)
                if isinstance(value, tuple) and len(value) == rank and (attr is None or attr.per):
                    return value[:slot] + value[slot + 1 :]
                return value - 1 if attr and attr.axis and value > slot else value

            yield _changed(sketch, change)

    def _simpler_attrs(self, sketch: Sketch) -> Iterator[Sketch]:
        for name, step in sketch.steps.items():
            for key, attr in self.prober.spec_of(step.op).attrs.items():
                whole = step.choices[key]
                for slot in range(len(whole)) if attr.per else [None]:
                    value = whole if slot is None else whole[slot]
                    simpler = [attr.choice[0]] if attr.choice else [0, math.trunc(value / 2)] if attr.int else []
                    for candidate in (candidate for candidate in simpler if candidate != value):
                        yield sketch.with_step(name, choices={**step.choices, key: with_slot(whole, slot, candidate)})
