"""Draws programs and cases. Each depends on (seed, op, dtype, mode, index) alone."""

import hashlib
import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.random import PCG64, Generator

from difftest.dtypes import Array
from difftest.errors import SpecError
from difftest.generate import sizes, values
from difftest.generate.builder import build
from difftest.generate.cases import assemble, example_case
from difftest.generate.domain import Domain
from difftest.program.chooser import DeadEndError, NotApplicableError
from difftest.program.modes.stack import stack_of
from difftest.program.program import Axis, Case, Operand, Program
from difftest.records import Key, Limits
from difftest.spec import shapes
from difftest.spec.schema import OpSpec

_ATTEMPTS = 100
_FEW_DRAWS_ABOVE = 2**14


@dataclass(frozen=True)
class Stream:
    """The endless sequence of programs for one op, dtype and mode."""

    spec: OpSpec
    dtype: str
    mode: str
    seed: int
    limits: Limits = field(default_factory=Limits)

    @property
    def op(self) -> str:
        return self.spec.op

    @property
    def key(self) -> Key:
        return self.op, self.dtype, self.mode

    def rng(self, *purpose: object) -> Generator:
        key = repr((self.seed, self.op, self.dtype, self.mode, *purpose))
        return Generator(PCG64(np.frombuffer(hashlib.sha256(key.encode()).digest()[::-1], "<u4")))

    def program(self, index: int, *, instead: bool = False) -> Program:
        """Returns program `index`. Raises SpecError or NotApplicableError.

        With `instead`, returns the mode's alternative to it if there is one, such as grad's other direction.
        """
        stack = stack_of(self.mode)
        if reason := stack.why_not(self.spec, np.dtype(self.dtype)):
            raise NotApplicableError(reason)
        for attempt in range(_ATTEMPTS):
            # Some specs and modes have no valid program in some size classes, so others get a turn.
            size_class = sizes.SCHEDULE[(index + attempt // 5) % len(sizes.SCHEDULE)]
            try:
                program = build(self.spec, self.dtype, self.mode, RandomChooser(self, index, attempt, size_class))
                self.check_limits(program)
            except DeadEndError as error:
                problems = error.problems
            except NotApplicableError as error:
                reason = str(error)
            else:
                return (instead and stack.instead(program)) or program
        raise NotApplicableError(reason) if reason else SpecError(*problems)

    def example(self, index: int, *, instead: bool = False) -> Case:
        """Returns the case of an example. Raises NotApplicableError if the mode or the limits rule the example out."""
        stack = stack_of(self.mode)
        if reason := stack.why_not(self.spec, np.dtype(self.dtype)):
            raise NotApplicableError(reason)
        case = example_case(self.spec, index, self.mode)
        self.check_limits(case.program)
        return replace(case, program=(instead and stack.instead(case.program)) or case.program)

    def check_limits(self, program: Program) -> None:
        """Raises NotApplicableError if the program needs a skipped dtype, or too many axes or elements."""
        limits, operands = self.limits, program.operands.values()
        named = [*(operand.dtype for operand in operands), *program.output_dtypes, *program.attrs.values()]
        if any(isinstance(dtype, np.dtype) and dtype.name in limits.skip_dtypes for dtype in named):
            raise NotApplicableError("it needs a dtype that is skipped")
        if limits.max_rank is not None and any(len(operand.shape) > limits.max_rank for operand in operands):
            raise NotApplicableError(f"it needs more axes than --max-rank {limits.max_rank}")
        if limits.max_elements is not None and any(
            math.prod(operand.shape) > limits.max_elements for operand in operands
        ):
            raise NotApplicableError(f"it needs more elements than --max-elements {limits.max_elements}")

    @staticmethod
    def turn_of(index: int, draw: int) -> int:
        """Returns the number that picks a case's value class. A few programs of a few draws each cover them all."""
        return draw + 8 * index

    def _turn(self, program: Program, index: int, draw: int) -> int:
        # The largest programs have few draws, and take several seeds to cover every value class.
        return self.turn_of(index, draw) + (self.seed if program.work > _FEW_DRAWS_ABOVE else 0)

    def value_class(self, program: Program, index: int, draw: int) -> str:
        """Returns the name of the value class that a case's first input is drawn from."""
        first = next(iter(program.operands.values()))
        return values.class_name(first.dtype, self._turn(program, index, draw))

    def case(self, program: Program, index: int, draw: int, domains: dict[str, Domain] | None = None) -> Case:
        """Draws one case of program `index`. `domains` caches the inputs' domains, as in `assemble`."""
        rng = self.rng("values", index, draw)
        turn = self._turn(program, index, draw)
        has_special_points = draw % 2 == 0 and any(mode.favours_special_points for mode in stack_of(self.mode).modes)
        earlier: list[Array] = []

        def source(name: str, operand: Operand, domain: Domain) -> Array:
            drawn = values.draw(rng, operand.shape, domain, turn, earlier)
            is_special = has_special_points and name in program.inputs
            earlier.append(values.with_special_points(rng, drawn, domain, earlier) if is_special else drawn)
            return earlier[-1]

        return replace(assemble(program, source, domains), draw=draw)


class RandomChooser:
    """A chooser that draws each choice at random, with shapes from one size class."""

    def __init__(self, stream: Stream, index: int, attempt: int, size_class: sizes.SizeClass) -> None:
        self.stream = stream
        self.index = index
        self.rng = stream.rng("program", index, attempt)
        self.ranks = self._plan_ranks(size_class)
        self.sizes = self._plan_sizes(size_class)

    def _plan_ranks(self, size_class: sizes.SizeClass) -> dict[str, int]:
        spec = self.stream.spec
        ranks = dict.fromkeys(sorted(shapes.variadics(spec)), 0)
        wanted = int(self.rng.choice(size_class.ranks))
        planned: set[str] = set()
        for terms in shapes.terms_by_input(spec).values():
            fresh = [term.text for term in terms if term.text in ranks and term.text not in planned]
            taken = sum(ranks.get(term.text, 1) for term in terms)
            # Without the extra axis, "*batch m k" would seldom have a batch.
            spare = max(wanted - taken, int(wanted > 0 and taken > 1 and self.rng.random() < 0.6))
            for _ in range(spare if fresh else 0):
                ranks[fresh[self.rng.integers(len(fresh))]] += 1
            planned.update(fresh)
        for name, dim in spec.dims.items():
            if dim.rank and all(isinstance(bound, int) for bound in dim.rank):
                low, high = int(dim.rank[0]), min(int(dim.rank[1]), shapes.MAX_RANK)
                if not low <= ranks[name] <= high or name not in planned:
                    ranks[name] = high if ranks[name] > high else int(self.rng.integers(min(low, high), high + 1))
        return ranks

    def _plan_sizes(self, size_class: sizes.SizeClass) -> dict[Axis, int]:
        dims = shapes.all_dims(self.stream.spec)
        axes: list[Axis] = [
            (name, slot) for name in dims for slot in (range(self.ranks[name]) if name in self.ranks else [None])
        ]
        if not axes:
            return {}
        wishes = size_class.sizes(self.rng, len(axes))

        def priority(axis: Axis) -> float:
            """Ranks first the axes with room for a large size, and then named axes, which ops work along."""
            most = dims[axis[0]].max
            has_room = most is None or (not isinstance(most, str) and most >= min(wishes[0], 200))
            return self.rng.random() + 0.3 * (axis[1] is None) + 2 * has_room

        planned = dict(zip(sorted(axes, key=priority, reverse=True), wishes, strict=True))
        all_terms = shapes.terms_by_input(self.stream.spec).values()
        for axis, wish in planned.items():
            # A dim that is repeated, as in "n n", multiplies the number of elements.
            repeats = max(sum(term.text == axis[0] for term in terms) for terms in all_terms)
            if repeats > 1 and math.prod(wishes) * wish ** (repeats - 1) > 2**17:
                planned[axis] = round(wish ** (1 / repeats))
        return planned

    def rank(self, name: str, low: int, high: int) -> int:
        return min(max(self.ranks[name], low), high)

    def size(self, name: str, slot: int | None, low: int, high: int) -> int:
        wish = self.sizes.get((name, slot))
        if wish is None:
            wish = int(self.rng.integers(1, 5))
        if wish < low:
            wish = low + wish if low > 2 else low
        if wish > high and low <= (edge := sizes.halved(wish, high)) <= high:
            return edge
        if wish > high:
            return high if self.rng.random() < 0.3 else int(self.rng.integers(max(low, high // 2), high + 1))
        return wish

    def integer(self, name: str, slot: int | None, low: int, high: int) -> int:
        if high - low > 3 and self.rng.random() < 0.3:
            return (low, high, min(max(0, low), high), min(max(1, low), high))[self.rng.integers(4)]
        return low + int.from_bytes(self.rng.bytes(16)) % (high - low + 1)

    def real(self, name: str, slot: int | None, low: float, high: float) -> float:
        low, high = (min(max(bound, -1e30), 1e30) for bound in (low, high))
        roll = self.rng.random()
        if roll < 0.2:
            return (low, high, min(max(0.0, low), high), min(max(1.0, low), high))[self.rng.integers(4)]
        if roll < 0.6 and low > 0:
            return min(max(math.exp(self.rng.uniform(math.log(low), math.log(high))), low), high)
        return float(self.rng.uniform(low, high))

    def option(self, name: str, slot: int | None, options: Sequence[Any]) -> Any:
        """Picks an option. Any N programs from a multiple of N on cover all N options, in a shuffled order."""
        cycle, position = divmod(self.index, len(options))
        return options[self.stream.rng("options", name, slot, cycle).permutation(len(options))[position]]

    def broadcast(self, name: str, sizes: dict[Axis, int], droppable: int) -> dict[Axis, int]:
        if not sizes or self.index == 0 or self.rng.random() < 0.65:
            return sizes
        dropped = int(self.rng.integers(droppable + 1)) if self.rng.random() < 0.5 else 0
        return {axis: 1 if self.rng.random() < 0.4 else sizes[axis] for axis in list(sizes)[dropped:]}
