"""Computes the ops of a model one at a time: with the reference, or on the backend."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from difftest import numbers
from difftest.dtypes import Array
from difftest.errors import SpecError, describe
from difftest.expectations.baseline.entry import Entry
from difftest.generate.blocks import blocks_of
from difftest.harness.checker import Checker
from difftest.program.traced import Equation
from difftest.readers.forms import form_of
from difftest.readers.programs import case_of, op_program
from difftest.readers.walk import NoValueError
from difftest.reference.formula import as_outputs
from difftest.spec import scope


class ModelOps:
    """The checker of each equation. Equations that make the same program share one, and are compiled once."""

    def __init__(self, known: Callable[[str, str], Mapping[int, Entry]]) -> None:
        """`known` gives the baseline's entries for a primitive and a dtype."""
        self.known = known
        self._by_equation: dict[Equation, Checker | None] = {}
        self._by_program: dict[tuple[int, str], Checker] = {}

    def checker(self, equation: Equation) -> Checker | None:
        """Returns None if the equation has no reference."""
        if equation not in self._by_equation:
            self._by_equation[equation] = None
            if program := op_program(equation):
                if (key := (id(program.spec), repr(program.dims))) not in self._by_program:
                    self._by_program[key] = checker = Checker(program, self.known(program.op, program.dtype.name))
                    checker.source = replace(checker.source, is_kept=True)
                self._by_equation[equation] = self._by_program[key]
        return self._by_equation[equation]

    def rounds(self, equation: Equation) -> bool:
        return bool((form := form_of(equation)) and form.rounds)

    def values(self, equation: Equation, inputs: list[Array]) -> Sequence[Array]:
        """Returns the reference's outputs, rounded to the model's dtypes. Without one, they are this process's JAX's.

        Raises NoValueError.
        """
        try:
            if checker := self.checker(equation):
                return self._truth(equation, checker, inputs)
        except SpecError:  # As NumPy raises for a singular matrix.
            pass
        try:
            return equation.in_jax(*inputs)
        except Exception as error:
            raise NoValueError(describe(error)) from None

    def _truth(self, equation: Equation, checker: Checker, inputs: list[Array]) -> Sequence[Array]:
        case = case_of(checker.program, inputs)
        if not self.rounds(equation):
            # The result may then be a view of an input, so a weight that is transposed takes no more memory.
            with scope.blamed_on(checker.spec, ("impl", "numpy")):
                moved = zip(as_outputs(checker.formula.raw(case.inputs)), equation.outputs, strict=True)
            return [array.astype(value.dtype, copy=False) for array, value in moved]
        outputs = [np.empty(value.shape, value.dtype) for value in equation.outputs]
        for block in blocks_of(case):
            for number, truth in enumerate(checker.of_block(block.case).truth(block.case).raw):
                outputs[number][block.place_in(number)] = numbers.cast(truth, outputs[number].dtype)
        return outputs
