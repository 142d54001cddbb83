"""Runs a function with only some of its primitives compiled together, to find the ones that a defect needs."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

import jax

_CALLS = ("jit", "pjit", "closed_call", "custom_jvp_call", "custom_vjp_call", "checkpoint", "remat2")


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
        jaxpr, constants = getattr(closed, "jaxpr", closed), map(self._constant, getattr(closed, "consts", ()))
        numbers = dict(zip([*jaxpr.constvars, *jaxpr.invars], [*constants, *arguments]))  # noqa: B905

        def number_of(variable: Any) -> int:
            return self._constant(variable.val) if hasattr(variable, "val") else numbers[variable]

        for equation in jaxpr.eqns:
            operands = list(map(number_of, equation.invars))
            if equation.primitive.name in _CALLS:
                results = self._inline(equation.params.get("jaxpr") or equation.params["call_jaxpr"], operands)
            else:
                results = [self._number() for _ in equation.outvars]
                self.steps.append(_Step(equation, operands, results))
            numbers.update(zip(equation.outvars, results))  # noqa: B905
        return list(map(number_of, jaxpr.outvars))

    def _evaluate(self, steps: Sequence[_Step], given: dict[int, Any]) -> dict[int, Any]:
        values = {**self.constants, **given}
        for equation, operands, results in steps:
            out = equation.primitive.bind(*(values[number] for number in operands), **equation.params)
            values.update(zip(results, out if equation.primitive.multiple_results else [out]))  # noqa: B905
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
