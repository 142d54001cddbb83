"""Puts a graph into a mode such as grad or vmap, and takes it out again. Graphs are built and edited under jit."""

from dataclasses import replace

from difftest import dtypes
from difftest.generate.cases import adapted
from difftest.generate.graphs.shape_fit import MisfitError
from difftest.program.chooser import Chooser, NotApplicableError
from difftest.program.modes.stack import stack_of
from difftest.program.modes.vmap import member
from difftest.program.program import Case


def in_mode(case: Case, mode: str, chooser: Chooser) -> Case:
    """Returns a graph's case in a mode. Raises MisfitError if the mode doesn't apply.

    Of the modes jit and sharded, a graph is in the second exactly when it has a mesh.
    """
    if (stack := stack_of(mode)).runner.name in ("jit", "sharded"):
        mode = stack.run_by("sharded" if case.program.meshes else "jit")
    if mode == "jit":
        return case
    graph = replace(case.program, mode=mode)
    if stack_of(mode).derivative:
        outputs = zip(graph.outputs or (), graph.output_dtypes, strict=True)
        if not (floats := {name: dtype for name, dtype in outputs if dtype is not None and dtypes.is_inexact(dtype)}):
            raise MisfitError
        graph = replace(graph, outputs=tuple(floats), output_dtypes=tuple(floats.values()))
    try:
        return adapted(graph, case.inputs, chooser)
    except NotApplicableError:
        raise MisfitError from None


def without_mode(case: Case) -> list[Case]:
    """Returns the case under jit, without the inputs that its mode added. A batch gives a case for each member."""
    program = case.program
    if program.mode == "jit":
        return [case]
    operands = {name: program.operands[name] for name in program.inputs}
    members = [{name: case.inputs[name] for name in operands}]
    if program.batch_size:
        operands = {name: replace(each, shape=each.shape[:-1], axes=each.axes[:-1]) for name, each in operands.items()}
        members = [{name: member(case.inputs[name], n) for name in operands} for n in range(program.batch_size)]
    plain = replace(program, mode="jit", operands=operands, settings={}, batch_size=None)
    return [Case(plain, inputs, inputs) for inputs in members]
