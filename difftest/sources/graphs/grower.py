"""Draws a graph. Each op is tried on sample values, and is kept only if they stay finite and varied."""

import itertools
import math
from collections.abc import Callable, Iterator

import numpy as np
from numpy.random import Generator

from difftest import dtypes, numbers
from difftest.dtypes import Array, Shape
from difftest.ir.chooser import NotApplicableError
from difftest.ir.program import PREDICATE, Case, Program, Within
from difftest.records import Limits
from difftest.sources import sizes
from difftest.sources.domain import Domain
from difftest.sources.graphs import shape_fit
from difftest.sources.graphs.builder import Builder, domain_for, dtypes_within
from difftest.sources.graphs.op_order import Steering
from difftest.sources.graphs.shape_fit import MisfitError
from difftest.sources.sizes import SizeClass
from difftest.sources.stream import RandomChooser, Stream
from difftest.spec.model import OpSpec

LEAST_OPS, MOST_OPS = 2, 20

_SMALL = SizeClass(sizes.small, (1, 2, 2, 3, 3, 4))
_FIRST_SIZES = {
    _SMALL: 62,
    SizeClass(sizes.one_edge, (1, 2, 2, 3)): 12,
    SizeClass(sizes.medium, (2, 3, 4)): 8,
    SizeClass(sizes.many_axes, (7, 8)): 7,
    SizeClass(sizes.large, (1, 2, 2, 3)): 5,
    SizeClass(sizes.long_axis, (1, 2, 2)): 3,
    SizeClass(sizes.huge, (2,)): 3,
}
"""The size classes for a graph's first op, each with its percentage of graphs. Later ops follow its shapes."""
_SIGNED, _POSITIVE = (-4.0, 4.0), (0.25, 4.0)
_REACHES = (_POSITIVE, (0.125, 0.875), (1.25, 4.0))
"""The ranges of values to try for an op that isn't finite on the graph's usual range."""
_INTEGER_REACHES = ((-9, 9), (-9, 9), (1, 40), (-math.inf, math.inf))
_ROUND_CONSTANTS = (1, -1, 2, 0.5, 0, 3, -2, 4)
_MOST_LISTED = 12
_MOST_ELEMENTS = 2**19
_MOST_OPS_IF_LARGE = 5
_OPS_TRIED = 12
_TRIES_OF_AN_OP = 3


def sample(rng: Generator, shape: Shape, domain: Domain) -> Array:
    """Draws values uniformly over the domain."""
    if not dtypes.is_inexact(domain.dtype):
        return domain.clip(rng.integers(domain.low, domain.high, shape, domain.dtype, endpoint=True))
    parts = [np.asarray(rng.uniform(domain.low, domain.high, shape)) for _ in range(1 + (domain.dtype.kind == "c"))]
    return domain.clip(numbers.join(*parts) if len(parts) == 2 else parts[0])


class Grower:
    """Draws one graph, by adding an op at a time."""

    def __init__(
        self, spec_of: Callable[[str], OpSpec], steering: Steering, dtype: str, limits: Limits, rng: Generator
    ) -> None:
        self.spec_of = spec_of
        self.steering = steering
        self.limits = limits
        self.rng = rng
        self.built = Builder(dtype)
        self.dtypes = [name for name in dtypes_within(dtype) if name not in limits.skip_dtypes]
        self.start = list(_FIRST_SIZES)[rng.choice(len(_FIRST_SIZES), p=np.array([*_FIRST_SIZES.values()]) / 100)]
        self.reach = _SIGNED if rng.random() < 0.7 else _POSITIVE
        self.integer_reach = _INTEGER_REACHES[rng.integers(3 + (not dtypes.is_inexact(np.dtype(dtype))))]
        self.room = _MOST_ELEMENTS

    def grow(self) -> Case | None:
        """Returns a graph with the inputs that it was tried on, or None if no two ops would fit."""
        wanted = int(self.rng.integers(LEAST_OPS, (MOST_OPS if self.rng.random() < 0.7 else 6) + 1))
        if not self._extend(None):
            # The limits may leave no room for that class of sizes.
            self.start = SizeClass(sizes.tiny, (1, 2, 2, 3))
            if not self._extend(None):
                return None
        size = max(values.size for values in self.built.values.values())
        self.room = min(max(8 * size, 4096), _MOST_ELEMENTS)
        wanted = min(wanted, _MOST_OPS_IF_LARGE) if size > 2**14 else wanted
        for _ in range(2 * wanted):
            if len(self.built.nodes) < wanted:
                self._extend(self._source())
        edges = list(self.built.case(()).program.edges())
        outputs = [name for name in self.built.nodes if self.rng.random() < self._chance_of_output(name, edges)]
        return self.built.case(outputs) if edges else None

    def _chance_of_output(self, name: str, edges: list[tuple[str, str]]) -> float:
        """Returns the chance that a node is an output.

        A reduction or a comparison may hide an error in the node. But XLA fuses most with what nothing else needs.
        """
        values, users = self.built.values, [user for source, user in edges if source == name]
        value = values[name]
        is_passed_on = any(values[user].size >= value.size and values[user].dtype == value.dtype for user in users)
        return 0.1 if is_passed_on else 0.35 if users else 1

    def _source(self) -> str:
        """Picks the node to extend: mostly the last, and otherwise an earlier one, which then has two users."""
        names = list(self.built.nodes)
        last, values = names[-1], self.built.values
        if self.rng.random() < (
            0.85 if values[last].size > 2 and self.built.dtypes[last].name in self.dtypes[:1] else 0.5
        ):
            return last
        roomy = [name for name in names if values[name].size > 2] or names
        return roomy[self.rng.integers(len(roomy))]

    def _extend(self, source: str | None) -> bool:
        after = source and self.built.nodes[source].op
        fitting_ops = (
            (op, ways) for op in self.steering.candidates(after, self.rng) if (ways := self._ways(op, source))
        )
        for op, ways in itertools.islice(fitting_ops, _OPS_TRIED):
            has_fitted = any(self._try(op, ways, source, attempt) for attempt in range(_TRIES_OF_AN_OP))
            self.steering.note(after, op, has_fitted=has_fitted)
            if has_fitted:
                return True
        return False

    def _ways(self, op: str, source: str | None) -> list[tuple[str, str]]:
        """Returns the inputs of the op that could take the source, each with the dtype that the op would then have."""
        spec, source_dtype = self.spec_of(op), self.built.dtypes[source].name if source else self.built.dtype.name
        ways = [
            (name, source_dtype if entry.dtype is None else self.built.dtype.name)
            for name, entry in spec.inputs.items()
            if entry.dtype in (None, source_dtype)
        ]
        return [(name, dtype) for name, dtype in ways if dtype in spec.dtypes]

    def _try(self, op: str, ways: list[tuple[str, str]], source: str | None, attempt: int) -> bool:
        name, dtype = ways[0 if self.rng.random() < 0.6 else self.rng.integers(len(ways))]
        wired = {name: source} if source else {}
        reach = self.reach if attempt == 0 else _REACHES[self.rng.integers(len(_REACHES))]
        trial = self.built.copy()
        try:
            program = self._program(
                self.spec_of(op), dtype, {name: trial.values[value_name].shape for name, value_name in wired.items()}
            )
            arguments = {
                parameter: wired.get(parameter) or self._argument(trial, program, parameter, reach)
                for parameter in program.operands
            }
            within = self._within() if source and attempt == 0 else ""
            if within == "cond":
                truth = np.array(self.rng.random() < 0.5)
                arguments[PREDICATE] = trial.add_operand(Domain(truth.dtype, 0, 1), truth)
            name = trial.add_node(program, arguments, int(self.rng.integers(6)), within)
        except MisfitError:
            return False
        values = trial.values[name]
        # Few ops can follow a tiny result, and an op that changes nothing tests little, so prefer other choices.
        is_idle = values.size <= 2 or (source is not None and np.array_equal(values, trial.values[source]))
        is_a_dead_end = is_idle and attempt + 1 < _TRIES_OF_AN_OP and self.rng.random() < 0.8
        if is_a_dead_end or not self._is_allowed(trial, name) or (values.size > 1 and _are_all_equal(values)):
            return False
        self.built = trial
        return True

    def _is_allowed(self, trial: Builder, name: str) -> bool:
        values, limits = trial.values[name], self.limits
        most, rank = (math.inf if limit is None else limit for limit in (limits.max_elements, limits.max_rank))
        return values.size <= min(self.room, most) and values.ndim <= rank and trial.dtypes[name].name in self.dtypes

    def _program(self, spec: OpSpec, dtype: str, given: dict[str, Shape]) -> Program:
        stream = Stream(spec, dtype, "jit", int(self.rng.integers(2**31)), self.limits)
        chooser = RandomChooser(stream, int(self.rng.integers(1, 2**16)), 0, _SMALL if given else self.start)
        if not (readings := shape_fit.readings(spec, given, chooser)):
            raise MisfitError
        program = shape_fit.fitted(spec, dtype, given, readings[self.rng.integers(len(readings))], chooser, self.dtypes)
        is_empty = any(0 in operand.shape for operand in program.operands.values())
        if is_empty or program.work > (4 * self.room if given else self.room):
            raise MisfitError
        try:
            stream.check_limits(program)
        except NotApplicableError:
            raise MisfitError from None
        return program

    def _within(self) -> Within:
        roll = self.rng.random()
        return "cond" if roll < 0.03 else "loop" if roll < 0.08 else ""

    def _argument(self, trial: Builder, program: Program, name: str, reach: tuple[float, float]) -> str:
        """Returns the name of an argument: a value that the graph has already, a constant, or a new input."""
        operand, roll = program.operands[name], self.rng.random()
        if roll < 0.45 and (shared := list(self._alike(program, name))):
            return shared[self.rng.integers(len(shared))]
        reach = reach if dtypes.is_inexact(operand.dtype) else self.integer_reach
        domain = domain_for(program, name, reach)
        values = sample(self.rng, operand.shape, domain)
        is_constant = roll > 0.72 and bool(trial.operands)
        if is_constant and (values.size > _MOST_LISTED or self.rng.random() < 0.4):
            values = np.full(values.shape, self.rng.choice(_ROUND_CONSTANTS) if roll > 0.8 else values.flat[0])
        if is_constant and dtypes.is_inexact(operand.dtype):
            values = np.round(numbers.widened(values, dtypes.FLOAT64) * 8) / 8
        is_listable = is_constant and (not domain.each_between or values.size <= _MOST_LISTED)
        return (trial.add_constant if is_listable else trial.add_operand)(domain, values)

    def _alike(self, program: Program, name: str) -> Iterator[str]:
        operand = program.operands[name]
        for other, values in self.built.values.items():
            if (values.shape, self.built.dtypes[other].name) == (operand.shape, operand.dtype.name):
                yield other


def _are_all_equal(values: Array) -> bool:
    """Whether the values are all the same, or are floats that differ only by rounding."""
    if not dtypes.is_inexact(values.dtype):
        return bool((values == values.flat[0]).all())
    return bool(np.abs(values - values.flat[0]).max() <= 1e-9 * max(np.abs(values).max(), 1e-3))
