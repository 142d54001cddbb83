"""Cuts a model into short runs of ops, as recipes for the fuzzer."""

from difftest.commands.fuzz.recipes import ANY_OP
from difftest.commands.fuzz.records import Recipe, RecipeStep
from difftest.program.traced import Body, Value, ops_in
from difftest.spec.op_names import NEAREST_OPS

_STEPS = 4
_OPS = NEAREST_OPS | {"dot_general": "matmul|batch_matmul|dot_general"}
"""The catalog's dot_general takes only arrays of rank 4."""


def recipes_in(model: Body, ops: set[str]) -> dict[str, Recipe]:
    """Returns each distinct run of ops by a feature's name. It has the ops and their wiring, but not their shapes."""
    names: dict[Value, str] = {}
    steps = []
    for number, equation in enumerate(ops_in(model.equations)):
        for value in equation.inputs:
            names.setdefault(value, f"{'c' if value.is_literal else 'x'}{len(names)}")
        op = _OPS.get(equation.primitive, equation.primitive)
        arguments = tuple(names[value] for value in equation.inputs)
        steps.append(
            RecipeStep(op=ANY_OP if ops.isdisjoint(op.split("|")) else op, name=f"t{number}", arguments=arguments)
        )
        names.update(dict.fromkeys(equation.outputs, f"t{number}"))
    runs = (tuple(steps[start : start + _STEPS]) for start in range(max(len(steps) - _STEPS, 0) + 1))
    return {f"model {' '.join(step.op for step in run)}": run for run in runs if run}
