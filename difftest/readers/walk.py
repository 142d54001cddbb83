"""Goes through a model's equations in order, and into its control flow. It holds a value only while that is needed."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from difftest.dtypes import Array
from difftest.errors import JobError
from difftest.program.traced import Body, Equation, Value

MOST_TURNS = 100_000


class NoValueError(Exception):
    """An equation's outputs can't be computed, and so nor can those of any that depend on it."""


@dataclass(frozen=True)
class Walker:
    compute: Callable[[Equation, list[Array]], Sequence[Array]]
    """Gives the outputs of an equation that is no control flow. It may raise NoValueError."""
    on_turn: Callable[[Body, list[Array]], None] = lambda body, inputs: None
    """Is told of each body that is about to run."""
    on_blocked: Callable[[Equation], None] = lambda equation: None
    """Is told of each equation that lacks an input."""

    def steps(
        self, equations: Sequence[Equation], values: dict[Value, Array], kept: Collection[Value]
    ) -> Iterator[Equation]:
        """Yields each equation once it is done. `values` has the inputs at first, and in the end what is `kept`."""
        uses = Counter(value for equation in equations for value in equation.inputs)
        for equation in equations:
            self._step(equation, values)
            uses.subtract(equation.inputs)
            for value in (*equation.inputs, *equation.outputs):
                if not uses[value] and value not in kept:
                    values.pop(value, None)
            yield equation

    def walk(
        self, equations: Sequence[Equation], inputs: Mapping[Value, Array], kept: Collection[Value]
    ) -> dict[Value, Array]:
        """Returns the `kept` values, less any that can't be computed."""
        values = dict(inputs)
        for _ in self.steps(equations, values, set(kept)):
            pass
        found = ((value, values.get(value, value.given)) for value in kept)
        return {value: array for value, array in found if array is not None}

    def outputs(self, equation: Equation, inputs: list[Array]) -> Sequence[Array]:
        if equation.primitive == "cond":
            return self._call(equation.bodies[int(np.clip(inputs[0], 0, len(equation.bodies) - 1))], inputs[1:])
        if equation.primitive == "while":
            return self._while(equation, inputs)
        return self._scan(equation, inputs) if equation.primitive == "scan" else self.compute(equation, inputs)

    def _step(self, equation: Equation, values: dict[Value, Array]) -> None:
        inputs = [array for value in equation.inputs if (array := values.get(value, value.given)) is not None]
        if len(inputs) < len(equation.inputs):
            self.on_blocked(equation)
            return
        try:
            values.update(zip(equation.outputs, self.outputs(equation, inputs), strict=True))
        except NoValueError:
            return

    def _call(self, body: Body, inputs: list[Array]) -> list[Array]:
        self.on_turn(body, inputs)
        values = self.walk(body.equations, dict(zip(body.inputs, inputs, strict=True)), body.outputs)
        if not values.keys() >= set(body.outputs):
            raise NoValueError
        return [values[value] for value in body.outputs]

    def _scan(self, equation: Equation, inputs: list[Array]) -> list[Array]:
        fixed, count = equation.params["num_consts"], equation.params["num_carry"]
        carry, stacks = (
            inputs[fixed : fixed + count],
            [np.empty(out.shape, out.dtype) for out in equation.outputs[count:]],
        )
        for turn in range(equation.params["length"])[:: -1 if equation.params["reverse"] else 1]:
            rows = [array[turn, ...] for array in inputs[fixed + count :]]
            outputs = self._call(equation.bodies[0], [*inputs[:fixed], *carry, *rows])
            carry = outputs[:count]
            for stack, row in zip(stacks, outputs[count:], strict=True):
                stack[turn] = row
        return carry + stacks

    def _while(self, equation: Equation, inputs: list[Array]) -> list[Array]:
        first, second = equation.params["cond_nconsts"], equation.params["body_nconsts"]
        (condition, body), carry = equation.bodies, inputs[first + second :]
        for _ in range(MOST_TURNS):
            (goes_on,) = self._call(condition, inputs[:first] + carry)
            if not goes_on.any():
                return carry
            # Under vmap, the members of the batch that have finished keep their values.
            pairs = zip(self._call(body, inputs[first : first + second] + carry), carry, strict=True)
            carry = [np.where(goes_on.T, new.T, old.T).T if goes_on.ndim else new for new, old in pairs]
        raise JobError(f"the loop at {equation.source} has not ended after {MOST_TURNS:,} turns, which is the limit.")
