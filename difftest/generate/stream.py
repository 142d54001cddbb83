"""Draws programs and cases. Each depends on (seed, op, dtype, mode, index) alone."""

import hashlib
import math
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from numpy.random import PCG64, Generator

from difftest import dtypes
from difftest.dtypes import Array
from difftest.errors import SpecError
from difftest.generate import block_sizes, block_values, floats, sizes, values
from difftest.generate.block_values import Role
from difftest.generate.builder import build
from difftest.generate.cases import assemble, example_case
from difftest.generate.choosers import BlockChooser, RandomChooser
from difftest.generate.domain import Domain
from difftest.program.chooser import DeadEndError, NotApplicableError
from difftest.program.modes.stack import stack_of
from difftest.program.program import Case, Operand, Program
from difftest.records import Key, Limits
from difftest.spec.schema import OpSpec
from difftest.spec.shapes import Term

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
    aims_at_blocks: bool = True
    """Whether a spec that looks like a kernel's gets the sizes and values that find bugs in blocks."""
    held: tuple[str, ...] = ()
    """The choices that always take their first option."""

    @cached_property
    def long_dims(self) -> tuple[str, ...]:
        """The dims that are sized in blocks. Most ops have none."""
        return block_sizes.long_dims(self.spec) if self.aims_at_blocks else ()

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
            try:
                program = build(self.spec, self.dtype, self.mode, self._chooser(index, attempt))
                self.check_limits(program)
            except DeadEndError as error:
                problems = error.problems
            except NotApplicableError as error:
                reason = str(error)
            else:
                return (instead and stack.instead(program)) or program
        raise NotApplicableError(reason) if reason else SpecError(*problems)

    def _chooser(self, index: int, attempt: int) -> RandomChooser:
        if self.long_dims and attempt < _ATTEMPTS // 2:
            return BlockChooser(self, index, attempt, self.long_dims)
        # Some specs and modes have no valid program in some size classes, so others get a turn.
        return RandomChooser(self, index, attempt, sizes.SCHEDULE[(index + attempt // 5) % len(sizes.SCHEDULE)])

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
        return self.turn_of(index, draw) + (self.seed if program.work > _FEW_DRAWS_ABOVE or self.long_dims else 0)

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

        along_blocks = block_values.class_of(index, draw) if self.long_dims else None
        roles = self._roles(program) if along_blocks else {}

        def source(name: str, operand: Operand, domain: Domain) -> Array:
            if along_blocks and name in roles:
                return floats.within(along_blocks(rng, roles[name]), domain)
            drawn = values.draw(rng, operand.shape, domain, 0 if roles else turn, earlier)
            is_special = has_special_points and name in program.inputs
            earlier.append(values.with_special_points(rng, drawn, domain, earlier) if is_special else drawn)
            return earlier[-1]

        return assemble(program, source, domains, draw)

    def _roles(self, program: Program) -> dict[str, Role]:
        """Returns the role of each real input that has a long axis."""
        long = set(self.long_dims)
        axes = {
            name: max(along, key=lambda n: (block_sizes.sharers(self.spec, operand.axes[n][0]), operand.shape[n]))
            for name, operand in program.operands.items()
            if dtypes.is_float(operand.dtype) and 0 not in operand.shape
            if (along := [n for n, (text, _) in enumerate(operand.axes) if {text, *Term(text).names} & long])
        }
        # A fourth input, such as the cotangent of a backward pass, has the role of the queries.
        names = [name for name in axes if name in program.inputs][:3] or list(axes)
        return {
            name: Role(program.operands[name].shape, axis, name not in names[1:], name == names[-1])
            for name, axis in axes.items()
        }
