"""Runs a function with only some of its primitives compiled together, to find the ones that a defect needs."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

import jax

from .jax_internals import jaxprs


class _Step(NamedTuple):
    equation: Any
    operands: list[int]
    results: list[int]


class Flattened:
    """A function's equations, with every call inlined. Values are known by number."""

    def __init__(self, function: Callable[..., Any], inputs: Sequence[Any]) -> None:
        self.steps: list[_Step] = []
        self.constants: dict[int, Any] = {}
        self.count = len(inputs)
        self.outputs = self._inline(jax.make_jaxpr(function)(*inputs), range(len(inputs)))

    @property
    def primitives(self) -> list[str]:
        return [step.equation.primitive.name for step in self.steps]

    def _number(self) -> int:
        self.count += 1
        return self.count - 1

    def _constant(self, value: Any) -> int:
        self.constants[number := self._number()] = value
        return number

    def _inline(self, closed: Any, arguments: Sequence[int]) -> list[int]:
        jaxpr, constants = jaxprs.opened(closed)
        given = [*map(self._constant, constants), *arguments]
        numbers = dict(zip([*jaxpr.constvars, *jaxpr.invars], given))  # noqa: B905

        def number_of(variable: Any) -> int:
            return self._constant(variable.val) if jaxprs.is_literal(variable) else numbers[variable]

        for equation in jaxpr.eqns:
            operands = list(map(number_of, equation.invars))
            if jaxprs.is_call(equation):
                results = self._inline(*jaxprs.call_of(equation, operands))
            else:
                results = [self._number() for _ in equation.outvars]
                self.steps.append(_Step(equation, operands, results))
            numbers.update(zip(equation.outvars, results))  # noqa: B905
        return list(map(number_of, jaxpr.outvars))

    def _evaluate(self, steps: Sequence[_Step], given: dict[int, Any]) -> dict[int, Any]:
        values = {**self.constants, **given}
        for equation, operands, results in steps:
            outputs = jaxprs.applied(equation, [values[number] for number in operands])
            values.update(zip(results, outputs))  # noqa: B905
        return values

    def run(self, inputs: Sequence[Any], together: Collection[int]) -> list[Any]:
        """Compiles the steps at the positions `together` as one program, and runs each of the others alone."""
        chosen = [step for position, step in enumerate(self.steps) if position in together]
        others = [step for position, step in enumerate(self.steps) if position not in together]
        values = self._evaluate(self.steps, dict(enumerate(inputs)))
        made = {number for step in chosen for number in step.results}
        taken = sorted({number for step in chosen for number in step.operands} - made - set(self.constants))
        wanted = sorted(made & {*self.outputs, *(number for step in others for number in step.operands)})

        def kernel(*arguments: Any) -> list[Any]:
            inner = self._evaluate(chosen, dict(zip(taken, arguments)))  # noqa: B905
            return [inner[number] for number in wanted]

        if wanted:
            results = jax.jit(kernel)(*(values[number] for number in taken))
            values = self._evaluate(others, {**values, **dict(zip(wanted, results))})  # noqa: B905
        return [values[number] for number in self.outputs]
