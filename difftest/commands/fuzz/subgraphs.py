"""Cuts a model into short runs of ops, as recipes for the fuzzer."""

from difftest.commands.fuzz.recipes import ANY_OP
from difftest.commands.fuzz.records import Recipe, RecipeStep
from difftest.program.program import Program, computing
from difftest.spec.op_names import NEAREST_OPS

_STEPS = 4
_OPS = NEAREST_OPS | {"dot_general": "matmul|batch_matmul|dot_general"}
"""The catalog's dot_general takes only arrays of rank 4."""


def recipes_in(model: Program, ops: set[str]) -> dict[str, Recipe]:
    """Returns each distinct run of ops by a feature's name. It has the ops and their wiring, but not their shapes."""
    names: dict[str, str] = {}
    steps = []
    for node in computing(model.nodes):
        op, arguments = _OPS.get(node.op.name, node.op.name), tuple(names.get(name, name) for name in node.operands)
        steps.append(
            RecipeStep(op=ANY_OP if ops.isdisjoint(op.split("|")) else op, name=node.name, arguments=arguments)
        )
        names.update(dict.fromkeys(node.values, node.name))
    runs = (tuple(steps[start : start + _STEPS]) for start in range(max(len(steps) - _STEPS, 0) + 1))
    return {f"model {' '.join(step.op for step in run)}": run for run in runs if run}
